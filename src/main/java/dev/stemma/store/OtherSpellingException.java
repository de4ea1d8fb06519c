package dev.stemma.store;

import dev.stemma.util.Problem;
import dev.stemma.util.UserText;

/** No record has this id, but one is also written so. A request for it can be sent on. */
public final class OtherSpellingException extends Problem {
  private final String spelling;
  private final String id;

  OtherSpellingException(String spelling, String id) {
    super(
        Reason.NOT_FOUND,
        "%s is another spelling of %s. Use that id."
            .formatted(UserText.quote(spelling), UserText.quote(id)));
    this.spelling = spelling;
    this.id = id;
  }

  public String spelling() {
    return spelling;
  }

  public String id() {
    return id;
  }
}
