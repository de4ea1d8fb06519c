package dev.stemma.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.WaitForSelectorState;
import dev.stemma.testing.BrowserTest;
import dev.stemma.testing.LaunchedServer;
import dev.stemma.testing.PackagedStemma;
import dev.stemma.testing.Uploaded;
import dev.stemma.util.Tasks;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Adding what one finds out, in a browser and under a kill. */
class EditsIT extends BrowserTest {
  private static final String COFFEE = "Coffee makes you taller";

  private String sentence() {
    return page.locator(".answer-sentence").innerText();
  }

  /** By the keyboard alone, from the card on. */
  private void add(String from, String question, String relation, String to) {
    card(from).press("Enter");
    drawn(".record");
    page.locator(".graph-panel summary", new Page.LocatorOptions().setHasText(question))
        .press("Enter");
    Locator form = page.locator(".graph-panel details[open] form");
    form.locator("[name=relation]").selectOption(relation);
    form.locator("[name=to]").fill(to);
    form.locator("[name=reason]").fill("It says so");
    form.locator("[name=reason]").press("Enter");
    assertThat(drawn(".record")).contains(to);
  }

  @ParameterizedTest
  @ValueSource(ints = {1280, 390})
  void theCoffeeClaimIsBuiltFromAnEmptyCaseAndGetsTheExamplesAnswer(int width) {
    page.setViewportSize(width, 800);
    page.getByText("Check a claim, with no file").click();
    page.getByLabel("The claim").fill(COFFEE);
    page.getByLabel("Your name").fill("Ann");
    button("Check a claim").click();
    page.waitForURL("**/record?**");

    Uploaded.example("coffee-claim/links.csv")
        .lines()
        .skip(1)
        .takeWhile(row -> !row.startsWith("Decaf"))
        .map(row -> row.split(",", -1))
        .forEach(
            row ->
                add(
                    row[0],
                    row[0].equals(COFFEE) ? "Who says so" : "It comes from",
                    row[1],
                    row[2]));

    String example =
        PackagedStemma.get(
                "/api/v1/snapshots/coffee-claim/shared-origins?kind=item&id=Coffee+makes+you+taller&bearing=supports")
            .json()
            .path("sentence")
            .asText();
    // The example's item sheet gives the origin a title besides.
    assertThat(sentence())
        .contains("at most 1 line")
        .isEqualTo(example.replaceAll(" \\(.*?\\)", "") + " 1 record contradicts it.");
    assertThat(drawn(".arrow.added")).isNotEmpty();
    assertThat(seriousViolations()).isEmpty();
    PackagedStemma.send(
        "DELETE",
        "/api/v1" + StringUtils.substringBefore(URI.create(page.url()).getPath(), "/record"),
        "");
  }

  @Test
  void ticksOutlastASearchAndTheirClaimLeadsTheOverview() {
    String id =
        PackagedStemma.upload(
                "name=ticks",
                Map.of(
                    "ticks.csv",
"""
from,relation,to
Herald,cites,Wire story
Radio,cites,Wire story
Blog,cites,Diary
"""))
            .json()
            .path("id")
            .asText();
    page.navigate("/snapshots/" + id + "/records");
    page.getByLabel("Choose Herald").check();
    page.getByLabel("Words").fill("radio");
    page.getByLabel("Choose Herald")
        .waitFor(new Locator.WaitForOptions().setState(WaitForSelectorState.DETACHED));
    page.getByText("State a claim over").click();
    Locator names = page.locator("#claim textarea");
    names.fill(names.inputValue() + "\nRADIO");
    assertThat(page.getByLabel("Choose Radio").isChecked()).isTrue();
    page.getByLabel("The claim").fill("The dam is cracking");
    page.getByLabel("Your name").fill("Ann");
    page.getByLabel("Reason").fill("Both say so");
    button("State the claim").click();

    assertThat(sentence()).contains("Both rest on “Wire story” alone");
    link("Overview").click();
    assertThat(page.locator("main h2").first().innerText()).isEqualTo("The dam is cracking");
    PackagedStemma.send("DELETE", "/api/v1/snapshots/" + id, "");
  }

  @Test
  void aKillLosesNoEditThatWasConfirmed(@TempDir Path data) throws IOException {
    String signed = "\"by\": \"Ann\", \"reason\": \"Seen\"}";
    List<String> confirmed = new CopyOnWriteArrayList<>();
    String edits;
    try (var server = new LaunchedServer(data, LaunchedServer.USUAL_OPTIONS, "serve")) {
      edits =
          "/api/v1/snapshots/"
              + server
                  .send("POST", "/api/v1/cases", "{\"claim\": \"Case\", " + signed)
                  .json()
                  .at("/snapshot/id")
                  .asText()
              + "/edits";
      CompletableFuture<Void> editing =
          CompletableFuture.runAsync(
              () ->
                  IntStream.range(0, 100_000)
                      .forEach(
                          number ->
                              confirmed.add(
                                  server
                                      .send(
                                          "POST",
                                          edits + "/claims",
                                          "{\"title\": \"Claim "
                                              + number
                                              + "\", \"records\": [\"Case\"], "
                                              + signed)
                                      .json()
                                      .path("id")
                                      .asText())));
      while (confirmed.size() < 20 && !editing.isDone()) {
        Tasks.pause(Duration.ofMillis(7));
      }
      server.kill();
      assertThatThrownBy(editing::join).hasCauseInstanceOf(IOException.class);
    }

    try (var server = new LaunchedServer(data, LaunchedServer.USUAL_OPTIONS, "serve")) {
      JsonNode kept = server.get(edits + "?limit=1000").json().path("items");
      assertThat(kept.valueStream().map(edit -> edit.path("id").asText())).containsAll(confirmed);
      // Each claim is saved with its link, or not at all.
      assertThat(kept.findValuesAsText("relation"))
          .hasSize(kept.findValuesAsText("title").size() - 1);
    }
  }
}
