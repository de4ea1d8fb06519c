package dev.stemma.figure;

import dev.stemma.util.Enums;

/** What a record's figure is of. */
public enum FigureView {
  LINEAGE,
  SUPPORT,
  /** The support condensed: its members, and the origins that they come to. */
  ORIGINS,
  OVERLAP;

  @Override
  public String toString() {
    return Enums.word(this);
  }
}
