package dev.stemma.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import com.google.gson.Gson;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.assertions.LocatorAssertions;
import com.microsoft.playwright.options.AriaRole;
import dev.stemma.model.Ref;
import dev.stemma.testing.BrowserTest;
import dev.stemma.testing.Browsers;
import dev.stemma.testing.Draft;
import dev.stemma.testing.HistoryDraft;
import dev.stemma.testing.PackagedStemma;
import dev.stemma.web.http.Url;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExplorerIT extends BrowserTest {
  private static final String WITNESSES = "/snapshots/five-witnesses";

  private void openFan() {
    PackagedStemma.upload(
        "",
        Map.of(
            "fan.json",
            Draft.file(
                IntStream.range(0, 151)
                    .mapToObj(
                        i -> i == 0 ? Draft.evidence("hub") : Draft.evidence("e" + i).from("hub"))
                    .toList())));
    page.setViewportSize(1440, 1300);
    page.navigate("/snapshots/fan/record?kind=evidence&id=hub");
  }

  @ParameterizedTest
  @CsvSource({
    "five-witnesses/record?kind=claim&id=pipe-welding, site-visit-note, 1280",
        "five-witnesses/record?kind=claim&id=pipe-welding, site-visit-note, 390",
    "coffee-claim/record?kind=item&id=Coffee+makes+you+taller, Roaster's press release, 1280",
        "coffee-claim/record?kind=item&id=Coffee+makes+you+taller, Roaster's press release, 390"
  })
  void theFirstScreenHasTheAnswerTheRecordAndTheOrigin(String address, String origin, int width) {
    page.setViewportSize(width, 800);
    page.navigate("/snapshots/" + address);

    assertThat(drawn(".origin")).first().isEqualTo(origin);
    var whole = new LocatorAssertions.IsInViewportOptions().setRatio(width > 400 ? 0.99 : 0.3);
    List.of(page.locator(".answer-sentence"), page.locator(".focus"), card(origin))
        .forEach(part -> assertThat(part).isInViewport(whole));
    assertThat(
            ((Number) page.evaluate("document.querySelector('.graph-sheet text').getScreenCTM().a"))
                .doubleValue())
        .isGreaterThanOrEqualTo(0.8);
    assertThat(page.locator(".graph-tools [aria-current]")).hasText("Origins");
  }

  @Test
  void aBandOpensItsPathsAndADoubtOutlastsTheChangeOfView() {
    page.navigate(
        WITNESSES
            + "/record?kind=claim&id=pipe-welding&view=origins&doubt=evidence/site-visit-note");
    assertThat(drawn(".record")).doesNotContain("meeting-minutes");

    page.locator(".band[data-from='evidence/skills-profile']").dispatchEvent("click");

    assertThat(card("meeting-minutes")).containsText("falls");
    link("Lineage").click();
    assertThat(drawn(".doubted")).containsExactly("site-visit-note");
  }

  @Test
  void whenAStepFailsTheMarkedCardIsStillThatOfThePanel() {
    page.navigate(WITNESSES + "/record?kind=claim&id=pipe-welding");
    drawn(".record");
    page.evaluate("window.fetch = () => Promise.reject(new Error('No network.')); 0");

    card("site-visit-note").click();

    assertThat(page.locator("figcaption")).containsText("could not be drawn");
    assertThat(drawn(".selected")).containsExactly("pipe-welding");
  }

  @Test
  void aChainOfLongAddressesOpensWithoutOutgrowingItsUrlAndKeepsItsFoldInView() {
    String site = "https://example.org/" + "long/".repeat(40);
    PackagedStemma.upload(
        "",
        Map.of(
            "addresses.csv",
            IntStream.range(0, 200)
                .mapToObj(i -> site + i + ",cites," + site + (i + 1))
                .collect(joining("\n", "from,relation,to\n", "\n"))));
    page.setViewportSize(1280, 800);
    page.navigate(
        Url.of("/snapshots/addresses/record")
            .at(new Ref("item", site + 0))
            .with("view", "lineage")
            .toString());

    for (int step = 0; step < 5; step++) {
      drawn(".fold");
      assertThat(page.locator(".graph-sheet .fold")).isInViewport();
      page.locator(".graph-sheet .fold").click();
      link("Draw the next steps").click();
    }

    assertThat(drawn(".fold")).containsExactly("177 more item records");
    // Only the record and the selected card are named in full.
    assertThat(StringUtils.countMatches(page.url(), "example.org")).isEqualTo(2);
  }

  @Test
  void onAPhoneATappedCardsDetailsAreOnTheScreenAndASwipeIsStillThePages() {
    page.setViewportSize(390, 800);
    page.navigate(WITNESSES + "/record?kind=claim&id=pipe-welding");

    card("foreman-report").click();

    assertThat(page.locator(".graph-panel h2")).hasText("foreman-report");
    assertThat(page.locator(".graph-panel h2")).isInViewport();
    assertThat(page.locator(".graph-stage")).hasCSS("touch-action", "pan-y pinch-zoom");
  }

  @Test
  void theDrawingStaysInViewWhenItsWindowNarrows() {
    page.setViewportSize(1280, 800);
    page.navigate(WITNESSES + "/record?kind=claim&id=pipe-welding");
    drawn(".focus");

    page.setViewportSize(390, 800);

    assertThat(page.locator(".focus"))
        .isInViewport(new LocatorAssertions.IsInViewportOptions().setRatio(0.9));
  }

  @Test
  void theWheelScrollsThePageUntilTheDrawingIsEntered() {
    page.navigate(WITNESSES + "/record?kind=evidence&id=foreman-report");
    card("foreman-report").hover();
    page.mouse().wheel(0, 40);
    page.waitForFunction("scrollY > 39");

    card("foreman-report").click();
    Object scrolled = page.evaluate("Math.round(scrollY)");
    double before = card("foreman-report").boundingBox().y;
    page.mouse().wheel(0, 40);

    page.waitForCondition(() -> card("foreman-report").boundingBox().y < before - 30);
    assertThat(page.evaluate("Math.round(scrollY)")).isEqualTo(scrolled);
  }

  @Test
  void aFoldOpensInPlaceClosesAgainAndBackUndoesEither() {
    openFan();

    card("145 more evidence records").click();
    link("Draw the next 100").click();

    assertThat(card("45 more evidence records")).isAttached();
    assertThat(drawn(".record")).hasSize(107);
    assertThat(card("hub")).isInViewport();
    assertThat(card("45 more evidence records")).isInViewport();
    assertThat(page.locator(".minimap")).isVisible();
    page.reload();
    link("Fold it up again").click();
    assertThat(card("145 more evidence records")).isAttached();
    page.goBack();
    assertThat(card("45 more evidence records")).isAttached();
  }

  @Test
  void aFoldsListIsSearchedAndOneOfItsRecordsDrawn() {
    openFan();
    card("145 more evidence records").click();
    assertThat(page.locator(".listed")).containsText("1 to 20 of 145");

    page.getByLabel("Search the fold").fill("e77");
    page.getByLabel("Search the fold").press("Enter");
    assertThat(page.locator(".listed")).containsText("1 to 1 of 1");
    link("e77").click();

    assertThat(card("e77")).isInViewport();
    assertThat(drawn(".fold")).containsExactly("144 more evidence records");
  }

  @Test
  void theKeyboardSelectsDoubtsExpandsFindsAndFilters() {
    page.navigate(WITNESSES + "/record?kind=evidence&id=foreman-report&flow=right");
    assertThat(drawn(".record")).doesNotContain("meeting-minutes");

    page.getByLabel("Find in the drawing").pressSequentially("WOJCIK watched");
    assertThat(drawn(".record:not(.unlit)")).containsExactly("site-visit-note");
    page.locator(".graph-stage").focus();
    page.keyboard().press("ArrowLeft");
    assertThat(card("foreman-report")).isFocused();
    page.keyboard().press("ArrowLeft");
    assertThat(card("foreman-report")).not().isFocused();
    card("site-visit-note").focus();
    page.keyboard().press("Enter");
    assertThat(page.locator(".graph-panel h2")).hasText("site-visit-note");

    link("Expand one step").press("Enter");
    assertThat(card("meeting-minutes")).isAttached();
    link("Doubt it").press("Enter");
    assertThat(card("meeting-minutes")).containsText("falls");
    assertThat(drawn(".weakened")).contains("panel-review");

    page.getByRole(AriaRole.SWITCH).getByText("attributed to").press("Space");
    assertThat(page.locator("figcaption")).containsText("link not followed: attributed to");
    assertThat(drawn(".arrow")).doesNotContain("attributed to").contains("derived from");
    assertThat(page.waitForDownload(() -> link("PNG").press("Enter")).path())
        .binaryContent()
        .startsWith((byte) 0x89, (byte) 'P');
  }

  @Test
  void aPathIsMarkedBetweenTwoCards() {
    page.setViewportSize(1440, 900);
    page.navigate(WITNESSES + "/record?kind=claim&id=pipe-welding&view=support");
    card("skills-profile").click();
    assertThat(page.locator(".graph-panel h2")).hasText("skills-profile");
    link("Path from here").click();
    assertThat(page.locator("figcaption")).containsText("select the other end");
    card("site-visit-note").click();
    link("Path to here").click();

    assertThat(page.locator("figcaption")).containsText("has 3 links");
    assertThat(drawn(".record.on-path"))
        .containsExactlyInAnyOrder(
            "skills-profile", "newsletter-story", "meeting-minutes", "site-visit-note");
  }

  @Test
  void thePageHasTheFigureWithoutAnyScript() {
    assertThat(PackagedStemma.get(WITNESSES + "/record?kind=claim&id=pipe-welding").body())
        .contains("<svg", ">origin A</text>", ">site-visit-note</text>");
  }

  @Test
  void pointingAtAMemberLightsItsPathEverywhere() {
    page.navigate(WITNESSES + "/record?kind=evaluation&id=panel-review&view=support");
    drawn(".record");

    page.locator(".matrix").getByText("agency-reference").focus();

    assertThat(drawn(".record").stream().filter(label -> !drawn(".unlit").contains(label)))
        .containsExactlyInAnyOrder("agency-reference", "foreman-report", "site-visit-note");
    assertThat(page.locator(".matrix th.lit")).hasText("site-visit-note");
  }

  @Test
  void faultsAreDrawnAsWhatTheyAre() {
    openFinding("cross-subject-link");
    assertThat(page.locator(".graph-sheet")).containsText("about amelie-roux");
    assertThat(page.locator(".graph-sheet")).containsText("about jonas-mueller");
    openFinding("dangling-reference");
    assertThat(drawn(".missing")).hasSize(1);
    openFinding("layer-invalid-derivation");
    assertThat(drawn(".faulty")).containsExactly("derived from, × layer invalid derivation");
  }

  private void openFinding(String rule) {
    page.navigate("/snapshots/botched-migration/findings?rule=" + rule);
    page.locator(".findings a").last().click();
    page.locator("figure.graph[aria-busy=false]").waitFor();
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

    link("Expand one step").click();
    page.waitForURL("**step=*");
    page.reload();
    assertThat(drawn(".selected")).containsExactly(odd);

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
    IntStream.range(0, 4500).forEach(i -> records.add(Draft.evidence("unlinked" + i)));
    PackagedStemma.upload("", Map.of("deep-ancestry.json", Draft.file(records)));
    String address = "/snapshots/deep-ancestry/record?kind=evaluation&id=v";
    assertThat(PackagedStemma.get(address).body())
        .contains("See its shared origins")
        .doesNotContain("support this.");

    page.navigate(address);
    assertThat(page.locator(".origin")).hasCount(1);
    assertThat(drawn(".record")).contains("e0");
    page.locator(".matrix").getByText("e599").hover();
    assertThat(page.locator(".matrix th.lit")).hasText("e0");
  }

  @Test
  void aDoubleClickRecentres() {
    assumeFalse(Browsers.isFirefox(), "Its driver sends two single clicks.");
    page.navigate(WITNESSES + "/record?kind=evidence&id=foreman-report");
    drawn(".record");
    card("site-visit-note").dblclick();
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
    card("34 more records").focus();
    page.keyboard().press("Enter");

    assertThat(card("18 more records")).isAttached();
    assertThat(drawn(".folded")).hasSize(2);
  }

  @Test
  void aDroppedFolderIsImportedWithWhatLiesBelowIt(@TempDir Path parent) throws IOException {
    assumeFalse(Browsers.isFirefox(), "Only Chromium lets a test drop a folder.");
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
