package dev.stemma.figure;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.stemma.util.TextUtils;

/** Which way a figure runs from its sources to its conclusions. */
public enum Flow {
  RIGHT,
  DOWN;

  public static Flow parse(String word) {
    return TextUtils.constant(Flow.class, "flow", word);
  }

  @JsonValue
  @Override
  public String toString() {
    return TextUtils.of(this);
  }
}
