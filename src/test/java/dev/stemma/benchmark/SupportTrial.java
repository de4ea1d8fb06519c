package dev.stemma.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stemma.support.SupportGraph;
import dev.stemma.support.SyntheticSupport;
import dev.stemma.testing.LaunchedServer;
import dev.stemma.util.TempDirectory;
import java.io.IOException;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.StringJoiner;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Imports, the summary and exposure against release 1, each in its own packaged server. */
final class SupportTrial {
  private static final String HEAP = "-Xmx2g";
  private static final int MEMBERS = 5000;

  private record Times(Map<String, Double> imports, Map<String, Double> firstAnswers) {}

  private SupportTrial() {}

  static void run(Workloads workloads, List<String> shapes, Scorecard scorecard)
      throws IOException {
    Times before = measure(Release.launcher(), workloads, shapes, "double-counts");
    Times now = measure(Path.of("./stemma"), workloads, shapes, "summary", "exposure");
    for (String shape : shapes) {
      scorecard.ratio(
          shape + ": import",
          now.imports().get(shape),
          "release 1",
          before.imports().get(shape),
          1.1);
    }
    for (String shape : shapes) {
      scorecard.ratio(
          shape + ": summary and exposure, after a restart",
          now.firstAnswers().get(shape),
          "release 1's first workbench request",
          before.firstAnswers().get(shape),
          1);
    }
    wideConclusions(scorecard);
  }

  /** The work on support alone, in this process, at ten times the records. */
  static void growth(int records, List<String> shapes, Scorecard scorecard) {
    for (String shape : shapes) {
      IntToDoubleFunction seconds =
          size -> {
            SupportGraph graph = SyntheticSupport.of(shape, size);
            return Trial.seconds(() -> SyntheticSupport.analyse(graph));
          };
      // The quicker of two, since the first also warms the code.
      double small = Math.min(seconds.applyAsDouble(records), seconds.applyAsDouble(records));
      scorecard.growth(
          shape + ": findings, summary and exposure in memory",
          seconds.applyAsDouble(10 * records),
          small,
          "s");
    }
  }

  /** In each server, a copy of the first shape goes first and is not counted. */
  private static Times measure(
      Path launcher, Workloads workloads, List<String> shapes, String... routes)
      throws IOException {
    var times = new Times(new HashMap<>(), new HashMap<>());
    List<String> names = Stream.concat(Stream.of("warming"), shapes.stream()).toList();
    try (var folder = new TempDirectory("benchmark")) {
      Path data = folder.path().resolve("data");
      try (var server = new LaunchedServer(launcher, data, HEAP, "serve")) {
        for (String name : names) {
          var file =
              BodyPublishers.ofFile(workloads.file(shapes.contains(name) ? name : shapes.get(0)));
          times.imports().put(name, Trial.seconds(() -> upload(server, name, file)));
        }
      }
      try (var server = new LaunchedServer(launcher, data, HEAP, "serve")) {
        names.forEach(name -> times.firstAnswers().put(name, seconds(server, name, routes)));
      }
    }
    return times;
  }

  private static void wideConclusions(Scorecard scorecard) throws IOException {
    var random = new Random(1);
    Map<String, IntFunction<IntStream>> sources = new LinkedHashMap<>();
    sources.put("warming", member -> random.ints(3, 0, MEMBERS));
    sources.put("copies of one source", member -> IntStream.of(0));
    sources.put(
        "each sharing with the next", member -> IntStream.of(member, (member + 1) % MEMBERS));
    sources.put("each with 3 of 5,000 sources", member -> random.ints(3, 0, MEMBERS));
    try (var folder = new TempDirectory("benchmark");
        var server = new LaunchedServer(folder.path().resolve("data"), HEAP, "serve")) {
      sources.forEach(
          (shape, ofMember) -> {
            var rows = new StringJoiner("\n").add("from,relation,to");
            for (int member = 0; member < MEMBERS; member++) {
              String name = "m" + member;
              rows.add("claim,supported by," + name);
              ofMember.apply(member).forEach(source -> rows.add(name + ",cites,s" + source));
            }
            String name = "wide" + shape.length();
            upload(server, name, BodyPublishers.ofString(rows.toString()));
            double answer = seconds(server, name, "shared-origins?kind=item&id=claim");
            if (!shape.equals("warming")) {
              scorecard.limit(
                  "5,000 members, " + shape,
                  answer,
                  "its record",
                  seconds(server, name, "record?kind=item&id=claim"),
                  1);
            }
          });
    }
  }

  private static void upload(LaunchedServer server, String name, BodyPublisher content) {
    assertThat(server.upload("name=" + name, Map.of(name, content)).status()).isEqualTo(201);
  }

  private static double seconds(LaunchedServer server, String snapshot, String... routes) {
    return Trial.seconds(
        () ->
            Stream.of(routes)
                .forEach(
                    route ->
                        assertThat(
                                server.get("/api/v1/snapshots/" + snapshot + "/" + route).status())
                            .isEqualTo(200)));
  }
}
