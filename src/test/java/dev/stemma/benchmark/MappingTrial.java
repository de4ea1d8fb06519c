package dev.stemma.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.stemma.Stemma;
import dev.stemma.format.input.InputErrors;
import dev.stemma.ingest.ImportFiles;
import dev.stemma.ingest.ImportOptions;
import dev.stemma.ingest.ImportTempFiles;
import dev.stemma.ingest.Progress;
import dev.stemma.testing.Uploaded;
import dev.stemma.util.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Previews, imports under a mapping, and the memory that JSON takes. */
final class MappingTrial {
  private MappingTrial() {}

  static void run(Workloads workloads, int records, Scorecard scorecard) throws IOException {
    byte[] recognised = Files.readAllBytes(workloads.of(FormatWorkload.LINKS, records));
    byte[] odd =
        new String(recognised, UTF_8)
            .replaceFirst("from", "who")
            .replaceFirst("\\bto\\b", "whom")
            .getBytes(UTF_8);
    byte[] mapping =
        "{\"tables\": [{\"as\": \"links\", \"from\": \"who\", \"relation\": \"relation\", \"to\": \"whom\"}]}"
            .getBytes(UTF_8);
    WorkbookTrial.run(records, scorecard);
    double plain = best(() -> timeImport(Map.of("links.csv", recognised)));
    scorecard.ratio(
        "import under a mapping",
        best(() -> timeImport(Map.of("links.csv", odd, "stemma-mapping.json", mapping))),
        "the same rows, recognised",
        plain,
        1.2);
    scorecard.remark(
        "JSON Lines, live heap",
        "%.0f MB; with 1,000 more characters in each row, %.0f MB"
            .formatted(megabytes(records, 0), megabytes(records, 1000)));
  }

  private static double best(DoubleSupplier seconds) {
    return DoubleStream.generate(seconds).limit(3).min().orElseThrow();
  }

  private static double timeImport(Map<String, byte[]> contents) {
    try (Stemma stemma = Stemma.throwAway()) {
      return with(
          contents,
          files ->
              stemma.importer().importSnapshot(files, ImportOptions.DEFAULTS, Progress.SILENT));
    }
  }

  private static double with(Map<String, byte[]> contents, Consumer<ImportFiles> work) {
    return Trial.seconds(
        () -> {
          try (ImportTempFiles spool = Uploaded.spool(contents)) {
            work.accept(new ImportFiles(spool));
          }
        });
  }

  private static double megabytes(int records, int padding) {
    try (ImportTempFiles spool =
        Uploaded.spool(
            Map.of(
                "rows.jsonl",
                IntStream.range(0, records)
                    .mapToObj(
                        row ->
                            Json.write(
                                Map.of(
                                    "id",
                                    "p" + row,
                                    "parents",
                                    List.of("p" + row / 3),
                                    "text",
                                    "x".repeat(padding))))
                    .collect(joining("\n"))
                    .getBytes(UTF_8)))) {
      return ReaderTrial.megabytes(
          sink -> new ImportFiles(spool).read(sink, new InputErrors(), Progress.SILENT), records);
    }
  }
}
