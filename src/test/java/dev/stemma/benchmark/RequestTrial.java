package dev.stemma.benchmark;

import static dev.stemma.benchmark.Trial.percentile95;
import static org.assertj.core.api.Assertions.assertThat;

import dev.stemma.testing.LaunchedServer;
import dev.stemma.util.Tasks;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * Requests to a large snapshot, from clients that each send the next as soon as one is answered.
 */
final class RequestTrial {
  private static final int CLIENTS = 8;
  private static final int REQUESTS = 400;
  private static final int WARMING_ROUNDS = 3;
  private static final int ITEMS = 200;
  private static final int TARGET_MILLIS = 100;

  private final LaunchedServer server;
  private final Scorecard scorecard;
  private final Map<String, IntFunction<String>> paths = new LinkedHashMap<>();
  private final Map<String, Double> atRest = new LinkedHashMap<>();

  RequestTrial(LaunchedServer server, String snapshot, Scorecard scorecard) {
    this.server = server;
    this.scorecard = scorecard;
    long records = total(snapshot + "/records?kind=evaluation");
    long findings = total(snapshot + "/findings?");
    List<String> ids =
        IntStream.range(0, REQUESTS / 10)
            .mapToObj(
                run ->
                    server.get(
                        "%s/records?kind=evaluation&limit=10&offset=%d"
                            .formatted(snapshot, records * run * 10 / REQUESTS)))
            .flatMap(page -> page.json().path("items").findValuesAsText("id").stream())
            .toList();
    String limit = "&limit=" + ITEMS;
    paths.put("record", i -> snapshot + "/record?kind=evaluation&id=" + ids.get(i));
    paths.put("lineage", i -> snapshot + "/lineage?kind=evaluation&id=" + ids.get(i) + limit);
    paths.put("findings", i -> snapshot + "/findings?offset=" + findings * i / REQUESTS + limit);
    paths.put("search", i -> snapshot + "/records?q=" + ids.get(i) + limit);
  }

  private long total(String list) {
    return server.get(list + "&limit=1").json().path("total").asLong();
  }

  void atRest() {
    paths.forEach(
        (sort, path) -> {
          for (int round = 0; round < WARMING_ROUNDS; round++) {
            millis(CLIENTS, REQUESTS, path);
          }
          atRest.put(sort, percentile95(millis(CLIENTS, REQUESTS, path)));
          scorecard.latency(
              sort + ", 8 clients",
              atRest.get(sort),
              "one client",
              percentile95(millis(1, REQUESTS, path)),
              TARGET_MILLIS);
        });
  }

  /** The sorts take turns until the work ends. They have no target then but to be answered. */
  void during(Future<?> work) {
    Map<String, List<Double>> times = new LinkedHashMap<>();
    do {
      paths.forEach(
          (sort, path) ->
              times
                  .computeIfAbsent(sort, key -> new ArrayList<>())
                  .addAll(millis(CLIENTS, REQUESTS / 5, path)));
    } while (!work.isDone());
    times.forEach(
        (sort, millis) ->
            scorecard.slowdown(sort + " during an import", percentile95(millis), atRest.get(sort)));
  }

  private List<Double> millis(int clients, int requests, IntFunction<String> path) {
    ExecutorService pool = Executors.newFixedThreadPool(clients);
    try {
      List<Future<Double>> times =
          IntStream.range(0, requests)
              .mapToObj(request -> pool.submit(() -> millis(path.apply(request))))
              .toList();
      return times.stream().map(Tasks::await).toList();
    } finally {
      pool.shutdown();
    }
  }

  private double millis(String path) {
    long start = System.nanoTime();
    int status = server.get(path).status();
    double millis = (System.nanoTime() - start) / 1e6;
    assertThat(status).as(path).isEqualTo(200);
    return millis;
  }
}
