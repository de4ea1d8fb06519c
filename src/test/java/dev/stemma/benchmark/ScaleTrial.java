package dev.stemma.benchmark;

import static java.util.stream.Collectors.joining;

import dev.stemma.Stemma;
import dev.stemma.audit.Findings;
import dev.stemma.explore.Lineages;
import dev.stemma.ingest.ImportOptions;
import dev.stemma.ingest.Progress;
import dev.stemma.ingest.Spool;
import dev.stemma.ingest.Submission;
import dev.stemma.model.Json;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.model.Tasks;
import dev.stemma.model.Window;
import dev.stemma.snapshots.RecordFilter;
import dev.stemma.testing.Draft;
import dev.stemma.testing.Uploaded;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Ten times the records, in one heap, and requests to the store that then holds them. */
final class ScaleTrial {
  private static final int CLIENTS = 8;
  private static final int REQUESTS = 80;
  private static final int OTHER_SNAPSHOTS = 20;
  private static final Window PAGE = Window.first(200);

  private ScaleTrial() {}

  static void run(Workloads workloads, int records, List<String> shapes, Scorecard scorecard)
      throws IOException {
    Trial.timeImport(workloads.file("realistic"));
    for (String shape : shapes) {
      double tenth = Trial.timeImport(workloads.file(shape));
      try (var large = new Workloads(10 * records);
          Stemma stemma = Stemma.throwAway()) {
        Path file = large.file(shape);
        double inEmpty = smallImports(stemma, "empty");
        Map<Progress.Phase, Long> began = new ConcurrentSkipListMap<>();
        var imported = new AtomicReference<Snapshot>();
        double seconds =
            Trial.seconds(
                () ->
                    imported.set(
                        Trial.importFile(
                            stemma.importer(),
                            file,
                            ImportOptions.DEFAULTS,
                            (phase, done, total) -> began.putIfAbsent(phase, System.nanoTime()))));
        long end = System.nanoTime();
        scorecard.growth(shape + ": import and audit", seconds, tenth, "s");
        scorecard.remark(shape + ": its phases", phases(began, end));
        if (shape.equals("realistic")) {
          scorecard.ratio(
              "twenty small imports into the full store",
              smallImports(stemma, "full"),
              "into the empty one",
              inEmpty,
              1);
          requests(stemma, imported.get(), workloads.file(shape), scorecard);
        }
      }
    }
  }

  private static String phases(Map<Progress.Phase, Long> began, long end) {
    List<Long> times = Stream.concat(began.values().stream(), Stream.of(end)).toList();
    List<Progress.Phase> phases = List.copyOf(began.keySet());
    return IntStream.range(0, phases.size())
        .mapToObj(
            i ->
                "%s %d s"
                    .formatted(phases.get(i), Math.round((times.get(i + 1) - times.get(i)) / 1e9)))
        .collect(joining(", "));
  }

  /** The first of them plans the queries, and is not timed. */
  private static double smallImports(Stemma stemma, String series) {
    IntConsumer one =
        number -> {
          try (Spool spool =
              Uploaded.spool(Uploaded.texts(Draft.file(Draft.evidence(series + number))))) {
            stemma
                .importer()
                .importSnapshot(new Submission(spool), ImportOptions.DEFAULTS, Progress.SILENT);
          }
        };
    one.accept(OTHER_SNAPSHOTS);
    return Trial.seconds(() -> IntStream.range(0, OTHER_SNAPSHOTS).forEach(one));
  }

  private static void requests(
      Stemma stemma, Snapshot snapshot, Path another, Scorecard scorecard) {
    List<Ref> sample =
        stemma
            .search()
            .list(
                snapshot,
                RecordFilter.of("evidence", null),
                new Window(snapshot.records() / 3, REQUESTS))
            .items()
            .stream()
            .map(each -> each.summary().ref())
            .toList();
    Map<String, IntFunction<Object>> kinds = new LinkedHashMap<>();
    kinds.put("record", request -> stemma.records().get(snapshot, sample.get(request)));
    kinds.put(
        "lineage",
        request ->
            stemma
                .lineages()
                .lineage(snapshot, sample.get(request), Lineages.Depth.UNLIMITED, PAGE.limit()));
    kinds.put(
        "findings",
        request ->
            stemma
                .findings()
                .list(snapshot, Findings.Filter.NONE, new Window(100L * request, PAGE.limit())));
    kinds.put(
        "search",
        request ->
            stemma
                .search()
                .list(
                    snapshot,
                    new RecordFilter(
                        null,
                        null,
                        sample.get(request).id(),
                        null,
                        null,
                        null,
                        RecordFilter.Sort.ID),
                    PAGE));

    kinds.forEach(
        (kind, request) -> {
          percentile95(CLIENTS, request);

          scorecard.latency(
              kind + ", 8 clients",
              percentile95(CLIENTS, request),
              "one client",
              percentile95(1, request),
              100);
        });
    CompletableFuture<?> importing =
        CompletableFuture.runAsync(
            () -> Trial.importFile(stemma.importer(), another, ImportOptions.DEFAULTS),
            work -> new Thread(work).start());
    kinds.forEach(
        (kind, request) ->
            scorecard.remark(
                kind + " during an import, 95th percentile",
                "%,.0f ms".formatted(percentile95(CLIENTS, request))));
    importing.join();
  }

  private static double percentile95(int clients, IntFunction<Object> answering) {
    ExecutorService pool = Executors.newFixedThreadPool(clients);
    try {
      List<Future<Long>> times =
          IntStream.range(0, REQUESTS)
              .mapToObj(
                  request ->
                      pool.submit(
                          () -> {
                            long start = System.nanoTime();
                            Json.write(answering.apply(request));
                            return System.nanoTime() - start;
                          }))
              .toList();
      return times.stream().map(Tasks::await).sorted().toList().get(REQUESTS * 95 / 100 - 1) / 1e6;
    } finally {
      pool.shutdown();
    }
  }
}
