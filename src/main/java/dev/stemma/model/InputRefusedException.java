package dev.stemma.model;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import com.fasterxml.jackson.databind.JsonNode;
import dev.stemma.util.English;
import dev.stemma.util.Problem;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** The input cannot be read as records, so nothing was stored. */
public final class InputRefusedException extends Problem {
  private final transient List<InputError> errors;
  private final boolean truncated;
  private final transient @Nullable JsonNode mapping;

  /** {@code truncated} says that reading stopped at the limit, with more input errors to come. */
  public InputRefusedException(List<InputError> errors, boolean truncated) {
    this(
        "The input was refused for %s%s. Nothing was stored."
            .formatted(truncated ? "more than " : "", English.count(errors.size(), "input error")),
        errors,
        truncated,
        null);
  }

  private InputRefusedException(
      String message, List<InputError> errors, boolean truncated, @Nullable JsonNode mapping) {
    super(Reason.REFUSED, message);
    this.errors = List.copyOf(errors);
    this.truncated = truncated;
    this.mapping = mapping;
  }

  public static InputRefusedException of(String file, String message) {
    return of(new InputError(SourceLocation.startOf(file), message));
  }

  public static InputRefusedException of(InputError error) {
    return new InputRefusedException(List.of(error), false);
  }

  /** The files can be read in several ways, and {@code mapping} proposes one. */
  public static InputRefusedException asking(List<InputError> questions, JsonNode mapping) {
    return new InputRefusedException(
        "How to read the input leaves %s open, so nothing was stored. Answer on the start page, or in a mapping: `stemma preview --write-mapping` proposes one."
            .formatted(English.count(questions.size(), "question")),
        questions,
        false,
        mapping);
  }

  public List<InputError> errors() {
    return errors;
  }

  public @Nullable JsonNode mapping() {
    return mapping;
  }

  /** The same refusal, with each file's input errors passed through {@code change}. */
  public InputRefusedException mapByFile(
      BiFunction<String, List<InputError>, List<InputError>> change) {
    List<InputError> changed = new ArrayList<>();
    errors.stream()
        .collect(groupingBy(error -> error.place().file(), LinkedHashMap::new, toList()))
        .forEach((file, inFile) -> changed.addAll(change.apply(file, inFile)));
    return new InputRefusedException(getMessage(), changed, truncated, mapping);
  }

  @Override
  protected Map<String, Object> extensions() {
    Map<String, Object> members = new TreeMap<>(Map.of("errors", errors, "truncated", truncated));
    if (mapping != null) {
      members.put("mapping", mapping);
    }
    return members;
  }
}
