package dev.stemma.format;

import java.util.Map;

/**
 * A file, and the format that it was recognised as.
 *
 * @param companions files that mean nothing without it, by the rest of their names after the prefix
 *     that they were {@linkplain CandidateFile#beside found by}
 */
public record InputDocument(InputFile file, String format, Map<String, InputFile> companions) {
  public InputDocument(InputFile file, String format) {
    this(file, format, Map.of());
  }
}
