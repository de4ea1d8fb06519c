package dev.stemma.util;

import org.jspecify.annotations.Nullable;

/**
 * A failure as it may be logged: its classes and frames, without messages, which may quote records.
 */
public final class RedactedException extends RuntimeException {
  private static final int CAUSES_KEPT = 10;

  private RedactedException(String name, @Nullable Throwable cause) {
    super(name, cause);
  }

  public static RedactedException of(Throwable failure) {
    return of(failure, CAUSES_KEPT);
  }

  private static RedactedException of(Throwable failure, int causes) {
    Throwable cause = failure.getCause();
    var copy =
        new RedactedException(
            failure.getClass().getName(),
            cause == null || causes == 0 ? null : of(cause, causes - 1));
    copy.setStackTrace(failure.getStackTrace());
    return copy;
  }
}
