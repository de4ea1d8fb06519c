package dev.stemma.support;

import static dev.stemma.testing.Harness.STEMMA;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.stemma.browse.Console;
import dev.stemma.browse.Lineages;
import dev.stemma.browse.RecordFilter;
import dev.stemma.browse.Subgraph;
import dev.stemma.decisions.DecisionLog;
import dev.stemma.export.ExportRequest;
import dev.stemma.ingest.Cases;
import dev.stemma.ingest.ImportOptions;
import dev.stemma.ingest.Progress;
import dev.stemma.model.Bearing;
import dev.stemma.model.Caveat;
import dev.stemma.model.Edit;
import dev.stemma.model.Kind;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.reviews.Citations;
import dev.stemma.testing.Harness;
import dev.stemma.testing.Uploaded;
import dev.stemma.util.Json;
import dev.stemma.util.PageRequest;
import dev.stemma.whatif.Summaries;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EditsTest {
  private static final Edits EDITS = STEMMA.edits();
  private static final DecisionLog.Signature ANN =
      DecisionLog.Signature.of("Ann", "Phoned the desk");
  private static final Edits.Author BY_ANN = new Edits.Author(ANN, false);
  private static final Edits.Author ANYWAY = new Edits.Author(ANN, true);
  private static final String[] OUTLETS = {
    "Claim,supported by,Herald", "Claim,supported by,Radio", "Herald,cites,Wire story"
  };
  private static final Ref CLAIM = item("Claim");

  @BeforeEach
  void clear() {
    Harness.clear();
  }

  private static Ref item(String name) {
    return TableGraphs.item(name);
  }

  private static Map<String, byte[]> file(String... rows) {
    return Map.of("links.csv", ("from,relation,to\n" + String.join("\n", rows)).getBytes(UTF_8));
  }

  private static Snapshot following(Snapshot earlier, String... rows) {
    return Harness.load(
            file(rows), new ImportOptions(null, null, earlier.id(), null, false), Progress.SILENT)
        .snapshot();
  }

  private static SharedOrigins support(Snapshot snapshot, Ref record) {
    return STEMMA.support().of(snapshot, record).sharedOrigins(Bearing.SUPPORTS);
  }

  private static List<Edit.State> states(Snapshot snapshot) {
    return EDITS.of(snapshot).stream().map(Edit::state).toList();
  }

  private static String report(
      Snapshot snapshot, String subject, boolean omitText, ExportRequest.Extra... extras) {
    return Harness.export(
        snapshot,
        new ExportRequest(
            ExportRequest.As.HTML,
            null,
            subject,
            null,
            null,
            null,
            omitText,
            Set.of(extras),
            ExportRequest.Cover.NONE));
  }

  /** By names alone, since what was added is of another kind than what is read. */
  private static Map<String, Object> answers(Snapshot snapshot) {
    SnapshotAnalysis analysis = STEMMA.support().of(snapshot);
    Map<String, Object> answers =
        new TreeMap<>(Map.of("summary", Summaries.of(analysis).sentence()));
    for (Conclusion conclusion : analysis.graph().standing()) {
      Ref record = conclusion.record().ref();
      SharedOrigins shared = support(snapshot, record);
      answers.put(
          record.id(),
          List.of(
              shared.members(),
              shared.atMost(),
              shared.cut().size(),
              STEMMA
                  .lineages()
                  .lineage(snapshot, record, Lineages.Depth.UNLIMITED, 200)
                  .edges()
                  .stream()
                  .map(link -> link.from().id() + link.type() + link.to().id())
                  .sorted()
                  .toList()));
    }
    return answers;
  }

  private static String relationOf(TableGraphs.Row row) {
    return row.bearing() == null
        ? "cites"
        : row.bearing() == Bearing.SUPPORTS ? "supported by" : "contradicted by";
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 6})
  void aCaseImportsAgainFromItsLinkListWithTheSameAnswers(int seed) {
    var random = new Random(seed);
    List<TableGraphs.Row> rows =
        TableGraphs.random(random, "“Outlet”, no. ").stream()
            .filter(row -> !row.from().equals(row.to()))
            .toList();
    Snapshot snapshot = STEMMA.cases().begin("A claim; with a semicolon", ANN).snapshot();
    rows.stream()
        .flatMap(row -> Stream.of(row.from(), row.to()))
        .distinct()
        .forEach(name -> EDITS.addRecord(snapshot, name, BY_ANN));
    rows.forEach(
        row ->
            EDITS.link(
                snapshot,
                Kind.ADDED.ref(row.from()),
                relationOf(row),
                Kind.ADDED.ref(row.to()),
                ANYWAY));
    EDITS.linkToNamed(
        snapshot,
        Kind.ADDED.ref("A claim; with a semicolon"),
        "supported by",
        rows.get(0).from(),
        BY_ANN);
    EDITS.strike(
        snapshot, Kind.ADDED.ref(rows.get(0).from()), Kind.ADDED.ref(rows.get(0).to()), BY_ANN);

    Snapshot again =
        Harness.load(
            Map.of(
                "case.csv",
                Harness.export(snapshot, Harness.request(ExportRequest.As.LINK_LIST))
                    .getBytes(UTF_8)));

    assertThat(answers(again)).isEqualTo(answers(snapshot)).hasSizeGreaterThan(1);
  }

  @Test
  void everyAnswerCanBeHadAsRecordedAndThenSaysSo() {
    Snapshot snapshot = Harness.load(file(OUTLETS));
    Map<String, Object> before = answers(snapshot);

    EDITS.link(snapshot, item("Wire story"), "source of", item("Radio"), BY_ANN);
    Snapshot recorded = STEMMA.snapshots().get("links@recorded");

    assertThat(support(snapshot, CLAIM).atMost()).isEqualTo(1);
    assertThat(support(snapshot, CLAIM).asRecorded().atMost()).isEqualTo(2);
    assertThat(STEMMA.summaries().of(snapshot).oneSource()).isEqualTo(1);
    assertThat(answers(recorded)).isEqualTo(before);
    assertThat(STEMMA.summaries().of(recorded).oneSource()).isZero();
    assertThat(STEMMA.support().caveatsOn(recorded)).containsExactly(Caveat.AS_RECORDED);
    assertThatThrownBy(() -> EDITS.note(recorded, CLAIM, "x", BY_ANN))
        .hasMessageContaining("as recorded");
  }

  @Test
  void aLinkChangesItsRelationByBeingStruckAndAddedAgain() {
    Snapshot snapshot = Harness.load(file(OUTLETS));

    Edit strike = EDITS.strike(snapshot, CLAIM, item("Radio"), BY_ANN);
    EDITS.link(snapshot, CLAIM, "contradicted by", item("Radio"), BY_ANN);

    assertThat(support(snapshot, CLAIM).members()).isEqualTo(1);
    assertThat(STEMMA.lineages().lineage(snapshot, CLAIM, new Lineages.Depth(1, 0), 9).edges())
        .extracting(Subgraph.Edge::verb, Subgraph.Edge::addedBy)
        .containsExactly(
            tuple("supported by", Optional.empty()), tuple("contradicted by", Optional.of("Ann")));
    EDITS.withdraw(snapshot, strike.id(), ANN);
    assertThat(support(snapshot, CLAIM).members()).isEqualTo(2);
    assertThat(
            EDITS
                .withdraw(snapshot, strike.id(), DecisionLog.Signature.of("Bo", "Again"))
                .withdrawal()
                .by())
        .isEqualTo("Ann");
  }

  @Test
  void aNewVersionConfirmsWhatItStatesAndLetsLapseWhatItLacks() {
    Snapshot first = Harness.load(file(OUTLETS));
    EDITS.linkToNamed(first, item("Wire story"), "copies", "Council memo", BY_ANN);
    EDITS.linkToNamed(first, item("Radio"), "quotes", "council  memo", BY_ANN);
    EDITS.note(first, item("Herald"), "Owned by the council", BY_ANN);

    Snapshot second =
        following(
            first,
            "Claim,supported by,Wire story",
            "Claim,supported by,Radio",
            "Wire story,cites,Council Memo");

    assertThat(states(second))
        .containsExactly(
            Edit.State.CONFIRMED, Edit.State.CONFIRMED, Edit.State.STANDING, Edit.State.LAPSED);
    assertThat(support(second, CLAIM).cut().records()).containsExactly(item("Council Memo"));
    assertThat(STEMMA.support().caveatsOn(second))
        .singleElement()
        .extracting(Caveat::message)
        .asString()
        .startsWith("1 edit lapsed");
    assertThat(report(second, null, false)).contains("Lapsed").doesNotContain("Owned by");
    assertThat(states(STEMMA.snapshots().get(first.id()))).containsOnly(Edit.State.STANDING);
  }

  @Test
  void theLinksOfAWithdrawnRecordDoNotComeBackWithANamesake() {
    Snapshot snapshot = Harness.load(file(OUTLETS));
    Edit memo = EDITS.addRecord(snapshot, "Memo", BY_ANN);
    EDITS.link(snapshot, item("Radio"), "quotes", memo.content().about(), BY_ANN);

    EDITS.withdraw(snapshot, memo.id(), ANN);
    EDITS.addRecord(snapshot, "Memo", BY_ANN);

    assertThat(states(snapshot))
        .containsExactly(Edit.State.WITHDRAWN, Edit.State.WITHDRAWN, Edit.State.STANDING);
    assertThat(STEMMA.support().caveatsOn(snapshot)).isEmpty();
  }

  @Test
  void aLoopOrASlipOfTheKeysIsToldBeforeAnythingIsSaved() {
    Snapshot snapshot = Harness.load(file(OUTLETS));

    assertThatThrownBy(
            () -> EDITS.link(snapshot, item("Wire story"), "cites", item("Herald"), BY_ANN))
        .isInstanceOf(UnconfirmedEditException.class)
        .hasMessageContaining("loop");
    assertThatThrownBy(
            () -> EDITS.linkToNamed(snapshot, item("Radio"), "cites", "Wire stroy", BY_ANN))
        .hasMessageContaining("there is “Wire story”");
    assertThatThrownBy(() -> EDITS.stateClaim(snapshot, "New", List.of("radio", "Gazette"), BY_ANN))
        .hasMessageContaining("`Gazette`");

    assertThat(EDITS.of(snapshot)).isEmpty();
    assertThat(EDITS.link(snapshot, item("Wire story"), "cites", item("Herald"), ANYWAY).stands())
        .isTrue();
  }

  @Test
  void whatWasSaidOfARecordStaysWithItWhileTheFilesTakeItOverAndDropItAgain() {
    Snapshot first = Harness.load(file(OUTLETS));
    Edit memo = EDITS.addRecord(first, "Memo", BY_ANN);
    EDITS.link(first, item("Radio"), "quotes", memo.content().about(), BY_ANN);
    Snapshot second = following(first, ArrayUtils.add(OUTLETS, "Memo,cites,Diary"));
    EDITS.link(second, item("Wire story"), "copies", item("Memo"), BY_ANN);

    Snapshot third = following(second, OUTLETS);
    assertThat(support(third, CLAIM).cut().records()).containsExactly(memo.content().about());

    EDITS.withdraw(second, memo.id(), ANN);
    assertThat(support(second, CLAIM).atMost()).isEqualTo(1);
    assertThat(support(third, CLAIM).caveats())
        .singleElement()
        .extracting(Caveat::message)
        .asString()
        .startsWith("2 edits lapsed");
  }

  @Test
  void aPaperThatCitesAnotherByAnEditIsCountedAsCitingAndIsNoConclusion() {
    Snapshot snapshot = Harness.load(Uploaded.folder("moss-citations"));
    long before = Citations.in(STEMMA.support().of(snapshot)).totals().citations();

    EDITS.link(snapshot, item("10.5555/moss.1"), "cites", item("10.5555/moss.2"), ANYWAY);

    assertThat(Citations.in(STEMMA.support().of(snapshot)).totals().citations())
        .isEqualTo(before + 1);
    assertThat(STEMMA.summaries().of(snapshot).conclusions()).isZero();
    assertThatThrownBy(
            () ->
                EDITS.link(
                    snapshot, item("10.5555/moss.3"), "cites", item("10.5555/moss.2"), ANYWAY))
        .hasMessageContaining("already");
  }

  @Test
  void aClaimOverPapersSaysWhoseReferencesAreUnknown() {
    Snapshot snapshot =
        Harness.load(
            Map.of(
                "works.jsonl",
"""
{"id": "https://openalex.org/W1", "title": "One", "publication_year": 2001, "referenced_works": ["https://openalex.org/W9"]}
{"id": "https://openalex.org/W2", "title": "Two", "publication_year": 2002, "referenced_works": []}
"""
                    .getBytes(UTF_8)));

    Ref claim =
        EDITS
            .stateClaim(snapshot, "Both agree", List.of("W1", "https://openalex.org/W2"), BY_ANN)
            .content()
            .about();

    assertThat(support(snapshot, claim).sentence())
        .contains(
            "No shared source is recorded",
            "The references of 1 of them are unknown",
            "citing a work is weaker");
  }

  @Test
  void aReportOnAClaimOverOneSubjectsRecordsIsAsCarefulAsTheirOwn() {
    Snapshot snapshot = twoSubjects();
    EDITS.note(snapshot, item("Ada's test"), "Zanzibar sat beside her", BY_ANN);
    Ref claim =
        EDITS.stateClaim(snapshot, "She passed", List.of("Ada's test"), BY_ANN).content().about();

    assertThat(
            Harness.export(
                snapshot,
                new ExportRequest(
                    ExportRequest.As.HTML,
                    null,
                    null,
                    null,
                    claim,
                    null,
                    false,
                    Set.of(),
                    ExportRequest.Cover.NONE)))
        .contains("She passed")
        .doesNotContain("Zanzibar", "Phoned");
  }

  private static Snapshot twoSubjects() {
    return Harness.load(
        Map.of(
            "links.csv",
            "from,relation,to\nAda can weld,supported by,Ada's test\nBo can sail,supported by,Bo's log\n"
                .getBytes(UTF_8),
            "items.csv",
            "id,subject\nAda can weld,ada\nAda's test,ada\nBo can sail,bo\nBo's log,bo\n"
                .getBytes(UTF_8)));
  }

  @Test
  void aCrossingOfSubjectsIsToldAlsoByWayOfAnAddedRecord() {
    Snapshot snapshot = twoSubjects();
    Ref memo =
        EDITS
            .linkToNamed(snapshot, item("Ada's test"), "copies", "Memo", BY_ANN)
            .content()
            .target();

    assertThatThrownBy(() -> EDITS.link(snapshot, memo, "copies", item("Bo's log"), BY_ANN))
        .hasMessageContaining("cross two subjects");
    assertThatThrownBy(
            () ->
                EDITS.stateClaim(
                    snapshot, "Both", List.of("Memo", "Ada's test", "Bo's log"), BY_ANN))
        .hasMessageContaining("cross subjects");
  }

  @Test
  void aNoteIsLeftOutWhereverAReasonIs() {
    Snapshot snapshot = twoSubjects();
    EDITS.note(snapshot, item("Ada's test"), "Zanzibar sat beside her", BY_ANN);
    EDITS.link(snapshot, item("Ada's test"), "copies", item("Bo's log"), ANYWAY);
    EDITS.linkToNamed(snapshot, item("Bo's log"), "copies", "Quixotic memo", BY_ANN);

    assertThat(report(snapshot, null, false))
        .contains("Zanzibar", "Phoned the desk", "Quixotic", "Ann");
    assertThat(report(snapshot, "ada", false))
        .contains("New link")
        .doesNotContain("Zanzibar", "Phoned", "Quixotic", "Bo&#39;s");
    assertThat(report(snapshot, "ada", false, ExportRequest.Extra.REASONS))
        .contains("Zanzibar")
        .doesNotContain("Quixotic");
    assertThat(List.of(ExportRequest.As.HTML, ExportRequest.As.PROV_JSON))
        .allSatisfy(
            as ->
                assertThat(Harness.export(snapshot, Harness.request(as, null, null, null, true)))
                    .contains("Ann")
                    .doesNotContain("Zanzibar", "Phoned", "Quixotic", "Ada"));
  }

  @Test
  void aLinkThatNoCountWouldFollowIsRefused() {
    Snapshot snapshot = Harness.load(Uploaded.folder("five-witnesses"));
    Ref note = STEMMA.records().resolveTyped(snapshot, "site-visit-note");
    Ref claim = STEMMA.records().resolveTyped(snapshot, "pipe-welding");

    assertThatThrownBy(() -> EDITS.linkToNamed(snapshot, note, "supported by", "Memo", BY_ANN))
        .hasMessageContaining("is no conclusion");
    assertThatThrownBy(() -> EDITS.linkToNamed(snapshot, claim, "supported by", "Memo", BY_ANN))
        .hasMessageContaining("from its evaluations");
    assertThat(EDITS.of(snapshot)).isEmpty();
  }

  @Test
  void aReportOnOneConclusionFollowsALinkFromAnOutsideSource() {
    Snapshot snapshot = Harness.load(Uploaded.folder("five-witnesses"));
    Ref review = STEMMA.records().resolveTyped(snapshot, "panel-review");
    for (Ref origin : support(snapshot, review).cover()) {
      EDITS.linkToNamed(snapshot, origin, "copies", "The binder", BY_ANN);
    }

    assertThat(support(snapshot, review).atMost()).isEqualTo(1);
    assertThat(
            Harness.export(
                snapshot,
                new ExportRequest(
                    ExportRequest.As.HTML,
                    null,
                    null,
                    null,
                    review,
                    null,
                    false,
                    Set.of(),
                    ExportRequest.Cover.NONE)))
        .contains("at most 1 line");
  }

  @Test
  void searchTheConsoleAndTheProvExportHaveTheEdits() {
    Snapshot snapshot = Harness.load(file(OUTLETS));
    EDITS.linkToNamed(snapshot, item("Radio"), "quotes", "Council memo", BY_ANN);
    EDITS.strike(snapshot, item("Herald"), item("Wire story"), BY_ANN);
    EDITS.note(snapshot, item("Radio"), "Read from Zanzibar", BY_ANN);
    Function<String, List<String>> found =
        words ->
            STEMMA
                .search()
                .list(
                    snapshot,
                    new RecordFilter(null, null, words, null, null, null, RecordFilter.Sort.ID),
                    PageRequest.ALL)
                .map(each -> each.summary().id())
                .items();

    assertThat(found.apply("zanzibar radio")).containsExactly("Radio");
    assertThat(found.apply("zanzibar herald")).isEmpty();
    assertThat(found.apply("memo")).containsExactly("Council memo");
    assertThat(STEMMA.console().ask(snapshot, Console.question("edits").cypher(), 10).rows())
        .extracting(row -> row.get(0))
        .containsExactly("record", "link", "unlink", "note");
    String prov = Harness.export(snapshot, Harness.request(ExportRequest.As.PROV_JSON));
    assertThat(Json.read(prov).path("wasDerivedFrom").valueStream())
        .extracting(
            link -> link.path("prov:usedEntity").asText(),
            link -> link.path("stemma:addedBy").asText())
        .containsExactly(tuple("added:Council%20memo", "Ann"));
    assertThat(Json.read(prov).path("wasAttributedTo").findValuesAsText("prov:agent"))
        .hasSize(5)
        .containsOnly("editor:Ann");
    assertThat(Harness.load(Map.of("graph.json", prov.getBytes(UTF_8))).findings().error())
        .isZero();
  }

  @Test
  void aBackupHasTheEditsAndTheCases(@TempDir Path folder) throws IOException {
    Cases.Begun begun = STEMMA.cases().begin("The dam is cracking", ANN);
    EDITS.linkToNamed(begun.snapshot(), begun.claim(), "supported by", "Herald", BY_ANN);
    List<Edit> before = EDITS.of(begun.snapshot());
    try (OutputStream out = Files.newOutputStream(folder.resolve("backup"))) {
      STEMMA.backups().writeTo(out);
    }
    STEMMA.deletions().delete(begun.snapshot());

    STEMMA.backups().restore(folder.resolve("backup"));

    assertThat(EDITS.of(STEMMA.snapshots().get("The dam is cracking")))
        .hasSize(3)
        .isEqualTo(before);
  }
}
