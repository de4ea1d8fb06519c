package dev.stemma.figure;

import dev.stemma.util.Enums;

/** The room that a journal gives a figure, which is also a phone's and a laptop's. */
public enum PrintSize {
  /** 174 mm wide. */
  PAGE(657),
  /** 85 mm wide. */
  COLUMN(321);

  /** 235 mm, in pixels like the widths. */
  private static final double HEIGHT = 888;

  /** Text of 12 pixels is 9 points, so at this scale it is still 7. */
  private static final double SMALLEST = 0.78;

  private final double width;

  PrintSize(double width) {
    this.width = width;
  }

  /** 1 or more if it fits. */
  double fitOf(double sceneWidth, double sceneHeight) {
    return Math.min(width / sceneWidth, HEIGHT / sceneHeight) / SMALLEST;
  }

  boolean holds(Scene scene) {
    return fitOf(scene.width(), scene.height()) >= 1;
  }

  /** As far as its text stays readable. */
  Scene shrink(Scene scene) {
    return scene.scaled(
        Math.max(SMALLEST, Math.min(1, SMALLEST * fitOf(scene.width(), scene.height()))));
  }

  @Override
  public String toString() {
    return Enums.word(this);
  }
}
