package dev.stemma.cli.ingest;

import dev.stemma.ingest.ImportTempFiles;
import dev.stemma.util.Tasks;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Waits for files to be saved. It compares their times and sizes, since editors replace a file as
 * often as they write to it, and shared folders tell of no change at all.
 */
final class FileWatch {
  private static final Duration POLL = Duration.ofMillis(200);

  private final List<Path> paths;
  private Map<Path, List<Long>> seen;

  FileWatch(List<Path> paths) {
    this.paths = paths;
    seen = look();
  }

  /**
   * Returns once something has changed since it last did, and has then stayed the same for a
   * moment.
   */
  void awaitChange() {
    Map<Path, List<Long>> known = seen;
    Map<Path, List<Long>> before;
    do {
      Tasks.pause(POLL);
      before = seen;
      seen = look();
    } while (seen.equals(known) || !seen.equals(before));
  }

  private Map<Path, List<Long>> look() {
    Map<Path, List<Long>> state = new HashMap<>();
    for (Path path : paths) {
      try (Stream<Path> files = Files.walk(path, FileVisitOption.FOLLOW_LINKS)) {
        files
            .filter(
                file ->
                    Files.isRegularFile(file)
                        && !ImportTempFiles.isHiddenPath(path.relativize(file).toString()))
            .forEach(
                file ->
                    state.put(file, List.of(file.toFile().lastModified(), file.toFile().length())));
      } catch (IOException | UncheckedIOException e) {
        // It is not there just now, which is a state like any other.
      }
    }
    return state;
  }
}
