package dev.stemma.format.json;

import static java.util.Objects.requireNonNull;

import dev.stemma.model.SourceLocation;
import org.jspecify.annotations.Nullable;

/** A value breaks its shape. The message says how, and what to try. */
public final class InvalidValueException extends Exception {
  private final @Nullable String key;

  public InvalidValueException(String message) {
    this(null, message);
  }

  /** For an object, of which the value under {@code key} is to blame. */
  public InvalidValueException(@Nullable String key, String message) {
    super(message, null, false, false);
    this.key = key;
  }

  SourceLocation locate(SourceLocation value) {
    return key == null ? value : value.child(key);
  }

  @Override
  public String getMessage() {
    return requireNonNull(super.getMessage());
  }
}
