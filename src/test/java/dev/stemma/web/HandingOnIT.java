package dev.stemma.web;

import static dev.stemma.testing.Draft.claim;
import static dev.stemma.testing.Draft.evaluation;
import static dev.stemma.testing.Draft.evidence;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.microsoft.playwright.Download;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.FilePayload;
import com.microsoft.playwright.options.LoadState;
import dev.stemma.model.Ref;
import dev.stemma.testing.Answer;
import dev.stemma.testing.BrowserTest;
import dev.stemma.testing.Draft;
import dev.stemma.testing.LaunchedServer;
import dev.stemma.testing.PackagedStemma;
import dev.stemma.testing.Spans;
import dev.stemma.util.ClasspathResources;
import dev.stemma.util.Json;
import dev.stemma.util.UserText;
import dev.stemma.web.http.Url;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.lang3.StringUtils;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** From the start page to two printed pages. */
class HandingOnIT extends BrowserTest {
  static Stream<String> examples() {
    return Json.read(ClasspathResources.text("examples/demo.json"))
        .findValuesAsText("folder")
        .stream();
  }

  /** Leaves the brief open in the browser. */
  private int pagesOf(String brief) throws IOException {
    page.navigate("about:blank");
    page.setContent(brief);
    try (PDDocument printed =
        Loader.loadPDF(page.pdf(new Page.PdfOptions().setPreferCSSPageSize(true)))) {
      assertThat(printed.getPage(0).getMediaBox().getHeight()).as("A4").isCloseTo(842f, within(1f));
      return printed.getNumberOfPages();
    }
  }

  private void assertTwoPagesWithTheOverviewsFigures(LaunchedServer server, String snapshot)
      throws IOException {
    page.navigate(server.link());
    page.navigate(server.address().resolve("/snapshots/" + snapshot + "/summary").toString());
    String headline = page.locator("#summary > h2").first().textContent();
    List<String> figures = page.locator("#summary .figures strong").allTextContents();

    assertThat(pagesOf(server.get("/api/v1/snapshots/" + snapshot + "/export?format=brief").body()))
        .isBetween(1, 2);
    assertThat(page.locator("h1").textContent()).isEqualTo(headline);
    if (!figures.isEmpty()) {
      assertThat(page.locator(".chart .count").allTextContents().subList(1, 3)).isEqualTo(figures);
    }
  }

  @ParameterizedTest
  @MethodSource("examples")
  void eachExamplesBriefFitsTwoPagesAndAgreesWithItsOverview(String example) throws IOException {
    assertTwoPagesWithTheOverviewsFigures(PackagedStemma.SERVER, example);
    assertThat(seriousViolations()).isEmpty();
  }

  @Test
  void soDoThoseOfThreeThousandAndOfAHundredThousandRecords(@TempDir Path folder) throws Exception {
    try (var server = new LaunchedServer(folder.resolve("data"), "-Xmx2g", "serve")) {
      for (String records : List.of("100000", "3000")) {
        Path file = folder.resolve(records + ".json");
        assertThat(
                new ProcessBuilder(
                        "python3",
                        "scripts/generate.py",
                        "realistic",
                        "--records",
                        records,
                        "--faults",
                        "15",
                        "--seed",
                        "3",
                        "-o",
                        file.toString())
                    .start()
                    .waitFor())
            .isZero();
        Process importing = server.launch("import", file.toString(), "--name", "of-" + records);
        importing.getInputStream().transferTo(OutputStream.nullOutputStream());
        assertThat(importing.waitFor()).isOne();
        assertTwoPagesWithTheOverviewsFigures(server, "of-" + records);
      }
      assertThat(page.locator("h1").textContent())
          .isEqualTo("34 of 339 claims each depend on a single source.");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"W", "漢"})
  void aBriefWithEverySectionFullOfTheWidestLettersStillFits(String letter) throws IOException {
    String words = (letter.repeat(9) + " ").repeat(60);
    String earlier = null;
    for (int version = 0; version < 2; version++) {
      List<Draft> drafts = new ArrayList<>();
      for (int i = 0; i < 12; i++) {
        String subject = "w".repeat(60) + i;
        drafts.addAll(
            List.of(
                evidence("s" + i).about(subject).with("summary", words + i).from("gone"),
                evidence("a" + i).about(subject).from("s" + i),
                (version == i % 2 ? evidence("b" + i).from("s" + i) : evidence("b" + i))
                    .about(subject),
                evidence("loop" + i).about(subject).from("loop" + i),
                claim("c" + i).about(subject).with("statement", words + i),
                evaluation("v" + i, "c" + i)
                    .with("conclusion", "supported")
                    .supportedBy("a" + i, "b" + i)));
      }
      Answer imported =
          PackagedStemma.upload(
              "name="
                  + UserText.percentEncoded(words.substring(0, 190) + version)
                  + (earlier == null ? "" : "&follows=" + earlier),
              Map.of(
                  "folder/records.json",
                  Draft.file(drafts),
                  "folder/" + words.substring(0, 50) + ".csv",
                  "a,\"b"));
      assertThat(imported.status()).as(imported.body()).isEqualTo(201);
      earlier = imported.json().path("id").asText();
    }
    String api = "/api/v1/snapshots/" + earlier;
    PackagedStemma.send(
        "POST",
        api + "/retractions",
        Json.write(Map.of("record", new Ref("evidence", "s0"), "by", "Kim", "reason", "Made up.")));
    String brief =
        PackagedStemma.get(
                Url.of(api + "/export")
                    .with("format", "brief")
                    .with("by", words.substring(0, 80))
                    .with("scope", words.substring(0, 160))
                    .with("comment", words)
                    .toString())
            .body();

    assertThat(brief).contains("What changed since", "retracted", "are like this one");
    assertThat(pagesOf(brief)).isEqualTo(2);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 3})
  void eachTaskOfTheStartPageLeadsFromItsTemplateToABrief(int task) throws IOException {
    page.navigate("/");
    Locator card = page.locator(".tasks > li").nth(task);
    assertThat(PackagedStemma.get(card.getByText("Guide").getAttribute("href")).body())
        .contains("brief");
    Download template = page.waitForDownload(() -> card.getByText("Template to fill in").click());
    page.locator("input[name=file]")
        .setInputFiles(
            new FilePayload(
                template.suggestedFilename(), "text/plain", Files.readAllBytes(template.path())));
    button("Import").click();
    link("Hand it on in two pages").click(new Locator.ClickOptions().setTimeout(120_000));
    page.getByLabel("Your name").fill("Kim");
    page.getByLabel("Your comment").fill("<b>Ask</b> for more.");

    assertThat(
            pagesOf(
                Files.readString(
                    page.waitForDownload(() -> button("Download the brief").click()).path())))
        .isBetween(1, 2);
    assertThat(page.locator("main").textContent()).contains("By Kim.", "<b>Ask</b> for more.");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "conclusions",
        "breakdown",
        "exposure",
        "sources",
        "claims",
        "findings",
        "records",
        "corrections"
      })
  void theListOfAPageDownloadsWhole(String list) throws IOException {
    String example = list.equals("claims") ? "pottery-studio" : "boatyard-autumn";
    page.navigate("/snapshots/" + example + "/" + list + "?limit=1");
    String address = link("Download the whole list").getAttribute("href");
    int total = PackagedStemma.get(address.replace(".csv", "")).json().path("total").asInt();
    String csv =
        Files.readString(
            page.waitForDownload(() -> link("Download the whole list").click()).path());

    assertThat(CSVFormat.RFC4180.parse(new StringReader(csv)).getRecords())
        .hasSize(1 + total)
        .hasSizeGreaterThan(1);
    assertThat(
            PackagedStemma.get("/api/v1/snapshots/boatyard-autumn/" + list + ".csv?omitText")
                .status())
        .isEqualTo(400);
  }

  @Test
  void aLeakIsToldAboveTheFigures() {
    String spans = Spans.lines(Spans.by("ann", Spans.retrieval("r", null, "m:memory:bo")));
    page.navigate(
        "/snapshots/"
            + PackagedStemma.upload("name=leak", Map.of("spans.jsonl", spans))
                .json()
                .path("id")
                .asText());

    assertThat(page.locator(".caution:has(~ #summary)").innerText())
        .contains("found 1 place where what belongs to one person");
  }

  @Test
  void aFormatsTableDownloadsWhole() throws IOException {
    ObjectNode[] spans =
        IntStream.range(0, 7)
            .mapToObj(i -> Spans.retrieval("r" + i, null, "x:doc" + i, "y:doc" + i))
            .toArray(ObjectNode[]::new);
    String id =
        PackagedStemma.upload("name=seven", Map.of("spans.jsonl", Spans.lines(spans)))
            .json()
            .path("id")
            .asText();
    page.navigate("/snapshots/" + id);
    Locator section =
        page.locator("section", new Page.LocatorOptions().setHasText("5 of 7")).first();

    String csv =
        Files.readString(
            page.waitForDownload(() -> section.getByText("Download the whole table").click())
                .path());

    assertThat(CSVFormat.RFC4180.parse(new StringReader(csv)).getRecords()).hasSize(1 + 7);
    assertThat(csv).contains("cells.Document,cells.Answers", "doc6,1");
    assertThat(PackagedStemma.get("/api/v1/snapshots/" + id + "/tables.csv?table=Nothing").status())
        .isEqualTo(400);
  }

  @Test
  void aClaimWithOneRecordIsMarkedFromTheQueueAndToldOfOnce() {
    String id =
        PackagedStemma.upload(
                "name=lone",
                Map.of("lone.csv", "from,relation,to\nLone claim,supported by,A letter"))
            .json()
            .path("id")
            .asText();
    page.navigate("/snapshots/" + id + "/findings");
    link("Work through 1 claim").click();
    page.getByLabel("Select claim 1").check();
    page.getByLabel("Your name").fill("Kim");
    page.getByLabel("Reason").fill("The letter is enough.");
    button("Accept as it is").click();
    page.getByText("Marked 1 claim.").waitFor();
    page.waitForLoadState(LoadState.NETWORKIDLE);
    page.reload();

    assertThat(page.locator("main").textContent()).doesNotContain("Marked 1");
    assertThat(
            PackagedStemma.get("/api/v1/snapshots/" + id + "/conclusions")
                .json()
                .at("/items/0/triage/status")
                .asText())
        .isEqualTo("accepted");
  }

  @Test
  void eachPageLinksToAPartOfTheManualThatIsThere() throws IOException {
    try (Stream<Path> templates = Files.walk(Path.of("web", "templates"))) {
      List<String> parts =
          templates
              .filter(Files::isRegularFile)
              .flatMap(
                  file ->
                      Stream.ofNullable(
                          StringUtils.substringBetween(
                              Uncheck.get(() -> Files.readString(file)), "help='", "'")))
              .distinct()
              .toList();

      assertThat(parts)
          .hasSizeGreaterThan(10)
          .allSatisfy(
              part ->
                  assertThat(
                          PackagedStemma.get("/manual/" + StringUtils.substringBefore(part, "#"))
                              .body())
                      .contains(
                          part.contains("#")
                              ? "id=\"" + StringUtils.substringAfter(part, "#") + "\""
                              : "<article"));
    }
    assertThat(PackagedStemma.get("/manual/..%2Fexamples%2FREADME.md").status()).isEqualTo(404);
  }

  @Test
  void aListDownloadsWhateverItsSnapshotIsCalledAndNamesTheSubjectsOfWhatIsGone() {
    String first =
        PackagedStemma.upload(
                "name=two-people",
                Map.of("r.json", Draft.file(evidence("a"), evidence("b").about("bo"))))
            .json()
            .path("id")
            .asText();
    PackagedStemma.upload(
        "name=50%25%20off&follows=" + first, Map.of("r.json", Draft.file(evidence("a"))));

    Answer csv = PackagedStemma.get("/api/v1/snapshots/50%25%20off/diff.csv?base=two-people");

    assertThat(csv.body()).contains("removed,evidence,b");
    assertThat(csv.header("Stemma-Subjects")).isEqualTo("bo");
  }
}
