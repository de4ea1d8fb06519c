package dev.stemma.figure;

import dev.stemma.model.Ref;
import dev.stemma.support.SnapshotAnalysis;
import dev.stemma.util.English;
import dev.stemma.util.UserText;
import dev.stemma.whatif.Fate;
import dev.stemma.whatif.RetractionEffects;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Shows in a drawing what is retracted, and what becomes of the rest. */
record RetractionMarks(Optional<RetractionEffects> effects) {
  private static final int PINNED = 3;

  static RetractionMarks in(SnapshotAnalysis analysis) {
    return new RetractionMarks(
        Optional.of(RetractionEffects.in(analysis)).filter(effects -> !effects.isEmpty()));
  }

  /**
   * The first retracted records behind one, which are drawn wherever else the drawing is folded.
   */
  List<Ref> behind(Ref focus) {
    return effects.flatMap(known -> known.restingOf(focus)).stream()
        .flatMap(resting -> resting.on().stream())
        .limit(PINNED)
        .toList();
  }

  /** For a figure that cannot draw them, where a fate would otherwise have no cause to be seen. */
  void nameUndrawn(DiagramBuilder diagram, Ref focus, Function<Ref, String> names) {
    effects
        .flatMap(known -> known.restingOf(focus))
        .ifPresent(
            resting -> {
              List<String> undrawn =
                  resting.on().stream()
                      .filter(record -> diagram.card(record).isEmpty())
                      .map(names)
                      .map(UserText::named)
                      .toList();
              if (!undrawn.isEmpty()) {
                diagram.note(
                    "Retracted, and not drawn: "
                        + English.some(
                            undrawn, undrawn.size() + resting.onTotal() - resting.on().size(), 1)
                        + ".");
              }
            });
  }

  /** A what-if has fates of its own. */
  void addTo(DiagramBuilder diagram, boolean withFates) {
    effects.ifPresent(known -> addTo(diagram, withFates, known));
  }

  private static void addTo(DiagramBuilder diagram, boolean withFates, RetractionEffects effects) {
    diagram.countInFolds(record -> effects.retractionOf(record).isPresent(), "retracted");
    boolean anyFate = false;
    for (Ref record : diagram.records()) {
      Fate fate = withFates ? effects.fateOf(record) : Fate.UNCHANGED;
      if (effects.retractionOf(record).isPresent()) {
        diagram.mark(record, Card.Role.RETRACTED);
      } else if (fate != Fate.UNCHANGED) {
        diagram.mark(record, fate == Fate.FALLS ? Card.Role.FALLS : Card.Role.WEAKENED);
        anyFate = true;
      }
    }
    if (anyFate) {
      diagram.note(
          "What rests only on retracted records falls, and what rests on them in part is"
              + " weakened.");
    }
  }
}
