package dev.stemma.format.spreadsheet;

import dev.stemma.format.mapping.Setting;
import dev.stemma.model.Snapshot;
import dev.stemma.model.SourceLocation;
import java.util.List;

/**
 * Something that the files leave open. There is one for each cause, however many cells have it.
 *
 * @param settings its answers. One that is already chosen is what Stemma proposes
 */
record Question(
    String key, Weight weight, SourceLocation place, String message, List<Setting> settings) {
  /** The value of an answer that changes nothing but that the question is no longer asked. */
  static final String KEEP = "keep";

  /** What becomes of an import that cannot ask. */
  enum Weight {
    /** It goes on, with a notice. */
    PLAUSIBLE,
    /** It goes on without some of the input, unless it is strict. */
    UNREAD,
    /** It is refused, unless a user's mapping asks for this reading. */
    PROBABLY_WRONG,
    /** It is refused. */
    NO_READING
  }

  boolean stops(Mapping mapping) {
    return weight == Weight.NO_READING || (weight == Weight.PROBABLY_WRONG && !mapping.isGiven());
  }

  Snapshot.Notice asNotice() {
    return new Snapshot.Notice(
        place.file(),
        null,
        message,
        weight == Weight.UNREAD ? Snapshot.Notice.Sort.UNREAD : Snapshot.Notice.Sort.QUESTION);
  }

  Question with(List<Setting> answered) {
    return new Question(key, weight, place, message, answered);
  }
}
