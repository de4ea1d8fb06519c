package dev.stemma.papers;

import dev.stemma.util.Cancellation;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/**
 * Chooses the pairs of papers that are worth weighing: each with its neighbours in a few sorted
 * orders, which keeps the work near linear (Hernández and Stolfo, "The merge/purge problem for
 * large databases", 1995).
 */
public final class Neighbours {
  private static final int WINDOW = 8;
  private static final int SHARED_START = 5;

  /**
   * A slip at one end of a title leaves the other end, and a translation leaves the author or the
   * page.
   */
  private static final List<Function<Profile, String>> ORDERS =
      List.of(
          paper -> paper.ownTitle() + " " + paper.firstAuthor() + paper.year(),
          paper -> StringUtils.reverse(paper.ownTitle()) + " " + paper.firstAuthor() + paper.year(),
          paper ->
              paper.surnames().isEmpty()
                  ? ""
                  : StringUtils.rightPad(paper.firstAuthor(), SHARED_START)
                      + " "
                      + paper.year()
                      + paper.ownTitle(),
          paper ->
              paper.firstPage().isEmpty()
                  ? ""
                  : StringUtils.rightPad(paper.firstPage(), SHARED_START)
                      + paper.volume()
                      + " "
                      + paper.firstAuthor());

  /** By their places in a list, the lower first. */
  public record Pair(int one, int other) {}

  private Neighbours() {}

  /** Each pair once. Which they are does not depend on the order of the list, but for ties. */
  public static Set<Pair> among(List<Profile> papers, BiPredicate<Profile, Profile> wanted) {
    Set<Pair> pairs = new LinkedHashSet<>();
    for (Function<Profile, String> order : ORDERS) {
      List<String> keys = papers.stream().map(order).toList();
      int[] sorted =
          IntStream.range(0, keys.size())
              .filter(paper -> !keys.get(paper).startsWith(" ") && !keys.get(paper).isEmpty())
              .boxed()
              .sorted(Comparator.comparing(keys::get))
              .mapToInt(paper -> paper)
              .toArray();
      for (int at = 0; at < sorted.length; at++) {
        Cancellation.check();
        for (int next = at + 1;
            next <= at + WINDOW
                && next < sorted.length
                && keys.get(sorted[at])
                    .regionMatches(
                        0,
                        keys.get(sorted[next]),
                        0,
                        Math.min(SHARED_START, keys.get(sorted[at]).length()));
            next++) {
          var pair =
              new Pair(Math.min(sorted[at], sorted[next]), Math.max(sorted[at], sorted[next]));
          if (!pairs.contains(pair)
              && wanted.test(papers.get(pair.one()), papers.get(pair.other()))) {
            pairs.add(pair);
          }
        }
      }
    }
    return pairs;
  }
}
