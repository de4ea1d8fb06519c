package dev.stemma.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.microsoft.playwright.assertions.LocatorAssertions;
import com.microsoft.playwright.options.FilePayload;
import dev.stemma.testing.BrowserTest;
import dev.stemma.testing.Browsers;
import dev.stemma.util.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.util.stream.IntStream;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

/** From an odd file to the right answer, without editing it. */
class PreviewIT extends BrowserTest {
  private static final String MATRIX =
      """
      Review,Size,Ash 2001,Bay 2002,Cox 2003,Dee 2004
      Early,15,1,1,0,0
      Middle,28,1,0,1,0
      Late,31,0,0,1,1
      """;

  private void drop(String name, String content) {
    page.navigate("/");
    page.locator("input[name=file]")
        .setInputFiles(new FilePayload(name, "text/csv", content.getBytes(UTF_8)));
    button("Import").click();
  }

  @Test
  void aMatrixWithReviewsInRowsAndAColumnOfNumbersGivesTheRightOverlap() throws IOException {
    drop("turned.csv", MATRIX);
    assertThat(page.locator(".questions > li"))
        .containsText(new String[] {"each row is a review", "Size"});
    assertThat(page.locator(".aloud li > span").first()).hasText("Early includes Ash 2001");
    Assertions.assertThat(seriousViolations()).isEmpty();

    button("Turn them all round").click();
    assertThat(page.locator(".aloud li > span").first()).hasText("Ash 2001 includes Early");
    button("Undo").click();
    assertThat(page.locator(".aloud li > span").first()).hasText("Early includes Ash 2001");
    assertThat(page.locator(".verdict")).containsText("8 records and 9 links");
    // Firefox does not tell a test of a download.
    if (!Browsers.isFirefox()) {
      Assertions.assertThat(
              Json.read(
                      Files.readString(
                          page.waitForDownload(() -> button("Download the mapping").click())
                              .path()))
                  .at("/tables/0/ignore/0")
                  .asText())
          .isEqualTo("Size");
    }

    button("Import it this way").click();
    assertThat(page.locator("main")).containsText("3 rows: 3 read");
    link("Overlap and heatmap").click();
    assertThat(page.locator("h1")).hasText("Overlap: 25.0%");

    drop("next-month.csv", MATRIX + "Latest,44,1,1,1,1\n");
    button("Read them the same way").click();
    assertThat(page.locator(".questions")).hasCount(0);
    assertThat(page.locator(".verdict")).containsText("9 records");
  }

  @Test
  void namesThatLookAlikeAreSettledBeforeAnyAnswer() {
    drop(
        "alike.csv",
        """
        from,relation,to
        Claim,supported by,A
        Claim,supported by,B
        A,cites,<b>Wire</b>
        B,cites,<B>WIRE</B>
        """);
    page.getByLabel("<b>Wire</b>, <B>WIRE</B>").selectOption("same");
    assertThat(page.locator(".verdict")).containsText("4 records");
    button("Import it this way").click();
    assertThat(page.locator(".lead").first()).containsText("1 warning");

    page.getByText("Rename this snapshot").click();
    page.getByLabel("New name").fill("Wire stories");
    button("Rename").click();
    assertThat(page.locator("h1")).hasText("Wire stories");
    page.navigate("/snapshots/Wire%20stories/record?kind=item&id=%3CB%3EWIRE%3C%2FB%3E");
    assertThat(page.locator("h1")).hasText("<b>Wire</b>");
  }

  @Test
  void aQuestionIsSettledAfterTheImportWithoutTheFile() {
    drop(
        "later.csv",
        "from,relation,to\nClaim,supported by,A\nClaim,supported by,B\nA,cites,Wire\nB,cites,WIRE");
    button("Import it this way").click();
    link("Settle how it is read").click();
    page.getByLabel("Wire, WIRE").or(page.getByLabel("WIRE, Wire")).selectOption("same");
    assertThat(page.locator(".verdict")).containsText("4 records");
    button("Import it this way").click();
    assertThat(page.locator(".lead").first()).containsText("4 records");
    assertThat(page.locator(".caveats")).hasCount(0);
  }

  @Test
  void aRunningImportIsStillThereAfterAReload() {
    drop(
        "long.csv",
        IntStream.range(0, 30_000)
            .mapToObj(i -> "a" + i + ",b" + i)
            .collect(joining("\n", "from,to\n", "")));
    page.waitForFunction("() => history.state !== null");
    page.reload();
    assertThat(page.locator("h1"))
        .hasText("long", new LocatorAssertions.HasTextOptions().setTimeout(120_000));
  }
}
