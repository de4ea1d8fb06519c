package dev.stemma.benchmark;

import dev.stemma.Stemma;
import dev.stemma.ingest.ImportFiles;
import dev.stemma.ingest.ImportOptions;
import dev.stemma.ingest.ImportTempFiles;
import dev.stemma.ingest.Importer;
import dev.stemma.ingest.Progress;
import dev.stemma.model.Snapshot;
import dev.stemma.model.StoreName;
import dev.stemma.util.Json;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/** Timed work on a database that is new for each trial. Starting and stopping it are not timed. */
final class Trial {
  private Trial() {}

  static double seconds(Runnable work) {
    System.gc();
    long start = System.nanoTime();
    work.run();
    return (System.nanoTime() - start) / 1e9;
  }

  static double timeImport(Path file) {
    try (Stemma stemma = Stemma.throwAway()) {
      return seconds(() -> importFile(stemma.importer(), file, ImportOptions.DEFAULTS));
    }
  }

  static double timeSuccessor(Path first, Path second) {
    try (Stemma stemma = Stemma.throwAway()) {
      Snapshot predecessor =
          importFile(
              stemma.importer(),
              first,
              new ImportOptions(null, new StoreName("benchmark"), null, null, false));
      return seconds(
          () ->
              importFile(
                  stemma.importer(),
                  second,
                  new ImportOptions(null, null, predecessor.id(), null, false)));
    }
  }

  static Snapshot importFile(Importer importer, Path file, ImportOptions options) {
    try (ImportTempFiles spool =
        ImportTempFiles.filledBy(
            empty -> {
              try (InputStream content = Files.newInputStream(file)) {
                empty.addFile(file.getFileName().toString(), content);
              }
            })) {
      return importer.importSnapshot(new ImportFiles(spool), options, Progress.SILENT).snapshot();
    }
  }

  /** In milliseconds, each answer's being turned into JSON included. */
  static double percentile95(int requests, IntFunction<Object> answering) {
    List<Double> millis = new ArrayList<>();
    for (int request = 0; request < requests; request++) {
      long start = System.nanoTime();
      Json.write(answering.apply(request));
      millis.add((System.nanoTime() - start) / 1e6);
    }
    return percentile95(millis);
  }

  static double percentile95(List<Double> times) {
    return times.stream().sorted().toList().get(times.size() * 95 / 100 - 1);
  }
}
