package dev.stemma.browse;

import dev.stemma.util.Enums;

/** Which way links are followed. */
public enum Direction {
  /** To what a record rests on. */
  UP,
  /** To what rests on it. */
  DOWN;

  @Override
  public String toString() {
    return Enums.word(this);
  }
}
