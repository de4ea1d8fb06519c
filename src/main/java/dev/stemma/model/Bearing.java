package dev.stemma.model;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.stemma.util.TextUtils;

/** Which way an assessed record points. */
public enum Bearing {
  SUPPORTS,
  CONTRADICTS,
  INDETERMINATE,
  NOT_RELEVANT;

  /** The property of an {@link LinkType#ASSESSES} link that holds the bearing. */
  public static final String PROPERTY = "bearing";

  public static Bearing parse(String word) {
    return TextUtils.constant(Bearing.class, "bearing", word);
  }

  @JsonValue
  @Override
  public String toString() {
    return TextUtils.of(this);
  }
}
