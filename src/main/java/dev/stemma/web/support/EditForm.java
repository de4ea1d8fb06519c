package dev.stemma.web.support;

import dev.stemma.util.Enums;
import jakarta.ws.rs.DefaultValue;
import java.util.List;
import java.util.stream.Stream;
import org.jboss.resteasy.reactive.RestForm;
import org.jspecify.annotations.Nullable;

/** What any of the forms for an edit sends. It comes back filled if it was not accepted. */
public final class EditForm {
  /** What the form is for. */
  public enum Action {
    RECORD,
    LINK,
    UNLINK,
    NOTE,
    CLAIM,
    WITHDRAW
  }

  @RestForm public @Nullable Action action;

  /** The record that it is about, or the id of the edit to withdraw. */
  @RestForm
  @DefaultValue("")
  public String record = "";

  @RestForm
  @DefaultValue("")
  public String relation = "";

  @RestForm
  @DefaultValue("")
  public String to = "";

  /** A title or a note. */
  @RestForm
  @DefaultValue("")
  public String text = "";

  /** A claim's support, a line for each record. */
  @RestForm
  @DefaultValue("")
  public String names = "";

  @RestForm public List<String> ticked = List.of();

  @RestForm
  @DefaultValue("")
  public String by = "";

  @RestForm
  @DefaultValue("")
  public String reason = "";

  @RestForm
  @DefaultValue("")
  public String anyway = "";

  /** The query of the drawing to go back to, if the form was beside one. */
  @RestForm
  @DefaultValue("")
  public String back = "";

  public List<String> support() {
    return Stream.concat(names.lines(), ticked.stream()).distinct().toList();
  }

  public boolean isFor(String word) {
    return action != null && Enums.word(action).equals(word);
  }

  /** Itself, for the form that it came from. */
  public @Nullable EditForm ifFor(String word) {
    return isFor(word) ? this : null;
  }
}
