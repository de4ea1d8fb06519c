package dev.stemma.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.options.FilePayload;
import dev.stemma.testing.BrowserTest;
import dev.stemma.testing.Draft;
import dev.stemma.testing.Uploaded;
import org.junit.jupiter.api.Test;

class ReviewerIT extends BrowserTest {
  private void upload(String name, String content) {
    page.navigate("/");
    page.locator("input[type=file]")
        .setInputFiles(new FilePayload(name, "application/json", content.getBytes(UTF_8)));
    button("Import").click();
  }

  @Test
  void goesFromAnUploadToAFindingToTheGraph() {
    upload("college.json", Uploaded.example("botched-migration/records.json"));
    assertThat(page.locator("h1")).hasText("college");

    link("derivation-cycle").click();
    link("derive from each other in a loop").click();
    assertThat(drawn("node")).containsExactlyInAnyOrder("grade-book", "term-report", "transcript");
    assertThat(drawn("edge")).hasSize(3).containsOnly("derived from");

    clickInGraph("transcript");
    assertThat(page.locator("h1")).hasText("transcript");
    assertThat(page.locator(".findings")).containsText("derivation-cycle");
    assertThat(drawn("node.focus")).containsExactly("transcript");
  }

  @Test
  void seesFiveSupportsCountAsTwoLines() {
    page.navigate("/snapshots/five-witnesses/record?kind=claim&id=pipe-welding");

    assertThat(page.locator(".sharing .lead"))
        .hasText("These 5 supporting records count as at most 2 separate lines of support.");
    assertThat(page.locator(".group")).hasCount(2);
    assertThat(drawn("node")).contains("panel-review", "site-visit-note", "northgate:test-4471");
  }

  @Test
  void isShownWhereARefusedFileIsWrong() {
    upload("slip.json", Draft.file(Draft.evidence("e").with("kind", "<b>quiz")));

    assertThat(page.locator(".faults mark")).hasText("\"<b>quiz\",");
    assertThat(page.locator(".faults")).containsText("/evidence_records/0/kind");
  }

  @Test
  void readsMarkupInARecordAsText() {
    String markup = "<img src=x onerror=alert(1)> {snapshot.id}";
    upload("markup.json", Draft.file(Draft.evidence("e:1").with("summary", markup)));
    page.getByLabel("Snapshot").getByText("Records").click();
    link("e:1").click();

    assertThat(page.locator(".lead")).hasText(markup);
  }
}
