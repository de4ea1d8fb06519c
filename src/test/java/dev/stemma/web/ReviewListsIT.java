package dev.stemma.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.stemma.testing.Lists.ris;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.microsoft.playwright.options.FilePayload;
import dev.stemma.testing.BrowserTest;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

/** Follows docs/guides/from-reference-lists.md. */
class ReviewListsIT extends BrowserTest {
  @Test
  void fromThreeListsToTheHeatmapAndTheMethodsParagraph() {
    page.navigate("/");
    page.locator("input[name=file]")
        .setInputFiles(
            Stream.of("Aspen 2019", "Beech 2021", "Cedar 2023")
                .map(name -> Path.of("examples/walking-reviews", name + ".ris"))
                .toArray(Path[]::new));
    button("Preview first").click();
    assertThat(page.locator(".preview")).containsText("7 entries: 7 read");
    button("Import it this way").click();
    assertThat(page.locator("main")).containsText("1 is marked as retracted");

    link("Overlap and heatmap").click();
    assertThat(page.locator("h1")).hasText("Overlap: 19.2%");
    link("Settle the doubtful pairs").click();
    assertThat(page.locator(".pair mark")).containsText(new String[] {"primary", "general"});
    Assertions.assertThat(seriousViolations()).isEmpty();
    assertThat(page.getByLabel("Your name")).isFocused();
    page.keyboard().type("Ida");
    page.keyboard().press("Enter");
    decide("p", "1 of 2");
    decide("s", "1 of 1");
    decide("u", "1 of 2");
    decide("u", "1 of 3");
    decide("p", "1 of 2");
    decide("d", "1 of 1");
    decide("s", "No doubtful pair is left");

    link("Overlap and heatmap").click();
    assertThat(page.locator("h1")).hasText("Overlap: 31.8%");
    assertThat(page.locator(".heatmap")).containsText("Beech 2021");
    assertThat(page.locator(".methods")).containsText("By paper, the CCA was 23.1%");
    Assertions.assertThat(seriousViolations()).isEmpty();
    link("By paper").click();
    page.getByText("Choose reviews").click();
    page.getByLabel("Cedar 2023").uncheck();
    button("Measure these").click();
    assertThat(page.locator("h1")).hasText("Overlap: 20.0%");

    link("All retractions").click();
    page.getByLabel("Record or source").fill("10.5555/walk.108");
    page.getByLabel("Reason").first().fill("The journal's notice.");
    button("Record as retracted").click();
    Assertions.assertThat(seriousViolations()).isEmpty();
    link("Beech 2021").click();
    assertThat(page.locator("p.retracted"))
        .containsText("It rests on 1 retracted record. Its support is weakened.");
    Assertions.assertThat(drawn(".record.retracted")).contains("10.5555/walk.108");
  }

  @Test
  void pairsAreAcceptedTogetherAndWhatWasJoinedIsParted() {
    String title = "TI Reed beds and nitrate in farm ditches";
    FilePayload[] lists = {
      list(
          "Alder.ris",
          ris(title, "PY 2014", "DO 10.5555/a")
              + ris("TI Willow strips slow the winter run-off from fields", "DO 10.5555/b")),
      list(
          "Birch.ris",
          ris(title, "PY 2014") + ris("TI Willow strips slow the winter run-off from field"))
    };
    page.navigate("/");
    page.locator("input[name=file]").setInputFiles(lists);
    button("Import").click();
    link("Settle the doubtful pairs").click();
    link("As a list").click();
    page.getByLabel("Your name").fill("Ida");
    button("Tick all on this page").click();
    button("Accept the ticked").click();
    assertThat(page.locator("h1")).hasText("0 doubtful pairs");

    link("Joined unasked").click();
    link("Part them").click();
    page.locator("input[name=file]").setInputFiles(lists);
    button("Import").click();
    assertThat(page.locator(".joins select")).hasValue("apart");
    button("Import it this way").click();
    link("Overlap and heatmap").click();
    assertThat(page.locator("h1")).hasText("Overlap: 33.3%");
  }

  private static FilePayload list(String name, String content) {
    return new FilePayload(name, "text/plain", content.getBytes(UTF_8));
  }

  private void decide(String key, String next) {
    page.keyboard().press(key);
    assertThat(page.locator("h1")).containsText(next);
    page.waitForLoadState();
  }
}
