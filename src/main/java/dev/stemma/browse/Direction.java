package dev.stemma.browse;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.stemma.util.TextUtils;

/** Which way links are followed. */
public enum Direction {
  /** To what a record rests on. */
  UP,
  /** To what rests on it. */
  DOWN;

  @JsonValue
  @Override
  public String toString() {
    return TextUtils.of(this);
  }
}
