package dev.stemma.model;

import dev.stemma.util.Enums;

/** How much a finding matters, the gravest first. */
public enum Severity {
  /** The format's own contract is broken. */
  ERROR,
  /** Legal, but misleading. */
  WARNING,
  /** Normal, but worth knowing. */
  NOTE;

  @Override
  public String toString() {
    return Enums.word(this);
  }
}
