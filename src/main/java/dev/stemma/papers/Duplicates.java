package dev.stemma.papers;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.IntPredicate;

/**
 * Sorts accounts into papers, joining those whose evidence agrees, unless any two of them conflict.
 */
public final class Duplicates {
  /**
   * Of the accounts that share an identifier or a paper, each is weighed against so many others.
   */
  private static final int MOST_COMPARED = 50;

  private final List<Profile> accounts;
  private final List<List<Integer>> paperOf = new ArrayList<>();

  /** The {@code accounts} that are {@code keptApart} join only by an identifier. */
  public Duplicates(List<Profile> accounts, IntPredicate keptApart) {
    this.accounts = accounts;
    Map<String, List<Integer>> byId = new LinkedHashMap<>();
    for (int account = 0; account < accounts.size(); account++) {
      paperOf.add(new ArrayList<>(List.of(account)));
      for (String id : accounts.get(account).ids().values()) {
        byId.computeIfAbsent(id, key -> new ArrayList<>(1)).add(account);
      }
    }
    Set<Neighbours.Pair> sharing = new LinkedHashSet<>();
    byId.values()
        .forEach(
            some -> {
              for (int later = 1; later < some.size(); later++) {
                for (int earlier : some.subList(Math.max(0, later - MOST_COMPARED), later)) {
                  if (weigh(earlier, some.get(later)).joins()) {
                    sharing.add(new Neighbours.Pair(earlier, some.get(later)));
                  }
                }
              }
            });
    join(sharing);
    join(
        Neighbours.among(accounts, (one, other) -> new Evidence(one, other).joins()).stream()
            .filter(pair -> !keptApart.test(pair.one()) && !keptApart.test(pair.other()))
            .toList());
  }

  private Evidence weigh(int one, int other) {
    return new Evidence(accounts.get(one), accounts.get(other));
  }

  /**
   * An account that fits two different papers joins neither, so that no order of the files decides.
   */
  private void join(Collection<Neighbours.Pair> pairs) {
    Map<Integer, List<Integer>> fitting = new HashMap<>();
    for (Neighbours.Pair pair : pairs) {
      fitting.computeIfAbsent(pair.one(), key -> new ArrayList<>()).add(pair.other());
      fitting.computeIfAbsent(pair.other(), key -> new ArrayList<>()).add(pair.one());
    }
    BiPredicate<Integer, Integer> isAmbiguous =
        (account, partner) ->
            fitting.getOrDefault(account, List.of()).stream()
                .anyMatch(rival -> conflict(rival, partner));
    for (Neighbours.Pair pair :
        pairs.stream()
            .filter(
                each ->
                    !isAmbiguous.test(each.one(), each.other())
                        && !isAmbiguous.test(each.other(), each.one()))
            .toList()) {
      if (!areJoined(pair.one(), pair.other()) && !conflict(pair.one(), pair.other())) {
        List<Integer> larger =
            Collections.max(
                List.of(paperOf.get(pair.one()), paperOf.get(pair.other())),
                Comparator.comparingInt(List::size));
        List<Integer> smaller =
            paperOf.get(larger.contains(pair.one()) ? pair.other() : pair.one());
        larger.addAll(smaller);
        smaller.forEach(account -> paperOf.set(account, larger));
      }
    }
  }

  private boolean areJoined(int one, int other) {
    return paperOf(one) == paperOf(other);
  }

  /**
   * Whether the papers that two accounts are of so far have any two accounts that are surely apart.
   */
  private boolean conflict(int one, int other) {
    return !areJoined(one, other)
        && paperOf.get(one).stream()
            .limit(MOST_COMPARED)
            .anyMatch(
                its ->
                    paperOf.get(other).stream()
                        .limit(MOST_COMPARED)
                        .anyMatch(theirs -> weigh(its, theirs).parts()));
  }

  /** The same number for all accounts of one paper. */
  public int paperOf(int account) {
    return paperOf.get(account).get(0);
  }
}
