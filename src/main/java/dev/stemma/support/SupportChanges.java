package dev.stemma.support;

import dev.stemma.model.RecordSummary;
import dev.stemma.model.Ref;
import dev.stemma.util.English;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.apache.commons.collections4.SetUtils;
import org.jspecify.annotations.Nullable;

/**
 * How the support of each claim has moved between two versions.
 *
 * @param moved those that grew weaker, and then those that grew stronger, each with the largest
 *     move first
 * @param added how many are in the later version alone
 * @param addedOnOneSource how many of those depend on a single source
 */
public record SupportChanges(List<Move> moved, int added, int addedOnOneSource, Noun noun) {
  /**
   * One claim whose support is not what it was. {@code before} and {@code now} say how, in words.
   */
  public record Move(
      RecordSummary record, String name, boolean weaker, String before, String now) {}

  /** Ordered from the weakest. {@code lines} is 0 for a conclusion that is not supported. */
  private record Strength(int lines, boolean onRetracted, boolean oneSource) {
    static final Strength NONE = new Strength(0, false, false);
    static final Comparator<Strength> ORDER =
        Comparator.comparing((Strength each) -> each.lines > 0)
            .thenComparing(each -> !each.onRetracted)
            .thenComparing(each -> !each.oneSource)
            .thenComparingInt(Strength::lines);

    static Strength of(@Nullable Standing standing, StandingConclusions among) {
      return standing == null
          ? NONE
          : new Strength(
              among.linesOf(standing), standing.onRetracted(), standing.isIn(Figure.ONE_SOURCE));
    }

    String inWords() {
      if (lines == 0) {
        return "not supported";
      }
      String support =
          oneSource
              ? "a single source"
              : lines == 1
                  ? "records that all share a source"
                  : "at most " + English.number(lines) + " separate records";
      return support + (onRetracted ? ", with a retraction" : "");
    }
  }

  private record Pair(SupportGraph graph, Ref record, Strength before, Strength now) {
    boolean isWeaker() {
      return Strength.ORDER.compare(now, before) < 0;
    }

    Strength weakest() {
      return isWeaker() ? now : before;
    }
  }

  public static SupportChanges between(SnapshotAnalysis earlier, SnapshotAnalysis later) {
    StandingConclusions before = StandingConclusions.byClaim(earlier);
    StandingConclusions now = StandingConclusions.byClaim(later);
    Map<Ref, Standing> were = before.byRecord();
    Map<Ref, Standing> are = now.byRecord();
    List<Standing> added =
        are.values().stream().filter(each -> !states(earlier, each.ref())).toList();
    List<Move> moved =
        SetUtils.union(were.keySet(), are.keySet()).stream()
            .filter(record -> states(earlier, record))
            .filter(
                record ->
                    !isOnlyUncounted(record, earlier, were) && !isOnlyUncounted(record, later, are))
            .map(
                record ->
                    new Pair(
                        (states(later, record) ? later : earlier).graph(),
                        record,
                        Strength.of(were.get(record), before),
                        Strength.of(are.get(record), now)))
            .filter(pair -> !pair.before.equals(pair.now))
            .sorted(
                Comparator.comparing((Pair each) -> !each.isWeaker())
                    .thenComparing(Pair::weakest, Strength.ORDER)
                    .thenComparingInt(each -> -Math.abs(each.now.lines - each.before.lines))
                    .thenComparing(Pair::record))
            .map(
                pair ->
                    new Move(
                        pair.graph.node(pair.record).summary(),
                        pair.graph.headingOf(pair.record),
                        pair.isWeaker(),
                        pair.before.inWords(),
                        states(later, pair.record)
                            ? pair.now.inWords()
                            : "no longer in the records"))
            .toList();
    return new SupportChanges(
        moved,
        added.size(),
        (int) added.stream().filter(each -> each.isIn(Figure.ONE_SOURCE)).count(),
        (are.isEmpty() ? before : now).noun());
  }

  private static boolean states(SnapshotAnalysis analysis, Ref record) {
    return analysis.graph().has(record) && !analysis.graph().node(record).missing();
  }

  /**
   * A record of a table is no conclusion while another rests on it, which says nothing of its
   * support.
   */
  private static boolean isOnlyUncounted(
      Ref record, SnapshotAnalysis analysis, Map<Ref, Standing> counted) {
    SupportGraph graph = analysis.graph();
    return !counted.containsKey(record)
        && states(analysis, record)
        && Conclusion.isUpheld(graph, graph.numberOf(record));
  }

  public List<Move> weaker() {
    return moved.stream().filter(Move::weaker).toList();
  }

  public List<Move> stronger() {
    return moved.stream().filter(each -> !each.weaker()).toList();
  }

  public String sentence() {
    String ofKnown =
        moved.isEmpty()
            ? "No %s's support grew weaker or stronger.".formatted(noun.one())
            : "%s grew weaker, and %s stronger."
                .formatted(noun.counted(weaker().size()), English.number(stronger().size()));
    return added == 0
        ? ofKnown
        : "%s %s %s new, of which %s %s on a single source."
            .formatted(
                ofKnown,
                English.number(added),
                added == 1 ? "is" : "are",
                English.number(addedOnOneSource),
                addedOnOneSource == 1 ? "depends" : "depend");
  }
}
