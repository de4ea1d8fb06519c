package dev.stemma.format.input;

import dev.stemma.model.InputError;
import dev.stemma.model.InputRefusedException;
import dev.stemma.model.SourceLocation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Gathers the reasons to refuse an import, so that the user can mend them all in one go. */
public final class InputErrors {
  public static final int LIMIT = 100;

  private final List<InputError> found = new ArrayList<>();

  /**
   * Notes an input error. One past the limit ends the reading with a {@link InputRefusedException}.
   */
  public void add(InputError error) {
    if (found.size() == LIMIT) {
      throw refusal(true);
    }
    found.add(error);
  }

  public void add(SourceLocation place, String message) {
    add(new InputError(place, message));
  }

  public int count() {
    return found.size();
  }

  public Optional<InputError> first() {
    return found.stream().findFirst();
  }

  public void refuseIfAny() {
    if (!found.isEmpty()) {
      throw refusal(false);
    }
  }

  private InputRefusedException refusal(boolean truncated) {
    Comparator<SourceLocation> readingOrder =
        Comparator.comparing(SourceLocation::file)
            .thenComparingInt(SourceLocation::line)
            .thenComparingInt(SourceLocation::column);
    return new InputRefusedException(
        found.stream().sorted(Comparator.comparing(InputError::place, readingOrder)).toList(),
        truncated);
  }
}
