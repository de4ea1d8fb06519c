package dev.stemma.benchmark;

import static java.util.stream.Collectors.toCollection;

import com.microsoft.playwright.Mouse;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.options.BoundingBox;
import dev.stemma.model.Ref;
import dev.stemma.testing.Chromium;
import dev.stemma.testing.PackagedStemma;
import dev.stemma.web.http.Url;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * Record pages of the packaged server, over HTTP and in Chromium. The baseline is a page with no
 * query.
 */
final class ExplorerTrial {
  private static final int PAGES = 100;
  private static final int DRAWINGS = 20;
  private static final String DRAWN = "figure.graph[aria-busy=false]";
  private static final String RECORD_FRAMES =
      """
      () => {
        window.frameTimes = [];
        let last = performance.now();
        requestAnimationFrame(function tick() {
          frameTimes.push(-last + (last = performance.now()));
          requestAnimationFrame(tick);
        });
      }\
      """;
  private static final int DRAG_STEPS = 100;

  private ExplorerTrial() {}

  static void run(Workloads workloads, Scorecard scorecard)
      throws IOException, InterruptedException {
    try (Playwright playwright = Chromium.playwright()) {
      Page page = Chromium.launch(playwright).newPage();
      for (String shape : List.of("realistic", "star", "chain")) {
        PackagedStemma.run("import", workloads.file(shape).toString());
        List<String> addresses = sample(shape);
        IntFunction<Object> fetching =
            request -> PackagedStemma.get(addresses.get(request)).status();
        Trial.percentile95(PAGES, fetching);
        scorecard.latency(
            shape + ": record page",
            Trial.percentile95(PAGES, fetching),
            "the rules page",
            Trial.percentile95(PAGES, request -> PackagedStemma.get("/rules").status()),
            200);

        if (!shape.equals("realistic")) {
          String conclusion = "/snapshots/" + shape + "/record?kind=evaluation&id=eval-0";
          scorecard.latency(
              shape + ": the page of its one evaluation",
              Trial.percentile95(5, request -> PackagedStemma.get(conclusion).status()),
              "other record pages",
              Trial.percentile95(PAGES, fetching),
              200);
          scorecard.latency(
              shape + ": that page and its graph drawn",
              Trial.percentile95(5, request -> draw(page, conclusion)),
              "the rules page",
              Trial.percentile95(
                  5, request -> page.navigate(PackagedStemma.ADDRESS + "rules").status()),
              1000);
        }
        IntFunction<Object> drawing = request -> draw(page, addresses.get(request));
        Trial.percentile95(3, drawing);
        scorecard.latency(
            shape + ": page and graph drawn",
            Trial.percentile95(DRAWINGS, drawing),
            "the rules page",
            Trial.percentile95(
                DRAWINGS, request -> page.navigate(PackagedStemma.ADDRESS + "rules").status()),
            1000);
      }
      measureMatrix(workloads, page, scorecard);
      String hub = "/snapshots/star/record?kind=evidence&id=ev-0000000";
      double small = slowFrame(page, hub);
      scorecard.latency(
          "1,000 records: a frame while dragging",
          slowFrame(page, hub + "&down=evidence/ev-0000000".repeat(10)),
          "14 records",
          small,
          50);
    }
  }

  /** Records from all over the snapshot, of whatever kind. */
  private static List<String> sample(String snapshot) {
    String records = "/api/v1/snapshots/" + snapshot + "/records?limit=" + PAGES / 10 + "&offset=";
    int total = PackagedStemma.get(records + 0).json().path("total").asInt();
    List<String> addresses =
        IntStream.range(0, 10)
            .boxed()
            .flatMap(
                tenth ->
                    PackagedStemma.get(records + (total - PAGES / 10) / 9 * tenth)
                        .json()
                        .path("items")
                        .valueStream())
            .map(
                record ->
                    Url.of("/snapshots/" + snapshot + "/record")
                        .at(new Ref(record.path("kind").asText(), record.path("id").asText()))
                        .toString())
            .collect(toCollection(ArrayList::new));
    Collections.shuffle(addresses, new Random(1));
    return addresses;
  }

  private static String draw(Page page, String address) {
    page.navigate(PackagedStemma.ADDRESS.resolve(address).toString());
    page.locator(DRAWN).waitFor();
    return address;
  }

  private static double slowFrame(Page page, String address) {
    draw(page, address);
    page.locator(".graph-canvas").scrollIntoViewIfNeeded();
    BoundingBox canvas = page.locator(".graph-canvas").boundingBox();
    page.mouse().move(canvas.x + 10, canvas.y + canvas.height / 2);
    page.mouse().down();
    page.evaluate(RECORD_FRAMES);
    page.mouse()
        .move(
            canvas.x + 310,
            canvas.y + canvas.height / 3,
            new Mouse.MoveOptions().setSteps(DRAG_STEPS));
    List<?> times = (List<?>) page.evaluate("frameTimes");
    page.mouse().up();
    return times.stream()
        .mapToDouble(time -> ((Number) time).doubleValue())
        .sorted()
        .skip(times.size() * 95L / 100 - 1)
        .findFirst()
        .orElseThrow();
  }

  private static void measureMatrix(Workloads workloads, Page page, Scorecard scorecard)
      throws IOException, InterruptedException {
    PackagedStemma.run(
        "import", workloads.of(FormatWorkload.MATRIX, 5000).toString(), "--name", "matrix");
    for (String section : List.of("overlap", "record")) {
      String address =
          PackagedStemma.ADDRESS + "snapshots/matrix/" + section + "?kind=overview&id=overview";
      page.navigate(address);
      scorecard.latency(
          "100 reviews by 5,000 studies: the overview's " + section + " page shown",
          Trial.percentile95(5, request -> page.navigate(address).status()),
          "the rules page",
          Trial.percentile95(
              5, request -> page.navigate(PackagedStemma.ADDRESS + "rules").status()),
          2000);
    }
  }
}
