package dev.stemma.figure;

/**
 * How a drawing uses its room.
 *
 * @param roomy whether its cards and gaps are wide, which reads better where there is room
 */
public record Arrangement(Flow flow, boolean roomy) {
  double cardWidth() {
    return roomy ? 184 : 140;
  }

  /** Labels are wrapped to this width. */
  double labelWidth() {
    return roomy || flow == Flow.DOWN ? 96 : 54;
  }
}
