package dev.stemma.export;

import static dev.stemma.testing.Draft.claim;
import static dev.stemma.testing.Draft.evaluation;
import static dev.stemma.testing.Draft.evidence;
import static dev.stemma.testing.Harness.STEMMA;
import static dev.stemma.testing.Harness.export;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.networknt.schema.InputFormat;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.stemma.browse.RecordFilter;
import dev.stemma.decisions.DecisionLog;
import dev.stemma.decisions.SameOrigin;
import dev.stemma.export.ExportRequest.As;
import dev.stemma.format.CanonicalFormat;
import dev.stemma.format.all.Formats;
import dev.stemma.ingest.ImportOptions;
import dev.stemma.ingest.Progress;
import dev.stemma.model.Finding;
import dev.stemma.model.RecordSummary;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.model.StoreName;
import dev.stemma.model.Triage;
import dev.stemma.store.Records;
import dev.stemma.support.DoubleCount;
import dev.stemma.testing.Draft;
import dev.stemma.testing.Harness;
import dev.stemma.testing.HistoryDraft;
import dev.stemma.testing.Uploaded;
import dev.stemma.util.ClasspathResources;
import dev.stemma.util.Json;
import dev.stemma.util.PageRequest;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.StringReader;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@Tag("slow")
class ExportsTest {
  private static final String SECRET = "=cmd|<script>secret, \"quoted\"\nline";

  private Snapshot snapshot;

  @BeforeEach
  void loadAFlawedSnapshotAndTriageIt() {
    Harness.clear();
    snapshot =
        Harness.load(
            evidence("root").source("artifact", "tape:1").with("summary", SECRET),
            evidence("copy").from("root"),
            evidence("aside"),
            evidence("x").from("y"),
            evidence("y").from("x"),
            evidence("his").about("bo").from("aside"),
            evidence("stray").from("his"),
            claim("c"),
            evaluation("v", "c")
                .supportedBy("root", "copy")
                .with("conclusion", "supported")
                .with("rationale", SECRET),
            claim("d"),
            evaluation("w", "d").supportedBy("stray"),
            HistoryDraft.achievement("a").basis("external_artifact", SECRET),
            HistoryDraft.achievement("b").basis("external_artifact", SECRET));
    STEMMA
        .triage()
        .mark(
            snapshot,
            Harness.findings(snapshot).get(0),
            Triage.Status.ACCEPTED,
            new DecisionLog.Signature("@ida", SECRET));
  }

  private static List<CSVRecord> rows(String csv) throws IOException {
    assertThat(csv).startsWith("\ufeff");
    return CSVFormat.RFC4180
        .builder()
        .setHeader()
        .get()
        .parse(new StringReader(csv.substring(1)))
        .getRecords();
  }

  @Test
  void theCsvHasARowForEachFindingAndNoCellThatIsAFormula() throws IOException {
    List<CSVRecord> rows = rows(export(snapshot, Harness.request(As.CSV)));

    assertThat(rows)
        .extracting(row -> row.get("key"))
        .isEqualTo(Harness.findings(snapshot).stream().map(Finding::key).toList());
    assertThat(rows.get(0).toMap())
        .containsEntry("subject", "bo")
        .containsEntry("triaged_by", "'@ida")
        .containsEntry("triage_reason", "'" + SECRET);
  }

  @Test
  void theDoubleCountsHaveARowForEachConclusionOriginAndMember() throws IOException {
    var filter = new DoubleCount.Filter(null, "evaluation", null, null, null, null, null);

    assertThat(rows(Harness.text(STEMMA.exports().doubleCounts(snapshot, filter, false))))
        .extracting(
            row ->
                String.join(
                    " ",
                    row.get("id"),
                    row.get("origin_id"),
                    row.get("member_id"),
                    row.get("at_most")))
        .containsExactlyInAnyOrder("v tape:1 root 1", "v tape:1 copy 1");
    assertThat(Harness.text(STEMMA.exports().doubleCounts(snapshot, filter, true)))
        .doesNotContain("secret");
  }

  @Test
  void theSarifIsValidAndGivesFileAndLine() {
    var schema =
        SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7)
            .getSchema(ClasspathResources.text("schema/sarif-schema-2.1.0.json"));
    String sarif = export(snapshot, Harness.request(As.SARIF));

    assertThat(schema.validate(sarif, InputFormat.JSON)).isEmpty();
    assertThat(
            schema.validate(
                sarif.replace("\"level\":\"error\"", "\"level\":\"fatal\""), InputFormat.JSON))
        .as("the schema bites")
        .isNotEmpty();
    JsonNode first = Json.read(sarif).at("/runs/0/results/0");
    assertThat(first.at("/locations/0/physicalLocation/region/startLine").asInt())
        .isEqualTo(Harness.findings(snapshot).get(0).place().line());
    assertThat(first.at("/suppressions/0/justification").asText()).isEqualTo(SECRET);
  }

  @Test
  void theReportStandsAloneAndKeepsTextAsText() {
    String report =
        export(snapshot, Harness.request(As.HTML))
            .replace("xmlns=\"http://www.w3.org/2000/svg\"", "");

    assertThat(report)
        .contains(
            snapshot.documents().get(0).sha256(),
            "not-in-catalog",
            "steps-out-of-order",
            "bo, ida",
            "&lt;script&gt;secret",
            "2 records draw on “tape:1”",
            "× loop")
        .doesNotContain("<script", "src=", "://", "NOT_FOUND");
  }

  @Test
  void provJsonHasEveryRecordAndLinkAndDeclaresAllThatItNames() {
    JsonNode prov = Json.read(export(snapshot, Harness.request(As.PROV_JSON)));

    assertThat(
            Stream.of("wasDerivedFrom", "wasAttributedTo", "wasInfluencedBy")
                .mapToLong(relation -> prov.path(relation).size())
                .sum())
        .isEqualTo(snapshot.links());
    assertThat(prov.path("agent").properties())
        .extracting(Map.Entry::getKey)
        .containsExactly("actor:tutor");
    assertThat(prov.findValuesAsText("prov:usedEntity"))
        .contains("artifact:tape%3A1")
        .allMatch(prov.path("entity")::has);
    assertThat(prov.at("/entity/evidence:root/prov:label").asText()).isEqualTo(SECRET);
  }

  @ParameterizedTest
  @EnumSource(names = {"CSV", "JSON", "SARIF", "HTML", "PROV_JSON"})
  void anExportSaysWhoseDataItHoldsAndCanLeaveOutFreeText(As as) {
    assertThat(STEMMA.exports().prepare(snapshot, Harness.request(as)).subjects())
        .containsExactly("bo", "ida");
    assertThat(export(snapshot, Harness.request(as))).contains("secret");
    assertThat(export(snapshot, Harness.request(as, null, null, null, true)))
        .doesNotContain("secret", "stray");
  }

  @Test
  void aSubsetNeverFollowsALinkIntoOrThroughAnotherSubjectsRecords() {
    assertThat(
            Json.read(export(snapshot, Harness.request(As.SUBSET, null, null, "d", false)))
                .path("evidence_records")
                .findValuesAsText("evidence_id"))
        .containsExactly("stray");
    assertThat(
            Json.read(export(snapshot, Harness.request(As.SUBSET, null, "bo", null, false)))
                .findValuesAsText("subject_ref"))
        .containsExactly("bo");
  }

  @Test
  void everySubsetOfAValidSnapshotImportsAsValid() throws IOException {
    for (Snapshot source : STEMMA.examples().importAll()) {
      if (source.outcome() == Snapshot.Outcome.INVALID
          || !(Formats.of(source.family()) instanceof CanonicalFormat)) {
        continue;
      }
      for (RecordSummary claim :
          STEMMA
              .search()
              .list(
                  source,
                  new RecordFilter("claim", null, null, null, null, null, RecordFilter.Sort.ID),
                  PageRequest.ALL)
              .map(Records.Listed::summary)
              .items()) {
        Snapshot ofClaim =
            imported(source, Harness.request(As.SUBSET, null, null, claim.id(), false));
        assertThat(STEMMA.lineages().support(ofClaim, claim.ref(), 100))
            .isEqualTo(STEMMA.lineages().support(source, claim.ref(), 100));

        var ofSubject =
            new RecordFilter(null, claim.subject(), null, null, null, null, RecordFilter.Sort.ID);
        Snapshot subset =
            imported(source, Harness.request(As.SUBSET, null, claim.subject(), null, false));
        assertThat(STEMMA.search().list(subset, ofSubject, PageRequest.ALL))
            .isEqualTo(STEMMA.search().list(source, ofSubject, PageRequest.ALL));
      }
    }
  }

  private static Snapshot imported(Snapshot source, ExportRequest request) throws IOException {
    Export export = STEMMA.exports().prepare(source, request);
    var bytes = new ByteArrayOutputStream();
    export.writeTo(bytes);
    return Harness.load(
            Map.of(export.fileName(), bytes.toByteArray()),
            new ImportOptions(null, null, null, null, true),
            Progress.SILENT)
        .snapshot();
  }

  @Test
  void anOptionThatCannotBeHonouredIsRefused() {
    assertThatThrownBy(() -> Harness.request(As.CANONICAL, null, null, null, true))
        .hasMessageContaining("cannot lose their text");
    assertThatThrownBy(() -> Harness.request(As.CSV, null, "ida", null, false))
        .hasMessageContaining("No other export");
  }

  @Test
  void aReportHoldsNoDecisionAboutRecordsThatAreNotInItsSnapshot() {
    var intoStore = new ImportOptions(null, new StoreName("s"), null, null, false);
    Snapshot his =
        Harness.load(
                Uploaded.texts(Draft.file(evidence("p").about("bo"), evidence("q").about("bo"))),
                intoStore,
                Progress.SILENT)
            .snapshot();
    STEMMA
        .sameOrigins()
        .decide(
            his,
            new Ref("evidence", "p"),
            new Ref("evidence", "q"),
            SameOrigin.Decision.SAME,
            new DecisionLog.Signature("ida", SECRET));
    Snapshot hers =
        Harness.load(Uploaded.texts(Draft.file(evidence("e"))), intoStore, Progress.SILENT)
            .snapshot();

    assertThat(STEMMA.exports().prepare(his, Harness.request(As.HTML)).subjects())
        .containsExactly("bo");
    assertThat(export(hers, Harness.request(As.HTML))).doesNotContain("secret");
  }
}
