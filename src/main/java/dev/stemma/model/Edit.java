package dev.stemma.model;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.stemma.util.Dates;
import dev.stemma.util.Enums;
import dev.stemma.util.UserText;
import java.time.Instant;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Something that an investigator has found out, which no file says.
 *
 * @param lapsed why it does not count, if its state is {@link State#LAPSED}
 */
public record Edit(
    String id,
    @JsonUnwrapped Content content,
    String by,
    String reason,
    Instant at,
    State state,
    @Nullable String lapsed,
    @Nullable Withdrawal withdrawal) {
  /** What an edit does. */
  public enum Action {
    RECORD,
    LINK,
    UNLINK,
    NOTE;

    @Override
    public String toString() {
      return Enums.word(this);
    }
  }

  /** What an edit comes to in one snapshot. */
  public enum State {
    STANDING,
    /** The files now say the same, so it changes nothing. */
    CONFIRMED,
    /** A link that a later edit has struck. */
    STRUCK,
    LAPSED,
    WITHDRAWN;

    @Override
    public String toString() {
      return Enums.word(this);
    }
  }

  /** Who took it back, and why. */
  public record Withdrawal(String by, String reason, Instant at) {}

  /**
   * What it says.
   *
   * @param about the record that it adds or is on, or where its link begins
   * @param target where its link ends. Without a link, it is {@code about} again
   * @param words the title, the relation or the note
   */
  @JsonInclude(JsonInclude.Include.NON_NULL)
  public record Content(
      Action action, @JsonIgnore Ref about, @JsonIgnore Ref target, @JsonIgnore String words) {
    public static Content ofRecord(String title) {
      return new Content(Action.RECORD, Kind.ADDED.ref(title), Kind.ADDED.ref(title), title);
    }

    /** A relation that reads backwards, such as "supports", is turned round with its ends. */
    public static Content ofLink(Ref from, Relation relation, Ref to) {
      return relation.reversed()
          ? new Content(Action.LINK, to, from, relation.verb())
          : new Content(Action.LINK, from, to, relation.verb());
    }

    public static Content ofStrike(Ref from, Ref to) {
      return new Content(Action.UNLINK, from, to, "");
    }

    public static Content ofNote(Ref record, String text) {
      return new Content(Action.NOTE, record, record, text);
    }

    public boolean concernsALink() {
      return action == Action.LINK || action == Action.UNLINK;
    }

    public List<Ref> ends() {
      return List.of(about, target);
    }

    /** Of a link. */
    public Relation meaning() {
      return Relation.of(words).orElse(Relation.HAS_AMONG_REFERENCES);
    }

    public Content renamed(UnaryOperator<Ref> names) {
      return new Content(action, names.apply(about), names.apply(target), words);
    }

    @JsonProperty
    public @Nullable Ref record() {
      return concernsALink() ? null : about;
    }

    @JsonProperty
    public @Nullable Ref from() {
      return concernsALink() ? about : null;
    }

    @JsonProperty
    public @Nullable Ref to() {
      return concernsALink() ? target : null;
    }

    @JsonProperty
    public @Nullable String title() {
      return action == Action.RECORD ? words : null;
    }

    @JsonProperty
    public @Nullable String relation() {
      return action == Action.LINK ? words : null;
    }

    @JsonProperty
    public @Nullable String text() {
      return action == Action.NOTE ? words : null;
    }
  }

  public boolean is(Action action) {
    return content.action() == action;
  }

  /** Whether answers use it. */
  public boolean stands() {
    return state == State.STANDING;
  }

  public Edit in(State other) {
    return new Edit(id, content, by, reason, at, other, null, withdrawal);
  }

  public Edit lapsing(String why) {
    return new Edit(id, content, by, reason, at, State.LAPSED, why, withdrawal);
  }

  public Edit renamed(UnaryOperator<Ref> names) {
    return new Edit(id, content.renamed(names), by, reason, at, state, lapsed, withdrawal);
  }

  /** With other words in place of all that was written freely: its reasons, and a note. */
  public Edit givingAsText(String words) {
    return new Edit(
        id,
        is(Action.NOTE)
            ? Content.ofNote(content.about(), words)
            : is(Action.RECORD)
                ? new Content(Action.RECORD, content.about(), content.about(), content.about().id())
                : content,
        by,
        words,
        at,
        state,
        lapsed,
        withdrawal == null ? null : new Withdrawal(withdrawal.by(), words, withdrawal.at()));
  }

  /** What it does. {@code names} gives what to call each record. */
  public String sentence(Function<Ref, String> names) {
    String about = UserText.named(names.apply(content.about()));
    String target = UserText.named(names.apply(content.target()));
    return switch (content.action()) {
      case RECORD -> "New record: " + about + ".";
      case LINK -> "New link: %s %s %s.".formatted(about, content.words(), target);
      case UNLINK -> "Struck: the link from %s to %s.".formatted(about, target);
      case NOTE -> "Note on " + about + (content.words().isEmpty() ? "." : ": " + content.words());
    };
  }

  /** Empty while it stands. */
  public String stateInWords() {
    return switch (state) {
      case STANDING -> "";
      case CONFIRMED -> "Confirmed: the files now say so themselves.";
      case STRUCK -> "A later edit has struck it.";
      case LAPSED -> "Lapsed, and not counted. " + lapsed;
      case WITHDRAWN ->
          "Withdrawn by %s, %s. %s"
              .formatted(
                  requireNonNull(withdrawal).by(),
                  Dates.minute(withdrawal.at()),
                  withdrawal.reason())
              .strip();
    };
  }

  /** Who made it, and when. */
  public String signature() {
    return by + ", " + Dates.minute(at);
  }

  /** All of it in one line, for a terminal. */
  public String inFull(Function<Ref, String> names) {
    return StringUtils.normalizeSpace(
        "%s (%s: %s) %s".formatted(sentence(names), signature(), reason, stateInWords()));
  }
}
