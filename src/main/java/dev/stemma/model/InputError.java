package dev.stemma.model;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import org.jspecify.annotations.Nullable;

/** One reason why a file cannot be read as records. The message says what to try. */
public record InputError(
    @JsonUnwrapped SourceLocation place, String message, @Nullable Excerpt excerpt) {
  /**
   * Part of the offending line, split where the input error begins. It has no control characters.
   */
  public record Excerpt(String before, String from) {}

  public InputError(SourceLocation place, String message) {
    this(place, message, null);
  }
}
