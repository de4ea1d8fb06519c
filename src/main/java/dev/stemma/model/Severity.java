package dev.stemma.model;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.stemma.util.TextUtils;

/** How much a finding matters, the gravest first. */
public enum Severity {
  /** The format's own contract is broken. */
  ERROR,
  /** Legal, but misleading. */
  WARNING,
  /** Normal, but worth knowing. */
  NOTE;

  public static Severity parse(String word) {
    return TextUtils.constant(Severity.class, "severity", word);
  }

  @JsonValue
  @Override
  public String toString() {
    return TextUtils.of(this);
  }
}
