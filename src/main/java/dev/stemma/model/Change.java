package dev.stemma.model;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.stemma.util.TextUtils;

/** How something differs from one snapshot to another. */
public enum Change {
  ADDED,
  REMOVED,
  CHANGED;

  @JsonValue
  @Override
  public String toString() {
    return TextUtils.of(this);
  }
}
