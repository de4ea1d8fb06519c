package dev.stemma.model;

import org.jspecify.annotations.Nullable;

/**
 * A failure as it may be logged: its classes and frames, without messages, which may quote records.
 */
public final class Unquoted extends RuntimeException {
  private static final int CAUSES_KEPT = 10;

  private Unquoted(String name, @Nullable Throwable cause) {
    super(name, cause);
  }

  public static Unquoted of(Throwable failure) {
    return of(failure, CAUSES_KEPT);
  }

  private static Unquoted of(Throwable failure, int causes) {
    Throwable cause = failure.getCause();
    var copy =
        new Unquoted(
            failure.getClass().getName(),
            cause == null || causes == 0 ? null : of(cause, causes - 1));
    copy.setStackTrace(failure.getStackTrace());
    return copy;
  }
}
