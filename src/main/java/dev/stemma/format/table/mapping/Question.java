package dev.stemma.format.table.mapping;

import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.model.SourceLocation;
import java.util.List;

/**
 * Something that the files leave open. There is one for each cause, however many cells have it.
 *
 * @param controls its answers. One that is already chosen is what Stemma proposes
 * @param about the groups of records on which a decision would settle it as well as an answer does
 */
public record Question(
    String key,
    Weight weight,
    SourceLocation place,
    String message,
    List<Control> controls,
    List<List<Ref>> about) {
  /** The value of an answer that changes nothing but that the question is no longer asked. */
  public static final String KEEP = "keep";

  /** What becomes of an import that cannot ask. */
  public enum Weight {
    /** It goes on, with a caveat. */
    PLAUSIBLE,
    /** The same, but any mapping settles it, so a preview must show an answer. */
    ASSUMED,
    /** It goes on without some of the input, unless it is strict. */
    UNREAD,
    /** It is refused, unless a user's mapping gives the table's roles. That settles it. */
    UNDOCUMENTED,
    /** It is refused, unless a user's mapping asks for this reading. It then has a caveat. */
    PROBABLY_WRONG,
    /** It is refused. */
    NO_READING
  }

  public Question(
      String key, Weight weight, SourceLocation place, String message, List<Control> controls) {
    this(key, weight, place, message, controls, List.of());
  }

  /** {@code mapped} says whether a user has given the mapping. */
  public boolean stops(boolean mapped) {
    return switch (weight) {
      case PLAUSIBLE, ASSUMED, UNREAD -> false;
      case UNDOCUMENTED, PROBABLY_WRONG -> !mapped;
      case NO_READING -> true;
    };
  }

  /** For an import that it did not stop. */
  public Snapshot.Notice asNotice(boolean mapped) {
    Snapshot.Notice.Sort sort =
        switch (weight) {
          case UNREAD -> Snapshot.Notice.Sort.UNREAD;
          case UNDOCUMENTED -> Snapshot.Notice.Sort.REMARK;
          case ASSUMED -> mapped ? Snapshot.Notice.Sort.REMARK : Snapshot.Notice.Sort.QUESTION;
          default -> Snapshot.Notice.Sort.QUESTION;
        };
    return new Snapshot.Notice(place.file(), null, message, sort, about);
  }

  public Question with(List<Control> others) {
    return new Question(key, weight, place, message, others, about);
  }
}
