package dev.stemma.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import dev.stemma.model.Ref;
import dev.stemma.testing.BrowserTest;
import dev.stemma.testing.PackagedStemma;
import dev.stemma.testing.Traces;
import dev.stemma.testing.Uploaded;
import dev.stemma.util.English;
import dev.stemma.util.Json;
import dev.stemma.util.UserText;
import dev.stemma.web.http.Url;
import java.io.IOException;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

/** The pages that each format has of its own. */
class FormatsIT extends BrowserTest {
  private void open(String example, String kind, String text) {
    page.navigate(
        "/snapshots/" + example + "/records?kind=" + kind + "&q=" + UserText.percentEncoded(text));
    page.locator("#results a.ref").first().click();
    page.locator("figure.graph[aria-busy=false]").waitFor();
  }

  private Locator section(String heading) {
    return page.locator(
        ".record-view section",
        new Page.LocatorOptions()
            .setHas(page.locator("h2", new Page.LocatorOptions().setHasText(heading))));
  }

  @Test
  void aRecordOfEveryKindInEveryExampleHasAPage() {
    for (JsonNode example : Json.read(Uploaded.example("demo.json"))) {
      String snapshot = "/snapshots/" + example.path("folder").asText();
      Map<String, String> idsByKind = new HashMap<>();
      PackagedStemma.get("/api/v1" + snapshot + "/records?limit=1000")
          .json()
          .path("items")
          .forEach(
              record -> idsByKind.put(record.path("kind").asText(), record.path("id").asText()));

      Assertions.assertThat(idsByKind)
          .isNotEmpty()
          .allSatisfy(
              (kind, id) ->
                  Assertions.assertThat(
                          PackagedStemma.get(
                                  Url.of(snapshot + "/record").at(new Ref(kind, id)).toString())
                              .body())
                      .containsPattern(
                          "<p class=\"eyebrow\">"
                              + (kind.equals("item") ? "(record|item)" : English.spaced(kind)))
                      .doesNotContain("NOT_FOUND"));
    }
  }

  @Test
  void aRecallEventShowsItsFunnel() {
    open("helpdesk-recall", "event", "cello");
    assertThat(page.locator(".funnel strong")).hasText(new String[] {"6", "5", "4", "4", "3", "3"});
    assertThat(
            section("From retrieved to cited")
                .locator("tr", new Locator.LocatorOptions().setHasText("pets")))
        .containsText("not ranked");

    open("helpdesk-recall", "event", "roster");
    assertThat(section("How it ended").locator(".badge.withheld")).hasText("withheld");
  }

  @Test
  void aStoreOffersToEraseWhatWasTombstoned() {
    PackagedStemma.upload("store=recalls", Map.of("held.jsonl", Traces.event("e").toString()));
    PackagedStemma.upload(
        "store=recalls", Map.of("tombstoned.jsonl", Traces.tombstone("e").toString()));
    page.navigate("/stores/recalls");
    button("Erase them").click();

    assertThat(button("Erase them")).hasCount(0);
    assertThat(PackagedStemma.get("/api/v1/snapshots/held").json().path("records").asInt())
        .isEqualTo(1);
  }

  @Test
  void knowledgeShowsItsEvidenceApartFromStampsAndWhatMcmaWouldDecide() {
    open("garden-memory", "knowledge", "too late");

    assertThat(section("How it stands"))
        .containsText(
            Pattern.compile(
                "Stated evidence count\\s*4.*Origins that it reaches\\s*1", Pattern.DOTALL));
    assertThat(section("The owner's stamps")).containsText("web-memory-explorer");
    assertThat(section("What MCMA would decide"))
        .containsText(Pattern.compile("revalidate\\s*Reasons\\s*stale"));
    assertThat(section("Validation history").locator("tbody tr")).hasCount(2);
  }

  @Test
  void aWikiPageShowsItsSourcesAndAGradeItsPassage() {
    open("bakery-wiki", "page", "oven");
    assertThat(section("Its sources"))
        .containsText(Pattern.compile("revision 1, this one\\s*revision 2\\s*superseded"));

    open("bakery-wiki", "grade", "salt");
    assertThat(section("Its history").locator("tbody tr")).hasCount(2);
    assertThat(section("The source passage")).containsText("two per cent");
  }

  @Test
  void provIsDrawnWithItsEntitiesActivitiesAndAgents() {
    open("flood-forecast", "entity", "warning");
    link("Lineage").click();
    page.waitForURL("**view=lineage");

    assertThat(card("Cleaned readings")).containsText("entity");
    assertThat(card("Weigh the forecasts")).containsText("activity");
    assertThat(card("Forecast office")).containsText("agent");
  }

  @Test
  void aReportsLedgerFiltersAndAClaimOnOneFileStandsOut() {
    page.navigate("/snapshots/notekeeper-report");
    link("Open the report").click();
    assertThat(section("Claims, and what").locator(".badge.doubtful"))
        .hasText("all 2 routes rest on one file");

    page.locator("select[name=status]").selectOption("doctrine only");
    button("Filter").click();
    assertThat(section("Authority-route ledger").locator("tbody tr")).hasCount(2);
    page.locator("select[name=function]").selectOption("retention");
    button("Filter").click();
    assertThat(section("Authority-route ledger")).containsText("No row has these values");
  }

  @Test
  void pastedCellsLeadToTheHeatmap() throws IOException {
    page.navigate("/");
    page.getByText("Paste cells from a spreadsheet").click();
    page.getByLabel("Cells, with their header row")
        .fill("Study\tEarly\tLate\nOne\t1\t0\nTwo\t1\t1\n");
    page.locator(".paste").getByLabel("Name").fill("Two reviews");
    button("Import these cells").click();
    assertThat(page.locator("h1")).hasText("Two reviews");
    link("Overlap and heatmap").click();

    assertThat(page.locator("h1")).hasText("Overlap: 50.0%");
    assertThat(page.locator(".heatmap .pairs text")).hasText("50.0");
    assertThat(
            Files.readString(
                page.waitForDownload(() -> link("Download the heatmap").click()).path()))
        .startsWith("<svg")
        .contains("Early", "Late");
  }

  @Test
  void circularCitationHasNoOriginOutsideTheLoop() {
    open("coffee-claim", "item", "decaf");

    assertThat(page.locator("#shared-origins")).containsText("no origin outside the loop");
  }
}
