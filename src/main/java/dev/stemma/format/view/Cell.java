package dev.stemma.format.view;

import com.fasterxml.jackson.databind.JsonNode;
import dev.stemma.format.input.Timestamps;
import dev.stemma.model.Ref;
import dev.stemma.model.Severity;
import dev.stemma.util.Enums;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * One value on a page.
 *
 * @param link the record that it stands for. Without a text, the record goes by its caption
 * @param page one of its format's own pages, to which it leads instead
 */
public record Cell(String text, Tone tone, @Nullable Ref link, @Nullable PageAddress page) {
  private static final DateTimeFormatter SECOND =
      DateTimeFormatter.ofPattern("d MMM uuuu, HH:mm:ss 'UTC'", Locale.ENGLISH)
          .withZone(ZoneOffset.UTC);

  /** How it is set. */
  public enum Tone {
    PLAIN,
    STRONG,
    /** Small print. */
    MUTED,
    CODE,
    TIME,
    /** A remark on the value beside it. */
    ASIDE,
    GOOD,
    DOUBTFUL,
    BAD,
    /** No value, and the reason for that. It must not pass for one. */
    UNKNOWN,
    /** There is a value, which is not to be shown. */
    WITHHELD;

    /** Only an error is red. */
    public static Tone of(Severity severity) {
      return switch (severity) {
        case ERROR -> BAD;
        case WARNING -> DOUBTFUL;
        case NOTE -> ASIDE;
      };
    }

    @Override
    public String toString() {
      return Enums.word(this);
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

  /** A time as people read it, or as it is written if it is none. */
  public static Cell time(JsonNode written) {
    OffsetDateTime time = Timestamps.parse(written.textValue());
    return time == null ? of(written) : time(time.toInstant());
  }

  public static Cell time(Instant time) {
    return toned(SECOND.format(time), Tone.TIME);
  }

  public static Cell code(String text) {
    return toned(text, Tone.CODE);
  }

  public static Cell toned(String text, Tone tone) {
    return new Cell(text, tone, null, null);
  }

  public static Cell to(Ref record) {
    return to(record, "");
  }

  public static Cell to(Ref record, String text) {
    return new Cell(text, Tone.PLAIN, record, null);
  }

  public static Cell to(PageAddress page, String text) {
    return new Cell(text, Tone.PLAIN, null, page);
  }

  public boolean isEmpty() {
    return text.isEmpty() && link == null;
  }
}
