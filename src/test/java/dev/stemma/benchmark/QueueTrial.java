package dev.stemma.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.stemma.testing.Answer;
import dev.stemma.testing.LaunchedServer;
import dev.stemma.util.Json;
import dev.stemma.util.Tasks;
import dev.stemma.util.TempDirectory;
import dev.stemma.util.UserText;
import java.io.IOException;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.apache.commons.lang3.StringUtils;

/** The queue of findings, marking and search, on a large snapshot in a packaged server. */
final class QueueTrial {
  private static final int REQUESTS = 100;
  private static final String SNAPSHOT = "/api/v1/snapshots/large";
  private static final String HEAP = "-Xmx4g";
  private static final Duration READING_THE_OVERVIEW = Duration.ofMinutes(1);

  private QueueTrial() {}

  private record First(double filter, double search) {}

  static void run(Path file, Scorecard scorecard) throws IOException {
    First before;
    try (var folder = new TempDirectory("benchmark");
        var server = new LaunchedServer(Release.launcher(), folder.path(), HEAP, "serve")) {
      before = importAndAsk(server, file, scorecard);
    }
    try (var folder = new TempDirectory("benchmark");
        var server = new LaunchedServer(folder.path(), HEAP, "serve")) {
      First now = importAndAsk(server, file, scorecard);
      scorecard.ratio(
          "the first filtered page", now.filter(), "the last release", before.filter(), 0.2);
      scorecard.ratio("the first search", now.search(), "the last release", before.search(), 0.2);

      List<String> keys = get(server, "/findings?limit=1000").path("items").findValuesAsText("key");
      double one = Trial.seconds(() -> accept(server, keys.subList(0, 1)));
      scorecard.limit(
          "marking 1,000 findings",
          Trial.seconds(() -> accept(server, keys)),
          "marking one",
          one,
          2);

      List<JsonNode> records =
          get(server, "/records?kind=evidence&limit=" + REQUESTS)
              .path("items")
              .valueStream()
              .toList();
      IntFunction<String> words =
          i ->
              UserText.percentEncoded(
                  records.get(i).path("id").asText()
                      + " "
                      + StringUtils.substringBefore(records.get(i).path("title").asText(), " "));
      scorecard.latency(
          "a filtered page of findings",
          millis(i -> get(server, "/findings?triage=open&severity=warning&q=support+" + i)),
          "an unfiltered one",
          millis(i -> get(server, "/findings?offset=" + i)),
          200);
      scorecard.latency(
          "the queue as a page",
          millis(i -> server.get("/snapshots/large/findings?triage=open&offset=" + i).status()),
          "the rules page",
          millis(i -> server.get("/rules").status()),
          200);
      scorecard.latency(
          "a search for two words",
          millis(i -> get(server, "/records?q=" + words.apply(i))),
          "one record",
          millis(
              i -> get(server, "/record?kind=evidence&id=" + records.get(i).path("id").asText())),
          200);
    }
  }

  private static First importAndAsk(LaunchedServer server, Path file, Scorecard scorecard)
      throws IOException {
    var files = Map.of("large.json", BodyPublishers.ofFile(file));
    double importing =
        Trial.seconds(() -> assertThat(server.upload("name=large", files).status()).isEqualTo(201));
    scorecard.remark("the import", "%.0f s".formatted(importing));
    Tasks.pause(READING_THE_OVERVIEW);
    return new First(
        Trial.seconds(() -> get(server, "/findings?triage=open")),
        Trial.seconds(() -> get(server, "/records?q=first")));
  }

  private static JsonNode get(LaunchedServer server, String route) {
    Answer answer = server.get(SNAPSHOT + route);
    assertThat(answer.status()).as(answer.body()).isEqualTo(200);
    return answer.json();
  }

  private static void accept(LaunchedServer server, List<String> keys) {
    String marks =
        Json.write(
            Map.of(
                "keys", keys, "status", "accepted", "by", "ida", "reason", "For " + keys.size()));
    assertThat(server.send("POST", SNAPSHOT + "/triage", marks).status()).isEqualTo(201);
  }

  /** Of the second round, since the first warms the code. */
  private static double millis(IntFunction<Object> request) {
    Trial.percentile95(REQUESTS, request);
    return Trial.percentile95(REQUESTS, request);
  }
}
