package dev.stemma.figure;

import static java.util.Objects.requireNonNullElse;

import dev.stemma.reviews.OutcomeBasis;
import dev.stemma.reviews.OutcomeOverlap;
import dev.stemma.reviews.Overlap;
import dev.stemma.reviews.Terms;
import java.util.ArrayList;
import java.util.List;

/** The overlap of each outcome, as a bar in the colour of its band. */
public record OutcomeChart(List<OutcomeOverlap> outcomes, Terms terms) {
  private static final double PITCH = 26;
  private static final double LONGEST = 300;
  private static final double GAP = 8;

  public Scene scene() {
    Scene names =
        Labels.level(
            outcomes.stream().map(each -> Labels.fitted(each.outcome())).toList(), PITCH, "");
    List<Scene.Element> elements = new ArrayList<>(List.of(names.at(0, GAP)));
    double right = 0;
    for (int row = 0; row < outcomes.size(); row++) {
      Overlap.Area area = outcomes.get(row).area();
      double length = 2 + LONGEST * requireNonNullElse(area.correctedCoveredArea(), 0.0);
      String figures =
          "%s (%s, %s)"
              .formatted(
                  area.percentage(), terms.members(area.members()), terms.origins(area.origins()));
      elements.add(
          Scene.Part.at(
              names.width(),
              GAP + row * PITCH + 3,
              List.of(
                  BandColours.swatch(area.correctedCoveredArea(), length, PITCH - 6),
                  Scene.Text.plain(figures, length + GAP, PITCH / 2 + 1, Ink.TEXT))));
      right = Math.max(right, length + 2 * GAP + Typeface.width(figures, false));
    }
    return new Scene(
        names.width() + right,
        names.height() + 2 * GAP,
        "Corrected covered area of each outcome",
        elements);
  }

  public Scene captioned(String source) {
    return Caption.below(
        scene(),
        BandColours.legend(),
        List.of("Corrected covered area of each outcome.", notes(), source));
  }

  /** What it assumes, and what it may leave out. */
  public String notes() {
    return (outcomes.stream()
                .map(OutcomeOverlap::basis)
                .reduce(OutcomeBasis.KNOWN, OutcomeBasis::and)
                .inWords()
            + (outcomes.size() < OutcomeOverlap.MOST
                ? ""
                : " These are the first " + OutcomeOverlap.MOST + " outcomes by name."))
        .strip();
  }
}
