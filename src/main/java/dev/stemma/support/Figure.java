package dev.stemma.support;

import dev.stemma.util.Enums;
import java.util.List;

/** Something to count conclusions by, and so also the list of those that it counts. */
public enum Figure {
  ALL("Have recorded support", "Only these are counted. Support does not make them true."),
  TWICE(
      "Count a source twice",
      "Some of their records share a source, so there is less than it seems."),
  ONE_LINE(
      "Have a source that all their records share", "Those records may draw on other sources too."),
  ONE_SOURCE(
      "Depend on a single source", "Each has no recorded support left if its source is wrong."),
  ONE_RECORD("Have only one supporting record", "Nothing else is recorded in their favour.");

  /** The two that an answer leads with, after the whole that they are part of. */
  public static final List<Figure> HEADLINE = List.of(ALL, TWICE, ONE_SOURCE);

  private final String label;
  private final String meaning;

  Figure(String label, String meaning) {
    this.label = label;
    this.meaning = meaning;
  }

  public String label() {
    return label;
  }

  public String meaning() {
    return meaning;
  }

  @Override
  public String toString() {
    return Enums.option(this);
  }
}
