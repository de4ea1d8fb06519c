package dev.stemma.model;

import dev.stemma.util.Enums;

/** Which way an assessed record points. */
public enum Bearing {
  SUPPORTS,
  CONTRADICTS,
  INDETERMINATE,
  NOT_RELEVANT;

  /** The property of an {@link LinkType#ASSESSES} link that holds the bearing. */
  public static final String PROPERTY = "bearing";

  @Override
  public String toString() {
    return Enums.word(this);
  }
}
