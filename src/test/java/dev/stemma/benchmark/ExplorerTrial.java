package dev.stemma.benchmark;

import static java.util.stream.Collectors.toCollection;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Mouse;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.WaitForSelectorState;
import dev.stemma.model.Ref;
import dev.stemma.testing.Browsers;
import dev.stemma.testing.PackagedStemma;
import dev.stemma.web.http.Url;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Record pages of the packaged server, in Chromium. The baseline is a page with no query. */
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
  private static final int WARM_UP = 20;
  private static final String TIME_A_STEP =
"""
async link => {
  const figure = link.closest('figure');
  const start = performance.now();
  link.click();
  do await new Promise(requestAnimationFrame); while (figure.ariaBusy === 'true');
  return performance.now() - start;
}\
""";

  private ExplorerTrial() {}

  static void run(Workloads workloads, List<String> shapes, Scorecard scorecard)
      throws IOException, InterruptedException {
    try (Playwright playwright = Browsers.playwright()) {
      Page page =
          Browsers.launch(playwright)
              .newPage(new Browser.NewPageOptions().setViewportSize(1440, 900));
      page.navigate(PackagedStemma.SERVER.link());
      for (String shape : shapes) {
        PackagedStemma.run("import", workloads.file(shape).toString());
        measure(shape, page, scorecard);
      }
      measureMatrix(workloads, page, scorecard);
      if (shapes.contains("star")) {
        String hub = "/snapshots/star/record?kind=evidence&id=ev-0000000";
        double small = slowFrame(page, hub);
        scorecard.latency(
            "1,000 cards: a frame while dragging",
            slowFrame(page, hub + "&down=evidence/ev-0000000".repeat(10)),
            "14 cards",
            small,
            50);
      }
    }
  }

  /** No page is asked for twice, since the server would remember much of it. */
  private static void measure(String shape, Page page, Scorecard scorecard) {
    List<String> addresses = sample(shape);
    addresses.subList(DRAWINGS, DRAWINGS + WARM_UP).forEach(address -> draw(page, address));
    double baseline =
        Trial.percentile95(
            DRAWINGS, request -> page.navigate(PackagedStemma.ADDRESS + "rules").status());
    List<Double> drawings = new ArrayList<>();
    List<Double> expansions = new ArrayList<>();
    for (String address : addresses.subList(0, DRAWINGS)) {
      drawings.add(millis(() -> draw(page, address)));
      expansions.add(expand(page));
    }
    scorecard.latency(
        shape + ": a record's page drawn",
        Trial.percentile95(drawings),
        "the rules page",
        baseline,
        1000);
    scorecard.latency(
        shape + ": an expansion", Trial.percentile95(expansions), "the rules page", baseline, 300);
    if (PackagedStemma.get("/api/v1/snapshots/" + shape + "/record?kind=evaluation&id=eval-0")
            .status()
        == 200) {
      String conclusion = "/snapshots/" + shape + "/record?kind=evaluation&id=eval-0";
      scorecard.latency(
          shape + ": the page of its one evaluation drawn",
          millis(() -> draw(page, conclusion)),
          "the rules page",
          baseline,
          1000);
      page.locator("[data-pending]")
          .waitFor(new Locator.WaitForOptions().setState(WaitForSelectorState.DETACHED));
    }
  }

  /** Opens a fold if there is one, and else expands the record. In milliseconds, from the click. */
  private static double expand(Page page) {
    Locator fold =
        page.locator(
            ".graph-sheet .fold[href*='selected=up'], .graph-sheet .fold[href*='selected=down']");
    if (fold.count() > 0) {
      fold.first().dispatchEvent("click");
      page.locator(".listed").waitFor();
    }
    return ((Number)
            page.locator(".graph-panel .button")
                .filter(new Locator.FilterOptions().setHasText(Pattern.compile("Draw |one step")))
                .evaluate(TIME_A_STEP))
        .doubleValue();
  }

  private static double millis(Runnable work) {
    long start = System.nanoTime();
    work.run();
    return (System.nanoTime() - start) / 1e6;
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
    page.locator(".graph-stage").scrollIntoViewIfNeeded();
    BoundingBox canvas = page.locator(".graph-stage").boundingBox();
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
