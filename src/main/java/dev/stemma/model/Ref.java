package dev.stemma.model;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.stemma.util.Sha256;
import java.util.Comparator;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Names a record within one snapshot. Each kind has its own ids, so both parts are needed.
 *
 * @param label set for a member that is an entry of its holder. Two entries that name one record
 *     are two members
 */
public record Ref(
    String kind, String id, @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String label)
    implements Comparable<Ref> {
  private static final Comparator<Ref> ORDER =
      Comparator.comparing(Ref::kind)
          .thenComparing(Ref::id)
          .thenComparing(ref -> Objects.toString(ref.label, ""));

  private static final Pattern SHORT = Pattern.compile("[\\w/.-]{1,16}");

  public Ref(String kind, String id) {
    this(kind, id, null);
  }

  /** The record itself, whichever entry names it. */
  public Ref unlabelled() {
    return label == null ? this : new Ref(kind, id);
  }

  public Ref labelled(@Nullable String newLabel) {
    return newLabel == null ? unlabelled() : new Ref(kind, id, newLabel);
  }

  @Override
  public int compareTo(Ref other) {
    return ORDER.compare(this, other);
  }

  @Override
  public String toString() {
    return (label == null ? "" : label + ": ") + kind + " " + id;
  }

  /** As a user types it where an id alone could mean several records. */
  public String typed() {
    return kind + "/" + id;
  }

  /**
   * For an address that names many records: {@link #typed} if that is short, and else a hash of it.
   */
  public String brief() {
    return SHORT.matcher(typed()).matches() ? typed() : Sha256.of(typed()).substring(0, 12);
  }

  /** The inverse of {@link #typed}. A kind has no slash, though an id may. */
  public static Optional<Ref> parse(String typed) {
    int slash = typed.indexOf('/');
    return slash < 1
        ? Optional.empty()
        : Optional.of(new Ref(typed.substring(0, slash), typed.substring(slash + 1)));
  }

  /** Whether it is known from an edit, and from no file. */
  public boolean wasAdded() {
    return kind.equals(Kind.ADDED.name());
  }
}
