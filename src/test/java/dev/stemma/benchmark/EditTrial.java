package dev.stemma.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.options.LoadState;
import dev.stemma.testing.Browsers;
import dev.stemma.testing.PackagedStemma;
import dev.stemma.util.Json;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.collections4.ListUtils;
import org.apache.commons.io.function.Uncheck;

/** How long one more edit takes to show, after a thousand. */
final class EditTrial {
  private static final int EARLIER = 1000;
  private static final int MEASURED = 20;
  private static final String API = "/api/v1/snapshots/edited";

  /** From the press of the button until the new drawing is on the screen. */
  private static final String TIME_AN_EDIT =
      """
      async button => {
        const figure = button.closest('figure');
        const start = performance.now();
        button.click();
        do await new Promise(requestAnimationFrame); while (figure.ariaBusy === 'true');
        return performance.now() - start;
      }\
      """;

  private EditTrial() {}

  static void run(Path file, Scorecard scorecard) {
    long start = System.nanoTime();
    PackagedStemma.SERVER.upload(
        "name=edited", Map.of("edited.json", Uncheck.get(() -> BodyPublishers.ofFile(file))));
    double importing = (System.nanoTime() - start) / 1e6;
    List<String> evidence =
        PackagedStemma.get(API + "/records?kind=evidence&limit=" + EARLIER)
            .json()
            .path("items")
            .findValuesAsText("id");
    for (List<String> some : ListUtils.partition(evidence, 9)) {
      PackagedStemma.send(
          "POST",
          API + "/edits/claims",
          Json.write(
              Map.of(
                  "title",
                  "Claim over " + some.get(0),
                  "records",
                  some,
                  "anyway",
                  true,
                  "by",
                  "Benchmark",
                  "reason",
                  "Timing")));
    }
    String conclusion =
        PackagedStemma.get(API + "/conclusions?limit=1").json().at("/items/0/record/id").asText();
    try (Playwright playwright = Browsers.playwright()) {
      Page page = Browsers.launch(playwright).newPage();
      page.navigate(PackagedStemma.SERVER.link());
      page.navigate(
          PackagedStemma.ADDRESS + "snapshots/edited/record?kind=evaluation&id=" + conclusion);
      List<Double> times =
          IntStream.range(0, MEASURED)
              .mapToObj(number -> addSupport(page, "New witness " + number))
              .toList();
      scorecard.latency(
          "After 1,000 edits: one more in the drawing and the sentence",
          Trial.percentile95(times),
          "the import",
          importing,
          1000);
    }
  }

  private static double addSupport(Page page, String name) {
    String before = page.locator(".answer-sentence").innerText();
    page.getByText("Who says so…").click();
    Locator form = page.locator(".graph-panel details[open] form");
    Map.of("to", name, "by", "Benchmark", "reason", "Timing")
        .forEach((field, value) -> form.locator("[name=" + field + "]").fill(value));
    page.waitForLoadState(LoadState.NETWORKIDLE);
    double millis = ((Number) form.locator("button").evaluate(TIME_AN_EDIT)).doubleValue();
    assertThat(page.locator(".answer-sentence").innerText()).isNotEqualTo(before);
    return millis;
  }
}
