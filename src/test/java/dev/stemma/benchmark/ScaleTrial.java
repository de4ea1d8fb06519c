package dev.stemma.benchmark;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.stemma.testing.Answer;
import dev.stemma.testing.Draft;
import dev.stemma.testing.LaunchedServer;
import dev.stemma.util.Tasks;
import java.io.IOException;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.io.function.Uncheck;

/** Ten times the records, into and out of one packaged server with a capped heap, over HTTP. */
final class ScaleTrial {
  private static final String HEAP = "-Xmx4g";
  private static final String SNAPSHOTS = "/api/v1/snapshots/";
  private static final int OTHER_SNAPSHOTS = 20;
  private static final Duration POLL = Duration.ofMillis(250);

  private final LaunchedServer server;
  private final Path folder;
  private final Scorecard scorecard;

  /** {@code phases} has the seconds of each, in order. */
  private record Imported(String path, Map<String, Double> phases) {
    double seconds() {
      return phases.values().stream().mapToDouble(Double::doubleValue).sum();
    }
  }

  private ScaleTrial(LaunchedServer server, Path folder, Scorecard scorecard) {
    this.server = server;
    this.folder = folder;
    this.scorecard = scorecard;
  }

  static void run(Workloads workloads, int records, List<String> shapes, Scorecard scorecard)
      throws IOException {
    Path folder = Files.createTempDirectory("stemma-scale-");
    try (var server = new LaunchedServer(folder.resolve("data"), HEAP, "serve")) {
      var trial = new ScaleTrial(server, folder, scorecard);
      Imported warming = trial.upload(workloads.file("realistic"));
      trial.summarise(warming);
      trial.export(warming);
      trial.delete(warming.path());
      for (String shape : shapes) {
        try (var large = new Workloads(10 * records)) {
          trial.grow(shape, workloads.file(shape), large.file(shape));
        }
      }
    } finally {
      PathUtils.deleteDirectory(folder);
    }
  }

  private void grow(String shape, Path smallFile, Path largeFile) {
    Imported small = upload(smallFile);
    double smallSummary = summarise(small);
    double smallExport = export(small);
    double smallDeletion = delete(small.path());
    boolean isQueried = shape.equals("realistic");
    double intoEmpty = isQueried ? smallImportsIntoEmptyStore() : 0;

    Imported large = upload(largeFile);
    scorecard.growth(shape + ": import and audit", large.seconds(), small.seconds(), "s");
    scorecard.growth(shape + ": summary and exposure", summarise(large), smallSummary, "s");
    scorecard.remark(
        shape + ": its phases",
        large.phases().entrySet().stream()
            .map(phase -> "%s %.0f s".formatted(phase.getKey(), phase.getValue()))
            .collect(joining(", ")));
    if (isQueried) {
      scorecard.ratio(
          "twenty small imports into the full store",
          smallImports("other"),
          "into the empty one",
          intoEmpty,
          1);
      var requests = new RequestTrial(server, large.path(), scorecard);
      requests.atRest();
      CompletableFuture<Imported> importing =
          CompletableFuture.supplyAsync(() -> upload(smallFile), work -> new Thread(work).start());
      requests.during(importing);
      delete(Tasks.await(importing).path());
    }
    scorecard.remark(shape + ": export", export(large), "a tenth", smallExport);
    scorecard.remark(shape + ": deletion", delete(large.path()), "a tenth", smallDeletion);
  }

  private Imported upload(Path file) {
    Map<String, Double> phases = new LinkedHashMap<>();
    var content = Uncheck.get(() -> BodyPublishers.ofFile(file));
    long mark = System.nanoTime();
    Answer begun = server.upload("", Map.of("workload.json", content), "Prefer", "respond-async");
    assertThat(begun.status()).as(begun.body()).isEqualTo(202);
    String phase = "uploading";
    while (true) {
      JsonNode job = server.get(begun.header("Location")).json();
      long now = System.nanoTime();
      phases.merge(phase, (now - mark) / 1e9, Double::sum);
      mark = now;
      if (!job.path("state").asText().equals("running")) {
        assertThat(job.path("state").asText()).as(job.toString()).isEqualTo("done");
        return new Imported(SNAPSHOTS + job.path("snapshot").asText(), phases);
      }
      phase = job.path("phase").asText("reading");
      Tasks.pause(POLL);
    }
  }

  private double summarise(Imported snapshot) {
    return Trial.seconds(
        () ->
            Stream.of("/summary", "/exposure")
                .forEach(
                    route ->
                        assertThat(server.get(snapshot.path() + route).status()).isEqualTo(200)));
  }

  private double export(Imported snapshot) {
    Path file = folder.resolve("export");
    String path = snapshot.path() + "/export?format=canonical";
    double seconds =
        Trial.seconds(() -> assertThat(server.download(path, file).statusCode()).isEqualTo(200));
    Uncheck.run(() -> Files.delete(file));
    return seconds;
  }

  private double delete(String snapshot) {
    return Trial.seconds(
        () -> assertThat(server.send("DELETE", snapshot, "").status()).isEqualTo(204));
  }

  /** Of the second series, since the first warms the code. Both are deleted again. */
  private double smallImportsIntoEmptyStore() {
    double seconds = 0;
    for (String series : List.of("warming", "timed")) {
      seconds = smallImports(series);
      for (int number = 0; number < OTHER_SNAPSHOTS; number++) {
        delete(SNAPSHOTS + series + number);
      }
    }
    return seconds;
  }

  /** One more goes first, untimed: when a store has grown, Neo4j plans its queries anew. */
  private double smallImports(String series) {
    smallImport("first");
    delete(SNAPSHOTS + "first");
    return Trial.seconds(
        () -> IntStream.range(0, OTHER_SNAPSHOTS).forEach(number -> smallImport(series + number)));
  }

  private void smallImport(String name) {
    var content = BodyPublishers.ofString(Draft.file(Draft.evidence(name)));
    assertThat(server.upload("name=" + name, Map.of("small.json", content)).status())
        .isEqualTo(201);
  }
}
