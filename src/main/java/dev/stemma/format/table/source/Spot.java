package dev.stemma.format.table.source;

import dev.stemma.model.InputError;
import dev.stemma.model.SourceLocation;

/** Where in a source a question arises. */
public interface Spot {
  SourceLocation place();

  /** How a message about it begins. */
  String name();

  default InputError error(String message) {
    return new InputError(place(), name() + ": " + message);
  }
}
