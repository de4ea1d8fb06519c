package dev.stemma.format;

import dev.stemma.format.input.InputFile;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongConsumer;

/**
 * A file, and the format that it was recognised as.
 *
 * @param companions files that mean nothing without it, by the rest of their names after the prefix
 *     that they were {@linkplain CandidateFile#beside found by}
 * @param tentative whether it may be something else. Among another family's files it is a stray
 * @param options the value of each {@link ReadingOption} that was chosen
 */
public record InputDocument(
    InputFile file,
    String format,
    Map<String, InputFile> companions,
    boolean tentative,
    Map<String, String> options) {
  public InputDocument(InputFile file, String format) {
    this(file, format, Map.of());
  }

  public InputDocument(InputFile file, String format, Map<String, InputFile> companions) {
    this(file, format, companions, false, Map.of());
  }

  public InputDocument tentatively(boolean isTentative) {
    return new InputDocument(file, format, companions, isTentative, options);
  }

  public InputDocument under(Map<String, String> chosen) {
    return new InputDocument(file, format, companions, tentative, chosen);
  }

  /** Empty unless the user has chosen it. */
  public Optional<String> valueOf(ReadingOption option) {
    return Optional.ofNullable(options.get(option.name()));
  }

  public InputDocument reportingTo(LongConsumer listener) {
    return new InputDocument(file.reportingTo(listener), format, companions, tentative, options);
  }
}
