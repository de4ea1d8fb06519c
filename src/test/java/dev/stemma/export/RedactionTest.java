package dev.stemma.export;

import static dev.stemma.testing.Draft.claim;
import static dev.stemma.testing.Draft.evaluation;
import static dev.stemma.testing.Draft.evidence;
import static dev.stemma.testing.Harness.STEMMA;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.stemma.audit.RuleCatalog;
import dev.stemma.browse.RecordFilter;
import dev.stemma.decisions.DecisionLog;
import dev.stemma.decisions.Marks;
import dev.stemma.export.ExportRequest.As;
import dev.stemma.format.all.Formats;
import dev.stemma.model.LinkType;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.model.Triage;
import dev.stemma.reviews.OverlapScope;
import dev.stemma.store.Records;
import dev.stemma.support.DoubleCount;
import dev.stemma.support.Figure;
import dev.stemma.support.Selection;
import dev.stemma.support.StandingConclusions;
import dev.stemma.testing.Draft;
import dev.stemma.testing.Harness;
import dev.stemma.testing.Lists;
import dev.stemma.testing.Uploaded;
import dev.stemma.util.ClasspathResources;
import dev.stemma.util.Json;
import dev.stemma.util.PageRequest;
import dev.stemma.util.Sha256;
import dev.stemma.util.UserText;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** With {@code omitText}, nothing that a file says is in any byte or header of any export. */
@Tag("slow")
class RedactionTest {
  private static final String MARKER = "zq7marker";

  /** What exports say of their own accord. */
  private static final String OWN_WORDS =
      "moderate, reports of one study"
          + ClasspathResources.text("report/report.html")
          + ClasspathResources.text("report/report.css")
          + RuleCatalog.bundled()
          + Arrays.toString(LinkType.values())
          + " A legend says: contradicted by.";

  static Stream<Map<String, byte[]>> planted() {
    return Stream.of(
        Uploaded.texts(
            Draft.file(
                    evidence("root-@")
                        .about("ida-@")
                        .source("artifact", "tape:@")
                        .with("summary", "Says @."),
                    evidence("copy-@").about("bo-@").from("root-@"),
                    evidence("x-@").from("x-@", "gone-@"),
                    claim("c-@").about("ida-@"),
                    evaluation("v-@", "c-@")
                        .supportedBy("root-@", "copy-@")
                        .with("conclusion", "supported")
                        .with("rationale", "For @."))
                .replace("-@", "-" + MARKER)
                .replace(":@", ":" + MARKER)
                .replace(" @", " " + MARKER)),
        Uploaded.texts(
            "source,relation,target,note @\nc@,supported by,a@,@\nc@,supported by,b@,\na@,cites,s@,\nb@,cites,s@,\nb@,cites,S@,"
                .replace("@", MARKER),
            "id,label,subject\na@,A @,ida@\nc@,C @,bo@".replace("@", MARKER)),
        Uploaded.texts(
            """
            {"prefix": {"ex": "urn:@:"}, "entity": {"ex:a @": {"prov:label": "A @", "prov:type": "@"}},
             "bundle": {"ex:b@": {"wasDerivedFrom": {"_:1": {"prov:generatedEntity": "ex:a @", "prov:usedEntity": "ex:a @"}}}}}\
            """
                .replace("@", MARKER)));
  }

  @ParameterizedTest
  @MethodSource("planted")
  void aPlantedMarkerIsOnlyInTheFullExports(Map<String, byte[]> files) {
    Snapshot snapshot = Harness.load(files);
    STEMMA
        .triage()
        .mark(
            snapshot,
            Harness.findings(snapshot).get(0),
            Triage.Status.ACCEPTED,
            new DecisionLog.Signature("ida", MARKER));

    assertThat(exportsOf(snapshot, false).limit(5)).allMatch(export -> export.contains(MARKER));
    assertThat(exportsOf(snapshot, true))
        .allSatisfy(export -> assertThat(export).doesNotContainIgnoringCase(MARKER));
  }

  /**
   * Every text that a record holds serves as a marker, so no field of any format can be forgotten.
   */
  @ParameterizedTest
  @MethodSource("dev.stemma.testing.Uploaded#examples")
  void soIsEveryTextOfEveryFormat(String example) {
    Snapshot snapshot = Harness.load(Uploaded.folder(example));
    String own =
        (OWN_WORDS
                + snapshot.rules()
                + (snapshot.hasPapers()
                    ? List.of()
                    : List.of(snapshot.name(), snapshot.documents()))
                + Formats.vocabularyOf(snapshot)
                + exportsOf(Harness.load(evidence("e").from("e")), true).toList())
            .toLowerCase(Locale.ROOT);
    Set<String> markers = new HashSet<>();
    for (Records.Listed listed :
        STEMMA
            .search()
            .list(
                snapshot,
                new RecordFilter(null, null, null, null, null, null, RecordFilter.Sort.ID),
                PageRequest.ALL)
            .items()) {
      addTexts(
          Json.MAPPER.valueToTree(STEMMA.records().get(snapshot, listed.summary().ref())), markers);
    }
    markers.removeIf(
        text ->
            text.length() < 5
                || text.matches("[-+:.\\dTZ]+")
                || own.contains(text.toLowerCase(Locale.ROOT)));

    String full = exportsOf(snapshot, false).collect(joining());
    String redacted = exportsOf(snapshot, true).collect(joining());
    assertThat(markers).filteredOn(full::contains).hasSizeGreaterThan(5);
    assertThat(markers)
        .filteredOn(
            text -> redacted.contains(text) || redacted.contains(UserText.percentEncoded(text)))
        .isEmpty();
  }

  private static void addTexts(JsonNode value, Set<String> texts) {
    if (value.isTextual()) {
      texts.add(value.asText());
    }
    value.forEach(inner -> addTexts(inner, texts));
  }

  @Test
  void aNameCannotBeCheckedWithoutTheKey() {
    Snapshot snapshot = Harness.load(evidence("e"));

    assertThat(new Redaction("one key", snapshot).name("ida"))
        .isEqualTo(new Redaction("one key", snapshot).name("ida"))
        .isNotEqualTo(new Redaction("another key", snapshot).name("ida"))
        .doesNotContain(Sha256.of("ida").substring(0, 8));
  }

  /** Each with all that its headers are made from. */
  private static Stream<String> exportsOf(Snapshot snapshot, boolean omitText) {
    Exports exports = STEMMA.exports();
    List<Ref> conclusions =
        StandingConclusions.list(
                STEMMA.support().of(snapshot),
                Selection.of(Selection.Unit.CONCLUSIONS, Figure.ALL),
                Marks.NONE,
                PageRequest.first(3))
            .map(each -> each.record().ref())
            .items();
    return Stream.of(
            Stream.of(As.BRIEF, As.CSV, As.JSON, As.SARIF, As.HTML, As.PROV_JSON)
                .map(
                    as ->
                        exports.prepare(snapshot, Harness.request(as, null, null, null, omitText))),
            Stream.of(
                exports.doubleCounts(
                    snapshot,
                    new DoubleCount.Filter(
                        DoubleCount.Show.ALL, null, null, null, null, null, null),
                    omitText)),
            STEMMA.records().subjects(snapshot, null).stream()
                .map(
                    subject ->
                        exports.prepare(
                            snapshot, Harness.request(As.HTML, null, subject, null, omitText))),
            conclusions.stream()
                .map(
                    record ->
                        exports.prepare(
                            snapshot,
                            new ExportRequest(
                                As.HTML,
                                null,
                                null,
                                null,
                                record,
                                null,
                                omitText,
                                Set.of(),
                                ExportRequest.Cover.NONE))),
            conclusions.stream()
                .flatMap(
                    record ->
                        Stream.of(OverlapPart.values())
                            .map(
                                part ->
                                    exports.overlap(
                                        snapshot, record, OverlapScope.WHOLE, part, omitText))))
        .flatMap(each -> each)
        .map(Harness::everyByteOf);
  }

  @Test
  void aReviewIsNotGivenAwayByTheNameOfItsFile() {
    Snapshot snapshot =
        Harness.load(
            Lists.files("Aspen.ris", Lists.withDois("a", "b"), "Birch.ris", Lists.withDois("a")));

    assertThat(
            List.of(
                ExportRequest.As.HTML,
                ExportRequest.As.JSON,
                ExportRequest.As.CSV,
                ExportRequest.As.SARIF))
        .allSatisfy(
            as ->
                assertThat(
                        Harness.everyByteOf(
                            STEMMA
                                .exports()
                                .prepare(snapshot, Harness.request(as, null, null, null, true))))
                    .doesNotContain("Aspen", "Birch"));
  }
}
