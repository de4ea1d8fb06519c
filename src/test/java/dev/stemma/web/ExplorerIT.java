package dev.stemma.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import com.microsoft.playwright.CDPSession;
import dev.stemma.testing.BrowserTest;
import dev.stemma.testing.Draft;
import dev.stemma.testing.HistoryDraft;
import dev.stemma.testing.PackagedStemma;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExplorerIT extends BrowserTest {
  private static final String WITNESSES = "/snapshots/five-witnesses";

  @Test
  void aFoldOpensAndTheUrlRemembersIt() {
    PackagedStemma.upload(
        "",
        Map.of(
            "fan.json",
            Draft.file(
                IntStream.range(0, 151)
                    .mapToObj(
                        i -> i == 0 ? Draft.evidence("hub") : Draft.evidence("e" + i).from("hub"))
                    .toList())));
    page.navigate("/snapshots/fan/record?kind=evidence&id=hub");
    assertThat(drawn(".fold")).containsExactly("138 more");

    clickInGraph("138 more");
    page.waitForURL("**&down=*");
    assertThat(drawn(".fold")).containsExactly("38 more");
    page.reload();
    assertThat(drawn(".fold")).containsExactly("38 more");
    page.goBack();
    page.getByText("14 records, and more").waitFor();
  }

  @Test
  void theKeyboardInspectsExpandsAndFilters() {
    page.navigate(WITNESSES + "/record?kind=evidence&id=foreman-report");
    assertThat(drawn(".record")).doesNotContain("meeting-minutes");

    page.getByText("The same as a table").press("Enter");
    button("evidence site-visit-note").press("Enter");
    button("Expand one step").press("Enter");
    assertThat(drawn(".record")).contains("meeting-minutes");
    assertThat(page.locator(".graph-table tbody tr")).hasCount(drawn(".record").size());

    page.getByLabel("attributed to").press("Space");
    assertThat(drawn("edge")).doesNotContain("attributed to").contains("derived from");
    assertThat(page.waitForDownload(() -> button("Save image").press("Enter")).path())
        .binaryContent()
        .startsWith((byte) 0x89, (byte) 'P');
  }

  @Test
  void pointingAtAMemberLightsItsPathEverywhere() {
    page.navigate(WITNESSES + "/record?kind=evaluation&id=panel-review&view=support");
    drawn("node");

    page.locator(".matrix").getByText("agency-reference").focus();

    assertThat(drawn(".record").stream().filter(label -> !drawn(".unlit").contains(label)))
        .containsExactlyInAnyOrder("agency-reference", "foreman-report", "site-visit-note");
    assertThat(page.locator(".matrix th.lit")).hasText("site-visit-note");
    assertThat(page.locator(".paths a:not(.unlit)")).hasCount(3);
  }

  @Test
  void faultsAreDrawnAsWhatTheyAre() {
    openFinding("cross-subject-link");
    assertThat(drawn(".area"))
        .containsExactlyInAnyOrder("about amelie-roux", "about jonas-mueller");
    openFinding("dangling-reference");
    assertThat(drawn(".missing")).hasSize(1);
    openFinding("layer-invalid-derivation");
    assertThat(drawn(".faulty")).containsExactly("✕ derived from");
  }

  private void openFinding(String rule) {
    page.navigate("/snapshots/botched-migration/findings?rule=" + rule);
    page.locator(".findings a").last().click();
  }

  @Test
  void searchAnswersAsYouType() {
    page.navigate("/snapshots/pottery-studio/records");

    page.getByLabel("Words").pressSequentially("KILN-LO");

    page.waitForURL("**q=KILN-LO&**");
    assertThat(page.locator("#results mark").first()).hasText("kiln-lo");
  }

  @Test
  void anIdFullOfOddCharactersSurvivesEveryLink() {
    String odd = "a/b #1?x=%41&y=+ <i>Ж漢\"'";
    PackagedStemma.upload(
        "",
        Map.of(
            "odd.json",
            Draft.file(
                HistoryDraft.milestone("m").basis("other", odd),
                HistoryDraft.achievement("a").basis("other", odd),
                HistoryDraft.milestone("n")
                    .basis("other", odd)
                    .basis("achievement_instance", "a"))));
    page.navigate("/snapshots/odd/history");
    page.getByText(odd).first().click();
    assertThat(page.locator("h1")).hasText(odd);
    assertThat(drawn(".focus")).containsExactly(odd);

    clickInGraph(odd);
    button("Expand one step").click();
    page.reload();
    assertThat(drawn(".inspected")).containsExactly(odd);

    link("What if it is wrong?").click();
    assertThat(page.getByLabel("Fate")).containsText("All touched: 3");
    page.navigate("/snapshots/odd/record?kind=milestone&id=n");
    page.locator(".matrix").getByText(odd).first().click();
    assertThat(page.locator("h1")).hasText(odd);
  }

  @Test
  void aLargeAncestryIsTracedAfterThePageHasCome() {
    List<Draft> records =
        new ArrayList<>(
            List.of(
                Draft.evidence("e0"),
                Draft.claim("c"),
                Draft.evaluation("v", "c").supportedBy("e599", "e598")));
    IntStream.range(1, 600).forEach(i -> records.add(Draft.evidence("e" + i).from("e" + (i - 1))));
    PackagedStemma.upload("", Map.of("deep-ancestry.json", Draft.file(records)));
    String address = "/snapshots/deep-ancestry/record?kind=evaluation&id=v";
    assertThat(PackagedStemma.get(address).body())
        .contains("See its shared origins")
        .doesNotContain("support this.");

    page.navigate(address);
    page.locator(".matrix").getByText("e599").hover();
    assertThat(page.locator(".matrix th.lit")).hasText("e0");
  }

  @Test
  void aDoubleClickRecentres() {
    page.navigate(WITNESSES + "/record?kind=evidence&id=foreman-report");
    drawn("node");
    clickInGraph("site-visit-note", 2);
    assertThat(page.locator("h1")).hasText("site-visit-note");
  }

  @Test
  void aLongLoopIsStillSeenToClose() {
    PackagedStemma.upload(
        "",
        Map.of(
            "long-loop.json",
            Draft.file(
                IntStream.range(0, 50)
                    .mapToObj(i -> Draft.evidence("r" + i).from("r" + (i + 1) % 50))
                    .toList())));
    page.navigate("/snapshots/long-loop/findings");
    page.locator(".findings a").click();
    assertThat(drawn(".fold")).containsExactly("35 steps");
    clickInGraph("35 steps");
    page.waitForURL("**drawn=32");
    assertThat(drawn(".fold")).containsExactly("19 steps");
  }

  @Test
  void aDroppedFolderIsImportedWithWhatLiesBelowIt(@TempDir Path parent) throws IOException {
    Path folder = parent.resolve("dropped");
    Files.writeString(
        Files.createDirectories(folder.resolve("export")).resolve("records.json"),
        Draft.file(Draft.evidence("deep")));
    page.navigate("/");
    CDPSession devtools = page.context().newCDPSession(page);
    for (String type : List.of("dragEnter", "dragOver", "drop")) {
      Map<String, Object> data =
          Map.of("items", List.of(), "files", List.of(folder.toString()), "dragOperationsMask", 1);
      devtools.send(
          "Input.dispatchDragEvent",
          new Gson()
              .toJsonTree(Map.of("type", type, "x", 300, "y", 300, "data", data))
              .getAsJsonObject());
    }
    page.waitForURL("**/snapshots/*");
    assertThat(page.locator("main")).containsText("dropped/export/records.json");
  }
}
