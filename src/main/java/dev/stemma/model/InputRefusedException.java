package dev.stemma.model;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.stemma.util.Problem;
import dev.stemma.util.TextUtils;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiFunction;

/** The input cannot be read as records, so nothing was stored. */
public final class InputRefusedException extends Problem {
  private final transient List<InputError> errors;
  private final boolean truncated;

  /** {@code truncated} says that reading stopped at the limit, with more input errors to come. */
  public InputRefusedException(List<InputError> errors, boolean truncated) {
    super(
        Reason.REFUSED,
        "The input was refused for %s%s. Nothing was stored."
            .formatted(
                truncated ? "more than " : "", TextUtils.count(errors.size(), "input error")));
    this.errors = List.copyOf(errors);
    this.truncated = truncated;
  }

  public static InputRefusedException of(String file, String message) {
    return new InputRefusedException(
        List.of(new InputError(SourceLocation.startOf(file), message)), false);
  }

  public List<InputError> errors() {
    return errors;
  }

  /** The same refusal, with each file's input errors passed through {@code change}. */
  public InputRefusedException mapByFile(
      BiFunction<String, List<InputError>, List<InputError>> change) {
    List<InputError> changed = new ArrayList<>();
    errors.stream()
        .collect(groupingBy(error -> error.place().file(), LinkedHashMap::new, toList()))
        .forEach((file, inFile) -> changed.addAll(change.apply(file, inFile)));
    return new InputRefusedException(changed, truncated);
  }

  @Override
  protected Map<String, Object> extensions() {
    return new TreeMap<>(Map.of("errors", errors, "truncated", truncated));
  }
}
