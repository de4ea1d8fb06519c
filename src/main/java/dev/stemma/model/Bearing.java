package dev.stemma.model;

import com.fasterxml.jackson.annotation.JsonValue;

/** Which way an assessed record points. */
public enum Bearing {
  SUPPORTS,
  CONTRADICTS,
  INDETERMINATE,
  NOT_RELEVANT;

  /** The property of an {@link LinkType#ASSESSES} link that holds the bearing. */
  public static final String PROPERTY = "bearing";

  public static Bearing parse(String word) {
    return Words.constant(Bearing.class, "bearing", word);
  }

  @JsonValue
  @Override
  public String toString() {
    return Words.of(this);
  }
}
