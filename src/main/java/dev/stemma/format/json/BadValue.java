package dev.stemma.format.json;

import static java.util.Objects.requireNonNull;

import dev.stemma.model.Place;
import org.jspecify.annotations.Nullable;

/** A value breaks its shape. The message says how, and what to try. */
public final class BadValue extends Exception {
  private final @Nullable String key;

  public BadValue(String message) {
    this(null, message);
  }

  /** For an object, of which the value under {@code key} is to blame. */
  public BadValue(@Nullable String key, String message) {
    super(message, null, false, false);
    this.key = key;
  }

  Place locate(Place value) {
    return key == null ? value : value.child(key);
  }

  @Override
  public String getMessage() {
    return requireNonNull(super.getMessage());
  }
}
