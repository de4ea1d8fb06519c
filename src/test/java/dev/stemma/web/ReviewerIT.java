package dev.stemma.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import com.microsoft.playwright.options.FilePayload;
import dev.stemma.testing.BrowserTest;
import dev.stemma.testing.Browsers;
import dev.stemma.testing.Draft;
import dev.stemma.testing.HistoryDraft;
import dev.stemma.testing.PackagedStemma;
import dev.stemma.testing.Uploaded;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReviewerIT extends BrowserTest {
  private void upload(String name, String content) {
    send(name, content);
    page.locator(".snapshot-bar, .input-errors").waitFor();
  }

  private void send(String name, String content) {
    page.navigate("/");
    page.locator("input[name=file]")
        .setInputFiles(new FilePayload(name, "application/json", content.getBytes(UTF_8)));
    button("Import").click();
  }

  @Test
  void goesFromAnUploadToAFindingToTheGraph() {
    upload("college.json", Uploaded.example("botched-migration/records.json"));
    assertThat(page.locator("h1")).hasText("college");

    link("derivation-cycle").click();
    link("derive from each other in a loop").click();
    assertThat(drawn(".record"))
        .containsExactlyInAnyOrder("grade-book", "term-report", "transcript");
    assertThat(drawn(".faulty")).hasSize(3).containsOnly("derived from, × loop");

    card("transcript").click();
    page.locator(".graph-panel h2").getByText("transcript").click();
    assertThat(page.locator("h1")).hasText("transcript");
    assertThat(page.locator(".findings")).containsText("derivation-cycle");
    assertThat(drawn(".focus")).containsExactly("transcript");
  }

  @Test
  void seesFiveSupportsCountAsTwoLines() {
    page.navigate("/snapshots/five-witnesses/record?kind=claim&id=pipe-welding");

    assertThat(page.locator(".answer-sentence"))
        .hasText(
            "5 records support this. They count as at most 2 separate lines: 3 draw on"
                + " “site-visit-note” (Søren Dahl watched Marta Wójcik weld one six-inch…) and 2 on"
                + " “northgate:test-4471”.");
    assertThat(page.locator(".sharing").first().locator(".group")).hasCount(2);
    assertThat(drawn(".record")).contains("pipe-welding", "site-visit-note", "northgate:test-4471");
  }

  @Test
  void isShownWhereARefusedFileIsWrong() {
    upload("slip.json", Draft.file(Draft.evidence("e").with("kind", "<b>quiz")));

    assertThat(page.locator(".input-errors mark")).hasText("\"<b>quiz\",");
    assertThat(page.locator(".input-errors")).containsText("/evidence_records/0/kind");
  }

  @Test
  void readsMarkupInARecordAsText() {
    String markup = "<img src=x onerror=alert(1)> {snapshot.id}";
    upload("markup.json", Draft.file(Draft.evidence("e:1").with("summary", markup)));
    page.getByLabel("Snapshot").getByText("Records").click();
    link("e:1").click();

    assertThat(page.locator(".lead.prose")).hasText(markup);
  }

  @Test
  void importsAFolder(@TempDir Path folder) throws IOException {
    assumeFalse(Browsers.isFirefox(), "Only Chromium lets a test choose a folder.");
    Files.writeString(folder.resolve("history.json"), Draft.file(HistoryDraft.milestone("m")));
    Files.writeString(
        Files.createDirectory(folder.resolve("deeper")).resolve("records.json"),
        Draft.file(Draft.evidence("e")));
    page.navigate("/");
    page.waitForFileChooser(() -> button("Choose a folder").click()).setFiles(folder);

    page.waitForURL("**/snapshots/*");
    assertThat(page.locator(".card strong")).hasCount(2);
  }

  @Test
  void watchesAnImportAndCancelsIt() {
    send(
        "cancelled.json",
        Draft.file(IntStream.range(0, 30_000).mapToObj(i -> Draft.evidence("e" + i)).toList()));
    page.getByText("reading").waitFor();
    button("Cancel").click();

    page.getByText("The import was cancelled").waitFor();
    assertThat(PackagedStemma.get("/api/v1/snapshots/cancelled").status()).isEqualTo(404);
  }

  @Test
  void readsRecordsAsProse() {
    page.navigate("/snapshots/five-witnesses/record?kind=claim&id=pipe-welding");
    assertThat(page.locator(".side-by-side .card")).hasCount(2);

    page.locator(".side-by-side").getByText("panel-review").click();
    assertThat(page.locator("tbody .badge.good")).hasCount(5);

    page.locator("tbody .ref").getByText("skills-profile").click();
    assertThat(page.locator("main")).containsText("What was observed");
    assertThat(page.locator(".timeline > li").first()).isVisible();
  }
}
