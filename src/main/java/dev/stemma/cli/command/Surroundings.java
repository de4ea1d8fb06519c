package dev.stemma.cli.command;

import dev.stemma.Stemma;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * What a command takes from whoever called it, who may be another process.
 *
 * @param workingFolder what its paths are relative to
 * @param served the user's data, where a server that has it open runs the command
 * @param afterwards takes the tidying up that the caller need not wait for. Null if the process is
 *     the command's own, and ends with it
 */
public record Surroundings(
    Map<String, String> environment,
    Path workingFolder,
    @Nullable Stemma served,
    @Nullable Executor afterwards) {
  public static Surroundings ofOwnProcess() {
    return new Surroundings(System.getenv(), Path.of(""), null, null);
  }

  /** Of a command in a process that goes on after it. */
  public static Surroundings of(Map<String, String> environment) {
    return new Surroundings(environment, Path.of(""), null, Runnable::run);
  }

  public boolean isOwnProcess() {
    return afterwards == null;
  }
}
