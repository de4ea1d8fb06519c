package dev.stemma.model;

import java.util.Comparator;

/** Names a record within one snapshot. Each kind has its own ids, so both parts are needed. */
public record Ref(String kind, String id) implements Comparable<Ref> {
  private static final Comparator<Ref> ORDER =
      Comparator.comparing(Ref::kind).thenComparing(Ref::id);

  @Override
  public int compareTo(Ref other) {
    return ORDER.compare(this, other);
  }

  @Override
  public String toString() {
    return kind + " " + id;
  }

  /** As a user types it where an id alone could mean several records. */
  public String typed() {
    return kind + "/" + id;
  }
}
