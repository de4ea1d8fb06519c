package dev.stemma.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The last release, which is the baseline. */
final class Release {
  private static final String COMMIT = "ccc7e07e6d77238581ab2ca6e66f8068c189d998";

  private Release() {}

  /** Unpacks it from the history once. Its launcher builds it on first use. */
  static Path launcher() throws IOException {
    Path home = Path.of(System.getProperty("java.io.tmpdir"), "stemma-" + COMMIT.substring(0, 12));
    if (!Files.exists(home.resolve("stemma"))) {
      List<Process> steps =
          ProcessBuilder.startPipeline(
              List.of(
                  new ProcessBuilder("git", "archive", COMMIT),
                  new ProcessBuilder("tar", "-x", "-C", Files.createDirectories(home).toString())));
      if (steps.stream().anyMatch(step -> step.onExit().join().exitValue() != 0)) {
        throw new IOException("Could not unpack the last release. Is this a shallow clone?");
      }
    }
    return home.resolve("stemma");
  }
}
