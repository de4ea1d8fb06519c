package dev.stemma.format.dossier;

import com.fasterxml.jackson.databind.JsonNode;
import dev.stemma.model.Ref;
import dev.stemma.model.Words;
import org.jspecify.annotations.Nullable;

/**
 * One value on a page.
 *
 * @param link the record that it stands for. Without a text, the record goes by its caption
 */
public record Cell(String text, Tone tone, @Nullable Ref link) {
  /** How it is set. */
  public enum Tone {
    PLAIN,
    CODE,
    /** A remark on the value beside it. */
    ASIDE,
    GOOD,
    DOUBTFUL,
    BAD,
    /** No value, and the reason for that. It must not pass for one. */
    UNKNOWN,
    /** There is a value, which is not to be shown. */
    WITHHELD;

    @Override
    public String toString() {
      return Words.of(this);
    }
  }

  public static Cell of(Object text) {
    return toned(text.toString(), Tone.PLAIN);
  }

  /** A string as it is, nothing for null, and anything else as JSON. */
  public static Cell of(JsonNode value) {
    if (value.isContainerNode()) {
      return code(value.toString());
    }
    return of(value.isNull() ? "" : value.asText());
  }

  public static Cell code(String text) {
    return toned(text, Tone.CODE);
  }

  public static Cell toned(String text, Tone tone) {
    return new Cell(text, tone, null);
  }

  public static Cell to(Ref record) {
    return to(record, "");
  }

  public static Cell to(Ref record, String text) {
    return new Cell(text, Tone.PLAIN, record);
  }

  public boolean isEmpty() {
    return text.isEmpty() && link == null;
  }
}
