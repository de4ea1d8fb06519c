package dev.stemma.reviews;

import static java.util.stream.Collectors.toSet;

import dev.stemma.model.Caveat;
import dev.stemma.model.Publication;
import dev.stemma.model.Ref;
import dev.stemma.support.OriginGraph;
import dev.stemma.support.SnapshotAnalysis;
import dev.stemma.support.SupportGraph;
import dev.stemma.util.English;
import dev.stemma.util.SearchText;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.apache.commons.text.similarity.JaroWinklerSimilarity;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.jspecify.annotations.Nullable;

/**
 * Finds the papers that may be one. Each is compared only with its neighbours in a few sorted
 * orders, which keeps the work near linear (Hernández and Stolfo, "The merge/purge problem for
 * large databases", 1995).
 */
public final class DoubtfulPairs {
  private static final int NEIGHBOURS = 10;

  /**
   * One in so many letters of a title may differ: more if the first authors bear it out, and few if
   * they are unlike.
   */
  private static final int BY_ONE_AUTHOR = 5;

  private static final int BY_UNKNOWN_AUTHORS = 8;
  private static final int BY_UNLIKE_AUTHORS = 25;

  /** A shorter title, such as "Editorial", needs its author to tell it from another. */
  private static final int DISTINCTIVE_LENGTH = 30;

  private static final double ALIKE_NAMES = 0.88;
  private static final JaroWinklerSimilarity SIMILARITY = new JaroWinklerSimilarity();

  /** Also an article, and a closing remark such as "[German]". */
  private static final Pattern MARKUP =
      Pattern.compile("</?\\w+>|&\\w+;|\\[[\\w ]{1,20}]\\W*$|\\b(?:the|a|an|and)\\b");

  private record Candidate(Ref ref, String title, int year, String surname, List<String> trials) {
    static Candidate of(Ref ref, Publication publication) {
      return new Candidate(
          ref,
          letters(MARKUP.matcher(SearchText.folded(publication.title())).replaceAll("")),
          NumberUtils.toInt(publication.year()),
          letters(
              SearchText.folded(StringUtils.substringBeforeLast(publication.firstAuthor(), " "))),
          publication.trials());
    }

    private static String letters(String text) {
      return text.codePoints()
          .filter(Character::isLetterOrDigit)
          .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
          .toString();
    }
  }

  private DoubtfulPairs() {}

  /** Those with like titles come first. */
  public static List<DoubtfulPair> among(Map<Ref, Publication> publications) {
    List<Candidate> papers =
        publications.entrySet().stream()
            .map(each -> Candidate.of(each.getKey(), each.getValue()))
            .sorted(Comparator.comparing(Candidate::ref))
            .toList();
    Map<List<Ref>, DoubtfulPair> found = new HashMap<>();
    // A slip at one end of a title leaves the other end, and slips at both leave the author.
    for (Function<Candidate, String> order :
        List.<Function<Candidate, String>>of(
            Candidate::title,
            paper -> StringUtils.reverse(paper.title()),
            paper -> paper.surname() + " " + paper.year() + paper.title())) {
      forNeighbours(
          papers.stream()
              .map(paper -> Map.entry(order.apply(paper), paper))
              .sorted(Map.Entry.comparingByKey())
              .map(Map.Entry::getValue)
              .toList(),
          (one, other) -> {
            if (areAlike(one, other)) {
              add(found, one, other, null);
            }
          });
    }
    Map<String, List<Candidate>> byTrial = new TreeMap<>();
    papers.forEach(
        paper ->
            paper
                .trials()
                .forEach(
                    trial -> byTrial.computeIfAbsent(trial, key -> new ArrayList<>()).add(paper)));
    byTrial.forEach(
        (trial, some) -> forNeighbours(some, (one, other) -> add(found, one, other, trial)));
    return found.values().stream()
        .sorted(
            Comparator.comparing((DoubtfulPair pair) -> Objects.toString(pair.trial(), ""))
                .thenComparing(DoubtfulPair::one)
                .thenComparing(DoubtfulPair::other))
        .toList();
  }

  private static void add(
      Map<List<Ref>, DoubtfulPair> found, Candidate one, Candidate other, @Nullable String trial) {
    List<Ref> both = Stream.of(one.ref(), other.ref()).sorted().toList();
    found.putIfAbsent(both, new DoubtfulPair(both.get(0), both.get(1), trial));
  }

  private static void forNeighbours(
      List<Candidate> papers, BiConsumer<Candidate, Candidate> action) {
    for (int i = 0; i < papers.size(); i++) {
      for (int j = i + 1; j <= i + NEIGHBOURS && j < papers.size(); j++) {
        action.accept(papers.get(i), papers.get(j));
      }
    }
  }

  private static boolean areAlike(Candidate one, Candidate other) {
    int shorter = Math.min(one.title().length(), other.title().length());
    // A paper may appear online in one year, and in print in the next.
    if (shorter == 0
        || (one.year() > 0 && other.year() > 0 && Math.abs(one.year() - other.year()) > 1)) {
      return false;
    }
    boolean isDistinctive = shorter >= DISTINCTIVE_LENGTH;
    boolean authorsKnown = !one.surname().isEmpty() && !other.surname().isEmpty();
    if (authorsKnown && !areAlike(one.surname(), other.surname())) {
      // One tool may put a study's group first.
      return isDistinctive && areWithin(shorter / BY_UNLIKE_AUTHORS, one, other);
    }
    // Some databases drop a subtitle, and some add a remark.
    boolean oneIsCut = one.title().regionMatches(0, other.title(), 0, shorter);
    return (oneIsCut && (isDistinctive || (authorsKnown && 2 * shorter >= DISTINCTIVE_LENGTH)))
        || areWithin(shorter / (authorsKnown ? BY_ONE_AUTHOR : BY_UNKNOWN_AUTHORS), one, other);
  }

  private static boolean areWithin(int edits, Candidate one, Candidate other) {
    return new LevenshteinDistance(edits).apply(one.title(), other.title()) >= 0;
  }

  /** "van der Berg" is also filed as "Berg". */
  private static boolean areAlike(String surname, String other) {
    return surname.endsWith(other)
        || other.endsWith(surname)
        || SIMILARITY.apply(surname, other) >= ALIKE_NAMES;
  }

  /**
   * Without those that have been decided, directly or by way of other decisions, or that name one
   * trial.
   */
  public static List<DoubtfulPair> open(SnapshotAnalysis analysis) {
    SupportGraph graph = analysis.graph();
    BiFunction<Ref, Ref, List<Ref>> papers =
        (one, other) ->
            Stream.of(one, other)
                .map(
                    paper ->
                        analysis.decisions().copiesOf(paper).stream().findFirst().orElse(paper))
                .distinct()
                .sorted()
                .toList();
    Set<List<Ref>> settled =
        analysis
            .decisions()
            .holding()
            .map(each -> papers.apply(each.one(), each.other()))
            .collect(toSet());
    return graph.once(DoubtfulPairs.class, () -> among(graph.publications())).stream()
        .filter(pair -> papers.apply(pair.one(), pair.other()).size() == 2)
        .filter(pair -> settled.add(papers.apply(pair.one(), pair.other())))
        .filter(pair -> pair.trial() == null || !areOneStudy(pair, analysis.originGraph()))
        .toList();
  }

  public static Optional<Caveat> caveatOn(SnapshotAnalysis analysis) {
    return Optional.of(open(analysis).size())
        .filter(count -> count > 0)
        .map(
            count ->
                new Caveat(
                    Caveat.Sort.PAIRS,
                    "Nobody has decided on %s of papers that may be one. Each counts as two papers until then."
                        .formatted(English.count(count, "doubtful pair"))));
  }

  private static boolean areOneStudy(DoubtfulPair pair, OriginGraph originGraph) {
    int one = originGraph.unitOf(pair.one());
    int other = originGraph.unitOf(pair.other());
    return one == other
        || originGraph
            .parents()
            .targets(one)
            .anyMatch(trial -> originGraph.parents().targets(other).anyMatch(its -> its == trial));
  }
}
