package dev.stemma.support;

import dev.stemma.util.Problem;
import java.util.List;
import java.util.Map;

/** An edit was not saved, since it has warnings that its author has not yet seen. */
public final class UnconfirmedEditException extends Problem {
  private final List<String> warnings;

  UnconfirmedEditException(List<String> warnings) {
    super(
        Reason.REFUSED,
        String.join(" ", warnings) + " Nothing was saved. If it is right, save it `anyway`.");
    this.warnings = warnings;
  }

  @Override
  protected Map<String, Object> extensions() {
    return Map.of("warnings", warnings);
  }
}
