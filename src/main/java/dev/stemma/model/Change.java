package dev.stemma.model;

import dev.stemma.util.Enums;

/** How something differs from one snapshot to another. */
public enum Change {
  ADDED,
  REMOVED,
  CHANGED;

  @Override
  public String toString() {
    return Enums.word(this);
  }
}
