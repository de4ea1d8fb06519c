package dev.stemma.support;

import dev.stemma.model.Bearing;
import dev.stemma.support.SnapshotSummary.Figure;
import dev.stemma.util.Page;
import dev.stemma.util.PageRequest;
import dev.stemma.util.Tasks;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;

/** The conclusions that are counted, each under the narrowest of the summary's figures. */
final class StandingConclusions {
  private final Side.Counter counter;
  private final List<Placed> weakestFirst;
  private final Supplier<Long> sharingInPart = Tasks.once(this::countSharingInPart);

  private record Placed(Conclusion conclusion, int members, Figure narrowest) {
    boolean isCountedIn(Figure figure) {
      return narrowest.compareTo(figure) >= 0;
    }
  }

  StandingConclusions(List<Conclusion> standing, Side.Counter counter) {
    this.counter = counter;
    // Several records that are one source hide the most, so they come before a single record.
    List<Figure> order = List.of(Figure.ONE_SOURCE, Figure.ONE_RECORD, Figure.ONE_LINE, Figure.ALL);
    weakestFirst =
        standing.stream()
            .map(this::place)
            .sorted(
                Comparator.comparingInt((Placed each) -> order.indexOf(each.narrowest()))
                    .thenComparingInt(each -> -each.members()))
            .toList();
  }

  private Placed place(Conclusion conclusion) {
    List<Members.Member> members = conclusion.members().on(Bearing.SUPPORTS);
    OriginSets origins = counter.decided();
    OriginGraph tracing = origins.tracing();
    Figure narrowest;
    if (tracing.soleSource(tracing.unitsOf(members)).isEmpty()) {
      narrowest = origins.shareOneOrigin(members) ? Figure.ONE_LINE : Figure.ALL;
    } else {
      long distinct =
          members.stream()
              .map(each -> tracing.sameAs(each.node()).get(0).labelled(each.ref().label()))
              .distinct()
              .count();
      narrowest = distinct == 1 ? Figure.ONE_RECORD : Figure.ONE_SOURCE;
    }
    return new Placed(conclusion, members.size(), narrowest);
  }

  SnapshotSummary summary() {
    return new SnapshotSummary(
        weakestFirst.size(),
        countedIn(Figure.ONE_LINE).size(),
        countedIn(Figure.ONE_SOURCE).size(),
        countedIn(Figure.ONE_RECORD).size());
  }

  /** How many count as more than one line, and yet as fewer than they have records. */
  long sharingInPart() {
    return sharingInPart.get();
  }

  private long countSharingInPart() {
    return weakestFirst.stream()
        .filter(each -> each.narrowest() == Figure.ALL)
        .filter(
            each ->
                counter.decided().shareAnyOrigin(each.conclusion().members().on(Bearing.SUPPORTS)))
        .count();
  }

  Page<StandingConclusion> list(Figure figure, PageRequest pageRequest, Sentences sentences) {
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
