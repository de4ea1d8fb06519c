package dev.stemma.figure;

import dev.stemma.util.Enums;

/** Which way a figure runs from its sources to its conclusions. */
public enum Flow {
  RIGHT,
  DOWN;

  @Override
  public String toString() {
    return Enums.word(this);
  }
}
