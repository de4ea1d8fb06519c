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
import org.apache.commons.collections4.ListUtils;

/** Imports, the summary and exposure against the last release, each in its own packaged server. */
final class SupportTrial {
  private static final String HEAP = "-Xmx2g";
  private static final int MEMBERS = 5000;

  private static final String LEAKS = "leaks";

  private record Times(Map<String, Double> imports, Map<String, Double> firstAnswers) {}

  private SupportTrial() {}

  static void run(Workloads workloads, List<String> shapes, Scorecard scorecard)
      throws IOException {
    Times before = measure(Release.launcher(), workloads, shapes);
    Times now = measure(Path.of("./stemma"), workloads, shapes);
    for (String shape : ListUtils.union(shapes, List.of(LEAKS))) {
      scorecard.ratio(
          shape + ": import and first summary",
          now.imports().get(shape),
          "the last release",
          before.imports().get(shape),
          Scorecard.NOISE);
      scorecard.ratio(
          shape + ": exposure, after a restart",
          now.firstAnswers().get(shape),
          "the last release",
          before.firstAnswers().get(shape),
          Scorecard.NOISE);
    }
    wideConclusions(scorecard);
  }

  /** One chain without subjects, which ends in one subject's record and bears those of twenty. */
  private static Map<String, BodyPublisher> leakingChain(int records) {
    var links = new StringJoiner("\n").add("from,to");
    var items = new StringJoiner("\n").add("id,subject").add("c0,s0");
    for (int i = 1; i < records * 10 / 11; i++) {
      links.add("c" + i + ",c" + (i - 1));
      if (i % 10 == 0) {
        links.add("a" + i + ",c" + i);
        items.add("a" + i + ",s" + (i % 1000 == 0 ? 1 + i / 1000 % 19 : 0));
      }
    }
    return Map.of(
        "links.csv",
        BodyPublishers.ofString(links.toString()),
        "items.csv",
        BodyPublishers.ofString(items.toString()));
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
  private static Times measure(Path launcher, Workloads workloads, List<String> shapes)
      throws IOException {
    var times = new Times(new HashMap<>(), new HashMap<>());
    List<String> names =
        Stream.of(List.of("warming"), shapes, List.of(LEAKS)).flatMap(List::stream).toList();
    try (var folder = new TempDirectory("benchmark")) {
      Path data = folder.path().resolve("data");
      try (var server = new LaunchedServer(launcher, data, HEAP, "serve")) {
        for (String name : names) {
          Map<String, BodyPublisher> files =
              name.equals(LEAKS)
                  ? leakingChain(workloads.records())
                  : Map.of(
                      name,
                      BodyPublishers.ofFile(
                          workloads.file(shapes.contains(name) ? name : shapes.get(0))));
          times
              .imports()
              .put(
                  name,
                  Trial.seconds(() -> upload(server, name, files))
                      + seconds(server, name, "summary"));
        }
      }
      try (var server = new LaunchedServer(launcher, data, HEAP, "serve")) {
        names.forEach(name -> times.firstAnswers().put(name, seconds(server, name, "exposure")));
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
            upload(server, name, Map.of(name, BodyPublishers.ofString(rows.toString())));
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

  private static void upload(LaunchedServer server, String name, Map<String, BodyPublisher> files) {
    assertThat(server.upload("name=" + name, files).status()).isEqualTo(201);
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
