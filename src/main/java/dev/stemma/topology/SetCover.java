package dev.stemma.topology;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.stream.IntStream;
import org.roaringbitmap.RoaringBitmap;

/**
 * The fewest of some sets that hold all their elements between them.
 *
 * <p>The problem is NP-hard, but few real cases are. Weihe's reductions ("Covering trains by
 * stations, or the power of data reduction", 1998) drop each set that lies within another, and each
 * element that is covered whenever another is. What remains falls into parts that share nothing,
 * and each is searched by branch and bound, starting from the greedy cover.
 *
 * @param sets positions in the list that was given
 * @param exact false if the budget ended the search. The sets are then a cover, but maybe not the
 *     smallest
 */
public record SetCover(List<Integer> sets, boolean exact) {
  /** Counted in steps and not in time, so that the answer is the same on every machine. */
  private static final long BUDGET = 10_000_000;

  public static SetCover of(List<RoaringBitmap> sets) {
    return within(BUDGET, sets);
  }

  static SetCover within(long budget, List<RoaringBitmap> sets) {
    return sets.size() < 2
        ? new SetCover(IntStream.range(0, sets.size()).boxed().toList(), true)
        : new Search(sets, budget).run();
  }

  /** What is still to be decided, and the sets that were taken on the way there. */
  private record State(BitSet open, BitSet taken) {
    State copy() {
      return new State((BitSet) open.clone(), (BitSet) taken.clone());
    }
  }

  /** Sets and elements are the two sides of one graph, in which the sets come first. */
  private static final class Search {
    private static final double ROUNDING_ERROR = 1e-6;

    private final int setCount;
    private final int[][] neighbours;
    private long stepsLeft;
    private boolean exact = true;

    Search(List<RoaringBitmap> sets, long budget) {
      setCount = sets.size();
      stepsLeft = budget;
      var edges = new Digraph.Builder();
      for (int set = 0; set < setCount; set++) {
        for (int element : sets.get(set)) {
          edges.add(set, setCount + element).add(setCount + element, set);
        }
      }
      Digraph graph =
          edges.build(setCount + 1 + sets.stream().mapToInt(RoaringBitmap::last).max().orElse(0));
      neighbours = new int[graph.size()][];
      Arrays.setAll(neighbours, vertex -> graph.targets(vertex).toArray());
    }

    SetCover run() {
      var all = new State(new BitSet(), new BitSet());
      IntStream.range(0, neighbours.length)
          .filter(vertex -> neighbours[vertex].length > 0)
          .forEach(all.open()::set);
      reduce(all, all.open().stream().toArray());
      for (int first = all.open().nextSetBit(0); first >= 0; first = all.open().nextSetBit(first)) {
        all.taken().or(smallestCover(takePartAround(first, all.open())));
      }
      return new SetCover(all.taken().stream().boxed().toList(), exact);
    }

    private BitSet takePartAround(int first, BitSet open) {
      var part = new BitSet();
      Deque<Integer> waiting = new ArrayDeque<>(List.of(first));
      open.clear(first);
      while (!waiting.isEmpty()) {
        int vertex = waiting.pop();
        part.set(vertex);
        for (int next : around(vertex, open)) {
          open.clear(next);
          waiting.push(next);
        }
      }
      return part;
    }

    private BitSet smallestCover(BitSet part) {
      BitSet best = greedyCover(part);
      Deque<State> waiting = new ArrayDeque<>(List.of(new State(part, new BitSet())));
      while (!waiting.isEmpty()) {
        State state = waiting.pop();
        int[] elements = elementsRarestFirst(state.open());
        if (state.taken().cardinality() + fewestNeeded(elements, state.open())
            >= best.cardinality()) {
          continue;
        }
        if (elements.length == 0) {
          best = state.taken();
        } else if (stepsLeft < 0) {
          exact = false;
          break;
        } else {
          branch(state, elements[0], waiting);
        }
      }
      return best;
    }

    /** After the reductions every element is in two sets or more, so one can be left out. */
    private void branch(State state, int element, Deque<State> waiting) {
      int set =
          IntStream.of(around(element, state.open()))
              .boxed()
              .max(Comparator.comparingInt(each -> around(each, state.open()).length))
              .orElseThrow();
      // Copies count too, which bounds the memory that the waiting states take.
      stepsLeft -= neighbours.length / 8;
      State with = state.copy();
      reduce(state, close(set, state));
      reduce(with, take(set, with));
      waiting.push(state);
      waiting.push(with);
    }

    private void reduce(State state, int[] changed) {
      Set<Integer> waiting = new LinkedHashSet<>();
      IntStream.of(changed).forEach(waiting::add);
      while (!waiting.isEmpty()) {
        int vertex = waiting.iterator().next();
        waiting.remove(vertex);
        if (state.open().get(vertex)) {
          IntStream.of(reduceAt(vertex, state)).forEach(waiting::add);
        }
      }
    }

    /** Gives the vertices whose neighbours have changed. */
    private int[] reduceAt(int vertex, State state) {
      int[] own = around(vertex, state.open());
      if (vertex < setCount) {
        return own.length == 0 || othersWithAll(own, vertex, state).findAny().isPresent()
            ? close(vertex, state)
            : new int[0];
      }
      return own.length == 1
          ? take(own[0], state)
          : closeAll(othersWithAll(own, vertex, state).toArray(), state);
    }

    /** The others on a vertex's side that have all its neighbours. Past the budget, none. */
    private IntStream othersWithAll(int[] own, int vertex, State state) {
      if (stepsLeft < 0) {
        return IntStream.empty();
      }
      int rarest = own[0];
      for (int each : own) {
        rarest = neighbours[each].length < neighbours[rarest].length ? each : rarest;
      }
      return IntStream.of(around(rarest, state.open()))
          .filter(other -> other != vertex && hasAll(other, own));
    }

    private boolean hasAll(int vertex, int[] wanted) {
      for (int each : wanted) {
        stepsLeft--;
        if (Arrays.binarySearch(neighbours[vertex], each) < 0) {
          return false;
        }
      }
      return true;
    }

    private int[] take(int set, State state) {
      state.taken().set(set);
      return closeAll(close(set, state), state);
    }

    private int[] close(int vertex, State state) {
      state.open().clear(vertex);
      return around(vertex, state.open());
    }

    private int[] closeAll(int[] vertices, State state) {
      return IntStream.of(vertices).flatMap(each -> IntStream.of(close(each, state))).toArray();
    }

    private int[] around(int vertex, BitSet open) {
      stepsLeft -= neighbours[vertex].length + 8;
      int[] found = new int[neighbours[vertex].length];
      int count = 0;
      for (int next : neighbours[vertex]) {
        if (open.get(next)) {
          found[count++] = next;
        }
      }
      return count == found.length ? found : Arrays.copyOf(found, count);
    }

    private int[] elementsRarestFirst(BitSet open) {
      return open.stream()
          .filter(vertex -> vertex >= setCount)
          .mapToLong(element -> ((long) around(element, open).length << Integer.SIZE) | element)
          .sorted()
          .mapToInt(packed -> (int) packed)
          .toArray();
    }

    /**
     * The greater of two bounds. Elements of which no two are in one set need a set each. And an
     * element whose largest set holds n takes up at least an nth of a set.
     */
    private int fewestNeeded(int[] elements, BitSet open) {
      Map<Integer, Integer> sizes = new HashMap<>();
      var used = new BitSet();
      int apart = 0;
      double shares = 0;
      for (int element : elements) {
        int[] sets = around(element, open);
        int largest = 1;
        for (int set : sets) {
          largest = Math.max(largest, sizes.computeIfAbsent(set, key -> around(key, open).length));
        }
        shares += 1.0 / largest;
        if (IntStream.of(sets).noneMatch(used::get)) {
          IntStream.of(sets).forEach(used::set);
          apart++;
        }
      }
      return Math.max(apart, (int) Math.ceil(shares - ROUNDING_ERROR));
    }

    private BitSet greedyCover(BitSet part) {
      record Offer(int gain, int set) {}
      var state = new State((BitSet) part.clone(), new BitSet());
      var offers =
          new PriorityQueue<>(
              Comparator.comparingInt(Offer::gain).reversed().thenComparingInt(Offer::set));
      part.stream()
          .filter(vertex -> vertex < setCount)
          .forEach(set -> offers.add(new Offer(neighbours[set].length, set)));
      for (Offer offer = offers.poll(); offer != null; offer = offers.poll()) {
        // Gains only shrink, so an offer that is still true is still the best.
        int gain = around(offer.set(), state.open()).length;
        if (gain == offer.gain()) {
          take(offer.set(), state);
        } else if (gain > 0) {
          offers.add(new Offer(gain, offer.set()));
        }
      }
      return state.taken();
    }
  }
}
