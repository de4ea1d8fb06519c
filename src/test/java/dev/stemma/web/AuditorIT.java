package dev.stemma.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import dev.stemma.testing.BrowserTest;
import dev.stemma.testing.PackagedStemma;
import dev.stemma.testing.Uploaded;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInfo;
import org.junit.jupiter.api.io.TempDir;

class AuditorIT extends BrowserTest {
  /** A copy for each test, since they leave decisions behind. */
  @BeforeEach
  void openACopyOfTheExample(TestInfo test) {
    String name = test.getTestMethod().orElseThrow().getName();
    PackagedStemma.upload(
        "", Map.of(name + ".json", Uploaded.example("five-witnesses/records.json")));
    page.navigate("/snapshots/" + name);
  }

  private void sign(String reason) {
    page.getByLabel("Your name").first().fill("Ida");
    page.getByLabel("Reason").first().fill(reason);
  }

  @Test
  void findsADoubleCountSeesWhyAndAsksWhatIf() {
    link("Workbench").click();
    link("Double counts").click();
    link("panel-review").click();
    assertThat(drawn(".member")).hasSize(5);
    assertThat(page.locator(".group").first())
        .containsText("agency-reference derives from foreman-report");

    link("What if it is wrong?").click();
    assertThat(page.getByLabel("Fate")).containsText("Weakened: 1");
    page.getByLabel("Record or source").pressSequentially("test-44");
    assertThat(page.locator("datalist option")).hasAttribute("value", "northgate:test-4471");
    page.getByLabel("Record or source").fill("northgate:test-4471");
    button("Doubt it").click();
    assertThat(page.locator("section.affected").first()).containsText("falls");
  }

  @Test
  void eachFigureOfTheOverviewLeadsToJustTheConclusionsThatItCounts() {
    for (int figure = 0; figure < 2; figure++) {
      page.navigate("/snapshots/pottery-studio");
      Locator link = page.getByLabel("Summary").locator("a").nth(figure);
      int count = Integer.parseInt(link.locator("strong").innerText());

      link.click();

      assertThat(page.locator(".figures [aria-current] strong")).hasText("" + count);
      assertThat(page.locator(".conclusions > li")).hasCount(count);
    }
  }

  @Test
  void recordsThatTwoOriginsAreOne() {
    link("Workbench").click();
    link("Are two records one?").click();
    page.getByLabel("One record or source").fill("site-visit-note");
    page.getByLabel("The other").fill("northgate:test-4471");
    sign("One visit.");
    button("Record as one origin").click();

    link("What is thinly supported?").click();
    link("Double counts").click();
    assertThat(page.locator("tbody tr").first())
        .containsText("With the same-origin decisions, all 5 rest on");
  }

  @Test
  void triagesAFindingAndHandsOnAReport(@TempDir Path folder) {
    link("shared-origin").click();
    link("support “panel-review”").click();
    sign("<b>Ask again</b>");
    button("Confirm").click();
    assertThat(page.locator("#triage")).containsText("confirmed <b>Ask again</b>");

    link("Export").click();
    page.waitForDownload(() -> button("Download").click()).saveAs(folder.resolve("report.html"));
    assertThat(folder.resolve("report.html")).content(UTF_8).contains("&lt;b&gt;Ask again");
  }

  @Test
  void opensAQuestionOfTheLibraryAndEditsIt() {
    link("Console").click();
    link("together with its own parent").click();
    link("Graph").click();
    assertThat(drawn(".record")).contains("panel-review", "foreman-report");

    page.locator("textarea").fill("RETURN 6 * 7 AS answer");
    button("Run").click();
    assertThat(page.locator("tbody td")).hasText("42");
  }
}
