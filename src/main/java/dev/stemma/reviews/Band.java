package dev.stemma.reviews;

import dev.stemma.util.English;
import dev.stemma.util.Enums;
import java.util.stream.Stream;

/** What Pieper and others (2014) call an overlap. The bands are a convention, and no test. */
public enum Band {
  SLIGHT(0.05, "to 5%"),
  MODERATE(0.1, "to 10%"),
  HIGH(0.15, "to 15%"),
  VERY_HIGH(Double.POSITIVE_INFINITY, "above 15%");

  private final double most;
  private final String range;

  Band(double most, String range) {
    this.most = most;
    this.range = range;
  }

  public static Band of(double area) {
    return Stream.of(values()).filter(band -> area <= band.most).findFirst().orElseThrow();
  }

  public String withRange() {
    return this + ", " + range;
  }

  @Override
  public String toString() {
    return English.spaced(Enums.word(this));
  }
}
