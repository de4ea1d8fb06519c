package dev.stemma.browse;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toCollection;

import dev.stemma.model.Kind;
import dev.stemma.model.LinkType;
import dev.stemma.model.Ref;
import dev.stemma.util.Page;
import dev.stemma.util.PageRequest;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.collections4.ListUtils;

/** Builds one {@link FoldedGraph}, a level at a time. */
final class FoldedGraphBuilder {
  /** How many neighbours of one record a walk takes. */
  private static final int FAN = 12;

  private static final Reach FIRST_VIEW = new Reach(5, 16, 60);
  private static final Reach ONE_STEP = new Reach(1, 16, 16);
  private static final Reach TO_THE_ORIGINS = new Reach(40, 200, 200);

  /** With more hidden neighbours than this, a record does not begin a chain. */
  private static final int CHAIN_WIDTH = 2;

  /** Each chain that is measured is a walk to its end. Further ones are folded as fans. */
  private static final int CHAINS_MEASURED = 3;

  private final RecordSource source;
  private final FoldedGraph.View view;
  private final Set<Ref> pinned;
  private final Set<Ref> leading;
  private final List<LinkType> types;
  private final Set<Ref> shown = new LinkedHashSet<>();

  /** For each direction, the records that walks in it have reached. Only these get folds. */
  private final Map<Direction, Set<Ref>> reached =
      new EnumMap<>(
          Map.of(Direction.UP, new LinkedHashSet<Ref>(), Direction.DOWN, new LinkedHashSet<Ref>()));

  /** How far a walk goes: in levels, in records on one level, and in records before it stops. */
  private record Reach(int depth, int width, int records) {}

  private record Expansion(Ref from, Runnable action) {}

  FoldedGraphBuilder(RecordSource source, FoldedGraph.View view, FoldedGraph.Pins pins) {
    this.source = source;
    this.view = view;
    leading = Set.copyOf(pins.leading());
    pinned = new LinkedHashSet<>(ListUtils.union(pins.leading(), pins.others()));
    types = view.followed();
  }

  FoldedGraph outline() {
    List<Ref> focus = List.of(view.focus());
    shown.addAll(focus);
    pinned.forEach(this::show);
    walk(focus, Direction.UP, FIRST_VIEW);
    if (!view.support()) {
      walk(focus, Direction.DOWN, FIRST_VIEW);
    } else if (source.describe(focus).get(0).kind().role() == Kind.Role.CLAIM) {
      walk(focus, Direction.DOWN, ONE_STEP);
      walk(List.copyOf(reachedGoing(Direction.DOWN)), Direction.UP, FIRST_VIEW);
      reachedGoing(Direction.DOWN).retainAll(focus);
    }
    expand();
    Map<FoldedGraph.Fold, List<Neighbour>> folds = folds();
    Subgraph subgraph = source.among(Page.of(List.copyOf(shown), PageRequest.ALL));
    return new FoldedGraph(
        subgraph.nodes(),
        subgraph.edges().stream().filter(edge -> types.contains(edge.type())).toList(),
        List.copyOf(folds.keySet()),
        folds);
  }

  /**
   * One expansion may bring the record of another into view. One that stays out of it is ignored.
   */
  private void expand() {
    List<Expansion> waiting = new ArrayList<>();
    for (Direction direction : Direction.values()) {
      for (Ref record : view.opened().getOrDefault(direction, List.of())) {
        waiting.add(new Expansion(record, () -> open(record, direction)));
      }
      for (Ref record : view.stepped()) {
        waiting.add(new Expansion(record, () -> walk(List.of(record), direction, ONE_STEP)));
      }
    }
    for (Ref record : view.traced()) {
      waiting.add(new Expansion(record, () -> walk(List.of(record), Direction.UP, TO_THE_ORIGINS)));
    }
    while (!waiting.isEmpty()) {
      if (waiting.stream().noneMatch(this::isInView)) {
        // It may begin at the end of a chain.
        chains();
      }
      List<Expansion> inView = waiting.stream().filter(this::isInView).toList();
      if (inView.isEmpty()) {
        return;
      }
      inView.forEach(each -> each.action().run());
      waiting.removeAll(inView);
    }
  }

  private boolean isInView(Expansion expansion) {
    return shown.contains(expansion.from());
  }

  private void open(Ref record, Direction direction) {
    List<Ref> revealed =
        hiddenNextTo(record, direction)
            .limit(FoldedGraph.OPENED_AT_ONCE)
            .map(Neighbour::record)
            .toList();
    reach(revealed, direction);
  }

  private void walk(List<Ref> starts, Direction direction, Reach reach) {
    Set<Ref> walked = new HashSet<>(starts);
    List<Ref> level = reach(starts, direction);
    for (int step = 0;
        step < reach.depth() && !level.isEmpty() && walked.size() - starts.size() < reach.records();
        step++) {
      List<List<Ref>> fans =
          source.nextTo(level, types, direction).values().stream().map(this::fanOf).toList();
      // By turns, so that a wide level has something of each record before it.
      List<Ref> next =
          IntStream.range(0, FAN)
              .boxed()
              .flatMap(
                  turn -> fans.stream().filter(fan -> turn < fan.size()).map(fan -> fan.get(turn)))
              .distinct()
              .filter(record -> !walked.contains(record))
              .sorted(Comparator.comparing(record -> !leading.contains(record)))
              .limit(reach.width())
              .sorted()
              .toList();
      level = reach(next, direction);
      walked.addAll(level);
    }
  }

  private List<Ref> fanOf(List<Neighbour> all) {
    return Stream.concat(all.stream().filter(each -> leading.contains(each.record())), all.stream())
        .map(Neighbour::record)
        .distinct()
        .limit(FAN)
        .toList();
  }

  /** Gives those for which there was room. */
  private List<Ref> reach(List<Ref> records, Direction direction) {
    records.forEach(this::show);
    List<Ref> fitting = records.stream().filter(shown::contains).toList();
    reachedGoing(direction).addAll(fitting);
    if (view.support()) {
      // What a claim's evaluations assess is its support.
      reachedGoing(Direction.UP).addAll(fitting);
    }
    return fitting;
  }

  private void show(Ref record) {
    if (shown.size() < FoldedGraph.MOST_RECORDS) {
      shown.add(record);
    }
  }

  private Map<FoldedGraph.Fold, List<Neighbour>> folds() {
    Map<FoldedGraph.Fold, List<Neighbour>> folds = chains();
    List<FoldedGraph.Fold> chains = List.copyOf(folds.keySet());
    folds.replaceAll((chain, contents) -> hiddenAmong(contents).toList());
    for (Direction direction : Direction.values()) {
      Set<Ref> ends = new LinkedHashSet<>(reachedGoing(direction));
      if (direction == Direction.UP) {
        pinned.stream().filter(shown::contains).forEach(ends::add);
      }
      chains.stream()
          .filter(chain -> chain.direction() == direction)
          .forEach(chain -> ends.remove(chain.at()));
      source
          .nextTo(ends, types, direction)
          .forEach(
              (record, all) -> {
                List<Neighbour> hidden = hiddenAmong(all).toList();
                folds.put(new FoldedGraph.Fold(record, direction, hidden.size(), null), hidden);
              });
    }
    folds.values().removeIf(List::isEmpty);
    return folds;
  }

  /** The folds that have a far end, which is shown. */
  private Map<FoldedGraph.Fold, List<Neighbour>> chains() {
    Map<FoldedGraph.Fold, List<Neighbour>> chains = new LinkedHashMap<>();
    for (Direction direction : Direction.values()) {
      reachWhatIsShown(direction);
      Deque<Ref> starts =
          chainStartsAmong(reachedGoing(direction), direction)
              .collect(toCollection(ArrayDeque::new));
      Set<Ref> counted = new HashSet<>();
      for (int measured = 0; measured < CHAINS_MEASURED && !starts.isEmpty(); measured++) {
        Ref start = starts.pop();
        if (hiddenNextTo(start, direction).map(Neighbour::record).anyMatch(counted::contains)) {
          // The other side of a ladder, which is not worth a walk of its own.
          continue;
        }
        List<Neighbour> beyond = source.beyond(start, types, direction);
        Optional<Neighbour> stop = pinnedStop(beyond);
        List<Neighbour> contents =
            hiddenAmong(beyond)
                .filter(each -> stop.isEmpty() || each.steps() < stop.get().steps())
                .toList();
        Optional<Neighbour> end = stop.or(() -> farthest(beyond));
        // Two strands that merge further on would count the same records twice.
        if (end.isPresent()
            && contents.stream().map(Neighbour::record).noneMatch(counted::contains)) {
          contents.forEach(each -> counted.add(each.record()));
          chains.put(
              new FoldedGraph.Fold(start, direction, end.get().steps(), end.get().record()),
              contents);
          stop.ifPresent(
              next -> chainStartsAmong(List.of(next.record()), direction).forEach(starts::add));
        }
      }
      chains.keySet().forEach(chain -> shown.add(requireNonNull(chain.end())));
    }
    return chains;
  }

  /**
   * A record that is drawn for another reason may lie this way too, and what it hides must then be
   * counted.
   */
  private void reachWhatIsShown(Direction direction) {
    Collection<Ref> level =
        view.support() && direction == Direction.DOWN ? List.of() : reachedGoing(direction);
    while (!level.isEmpty()) {
      level =
          source.nextTo(level, types, direction).values().stream()
              .flatMap(List::stream)
              .map(Neighbour::record)
              .filter(shown::contains)
              .filter(reachedGoing(direction)::add)
              .toList();
    }
  }

  private Stream<Ref> chainStartsAmong(Collection<Ref> records, Direction direction) {
    return source.nextTo(records, types, direction).entrySet().stream()
        .filter(
            each -> {
              long hidden = hiddenAmong(each.getValue()).limit(CHAIN_WIDTH + 1L).count();
              return hidden > 0 && hidden <= CHAIN_WIDTH;
            })
        .map(Map.Entry::getKey);
  }

  /** A chain that runs into a pinned record ends there, and goes on as another. */
  private Optional<Neighbour> pinnedStop(List<Neighbour> beyond) {
    return beyond.stream()
        .filter(each -> each.steps() > 0 && pinned.contains(each.record()) && isUnreached(each))
        .findFirst()
        .filter(first -> first.steps() > 1);
  }

  /** If it is far enough to be worth a fold of its own. */
  private Optional<Neighbour> farthest(List<Neighbour> beyond) {
    return beyond.stream()
        .filter(this::isUnreached)
        .reduce((nearer, farther) -> farther)
        .filter(end -> end.steps() > FIRST_VIEW.depth());
  }

  private boolean isUnreached(Neighbour neighbour) {
    return reached.values().stream().noneMatch(some -> some.contains(neighbour.record()));
  }

  private Stream<Neighbour> hiddenNextTo(Ref record, Direction direction) {
    return hiddenAmong(
        source.nextTo(List.of(record), types, direction).getOrDefault(record, List.of()));
  }

  private Stream<Neighbour> hiddenAmong(List<Neighbour> records) {
    return records.stream().filter(each -> !shown.contains(each.record()));
  }

  private Set<Ref> reachedGoing(Direction direction) {
    return requireNonNull(reached.get(direction));
  }
}
