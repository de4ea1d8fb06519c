package dev.stemma.figure;

/**
 * How a drawing uses its room.
 *
 * @param roomy whether its cards and gaps are wide, which reads better where there is room
 */
public record Arrangement(Flow flow, boolean roomy) {
  double cardWidth() {
    return roomy ? 184 : 133;
  }

  /** Labels are wrapped to this width. */
  double labelWidth() {
    return roomy || flow == Flow.DOWN ? 96 : 54;
  }

  /** The least that is left free on each side of a label, between two layers. */
  double besideLabels() {
    return flow == Flow.DOWN ? 16 : roomy ? 22 : 7;
  }
}
