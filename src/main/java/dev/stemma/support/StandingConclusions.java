package dev.stemma.support;

import dev.stemma.model.Bearing;
import dev.stemma.support.SnapshotSummary.Figure;
import dev.stemma.util.English;
import dev.stemma.util.Lazy;
import dev.stemma.util.Page;
import dev.stemma.util.PageRequest;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;

/** The conclusions that are counted, each under the narrowest of the summary's figures. */
public final class StandingConclusions {
  private final Side.Counter counter;
  private final List<Placed> weakestFirst;
  private final Supplier<Long> sharingInPart = Lazy.of(this::countSharingInPart);

  private record Placed(Conclusion conclusion, int members, Figure narrowest) {
    boolean isCountedIn(Figure figure) {
      return narrowest.compareTo(figure) >= 0;
    }
  }

  public static StandingConclusions in(SnapshotAnalysis analysis) {
    return analysis.once(StandingConclusions.class, () -> new StandingConclusions(analysis));
  }

  private StandingConclusions(SnapshotAnalysis analysis) {
    counter = Side.Counter.ofMembers(analysis);
    // Several records that are one source hide the most, so they come before a single record.
    List<Figure> order = List.of(Figure.ONE_SOURCE, Figure.ONE_RECORD, Figure.ONE_LINE, Figure.ALL);
    weakestFirst =
        analysis.graph().standing().stream()
            .map(this::place)
            .sorted(
                Comparator.comparingInt((Placed each) -> order.indexOf(each.narrowest()))
                    .thenComparingInt(each -> -each.members()))
            .toList();
  }

  private Placed place(Conclusion conclusion) {
    List<Members.Member> members = conclusion.members().on(Bearing.SUPPORTS);
    OriginSets origins = counter.decided();
    OriginGraph originGraph = origins.originGraph();
    Figure narrowest;
    if (originGraph.soleSource(originGraph.unitsOf(members)).isEmpty()) {
      narrowest = origins.shareOneOrigin(members) ? Figure.ONE_LINE : Figure.ALL;
    } else {
      long distinct =
          members.stream()
              .map(each -> originGraph.sameAs(each.node()).get(0).labelled(each.ref().label()))
              .distinct()
              .count();
      narrowest = distinct == 1 ? Figure.ONE_RECORD : Figure.ONE_SOURCE;
    }
    return new Placed(conclusion, members.size(), narrowest);
  }

  public int count(Figure figure) {
    return countedIn(figure).size();
  }

  /**
   * What the four figures leave out, so that four zeros do not pass for an all-clear; else empty.
   */
  public String otherSharing() {
    long count = sharingInPart.get();
    return count == 0
        ? ""
        : "%s as more than one line, yet some of %s records share an origin."
            .formatted(
                English.number(count) + (count == 1 ? " counts" : " count"),
                count == 1 ? "its" : "their");
  }

  private long countSharingInPart() {
    return weakestFirst.stream()
        .filter(each -> each.narrowest() == Figure.ALL)
        .filter(
            each ->
                counter.decided().shareAnyOrigin(each.conclusion().members().on(Bearing.SUPPORTS)))
        .count();
  }

  /** Those that a figure counts, the weakest first. */
  public Page<StandingConclusion> list(Figure figure, PageRequest pageRequest) {
    var sentences = Sentences.of(counter.decided().originGraph().graph());
    return Page.of(countedIn(figure), pageRequest)
        .map(
            placed -> {
              Side support = counter.count(placed.conclusion().members(), Bearing.SUPPORTS);
              return new StandingConclusion(
                  placed.conclusion().record().summary(),
                  support.count(),
                  support.decided().soleSourceRef(),
                  support.sentence(sentences, Sentences.THIS));
            });
  }

  private List<Placed> countedIn(Figure figure) {
    return weakestFirst.stream().filter(each -> each.isCountedIn(figure)).toList();
  }
}
