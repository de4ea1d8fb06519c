package dev.stemma.explore;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.stemma.model.Words;

/** Which way links are followed. */
public enum Direction {
  /** To what a record rests on. */
  UP,
  /** To what rests on it. */
  DOWN;

  @JsonValue
  @Override
  public String toString() {
    return Words.of(this);
  }
}
