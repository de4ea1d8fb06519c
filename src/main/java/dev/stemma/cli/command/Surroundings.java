package dev.stemma.cli.command;

import dev.stemma.Stemma;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What a command takes from whoever called it, who may be another process.
 *
 * @param workingFolder what its paths are relative to
 * @param warm a Stemma that outlives the command, for an audit to use
 */
public record Surroundings(
    Map<String, String> environment, Path workingFolder, @Nullable Supplier<Stemma> warm) {
  /** Of a command in its own process. */
  public static Surroundings of(Map<String, String> environment) {
    return new Surroundings(environment, Path.of(""), null);
  }
}
