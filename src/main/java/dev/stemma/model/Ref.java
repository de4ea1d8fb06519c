package dev.stemma.model;

import java.util.Comparator;
import java.util.Optional;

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

  /** The inverse of {@link #typed}. A kind has no slash, though an id may. */
  public static Optional<Ref> parse(String typed) {
    int slash = typed.indexOf('/');
    return slash < 1
        ? Optional.empty()
        : Optional.of(new Ref(typed.substring(0, slash), typed.substring(slash + 1)));
  }
}
