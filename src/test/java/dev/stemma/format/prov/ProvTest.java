package dev.stemma.format.prov;

import static dev.stemma.testing.Harness.STEMMA;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.stemma.export.ExportRequest;
import dev.stemma.graph.Cypher;
import dev.stemma.model.Finding;
import dev.stemma.model.RecordSummary;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.support.SharedOrigins;
import dev.stemma.testing.Edited;
import dev.stemma.testing.Harness;
import dev.stemma.testing.Uploaded;
import dev.stemma.util.Json;
import dev.stemma.util.PageRequest;
import java.net.URLDecoder;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProvTest {
  private static Snapshot load(String json) {
    return Harness.load(Edited.lines(Edited.json(json)));
  }

  private static List<String> column(Snapshot snapshot, String cypher) {
    return Harness.GRAPH.read(Cypher.of(cypher).in(snapshot.key()), row -> row.string("value"));
  }

  @Test
  void anElementIsItsIriAndGoesByWhatPeopleWrote() {
    Snapshot snapshot =
        load(
            """
            {entity: {e: {}, 'one:f': [{'prov:label': {'$': '報告', lang: 'ja'}}, {size: 1}], 'un:known': {}},
             agent: {'one:f': {}},
             bundle: {b: {entity: {e: {}, f: {}}, prefix: {default: 'https://one.example/'}}},
             prefix: {default: 'https://zero.example', one: 'https://one.example/'}, notes: 1}
            """);

    assertThat(
            column(
                snapshot,
                "MATCH (r:Record {snapshot: $snapshot}) RETURN r.id + ' ' + r.title + ' ' +"
                    + " toString(r:Agent) AS value"))
        .containsExactlyInAnyOrder(
            "https://zero.examplee e false",
            "https://one.example/e e false",
            "https://one.example/f 報告 true",
            "un:known un:known false");
    assertThat(snapshot.notices()).singleElement().asString().contains("`notes`");
  }

  @Test
  void aWorkflowWithoutDerivationsHasLineageAndHintsButNoGroups() {
    var workflow = (ObjectNode) Json.read(Uploaded.example("flood-forecast/provenance.json"));
    Snapshot snapshot = Harness.load(Edited.lines(workflow.without("wasDerivedFrom")));
    String flood = "https://example.org/flood/";

    assertThat(snapshot.notices())
        .singleElement()
        .asString()
        .contains("origins could not be traced");
    assertThat(
            STEMMA
                .lineages()
                .impact(snapshot, new Ref("entity", flood + "gauge"), PageRequest.ALL)
                .items())
        .extracting(RecordSummary::title)
        .contains("Flood warning");
    SharedOrigins inputs =
        STEMMA.support().of(snapshot, new Ref("activity", flood + "decide")).sharedOrigins(null);
    assertThat(inputs.groups()).isEmpty();
    assertThat(inputs.sentence()).contains("could not be traced");
    assertThat(inputs.hints())
        .extracting(SharedOrigins.Hint::value)
        .containsExactly("River gauge readings");
  }

  @Test
  void aRelationThatNamesNothingIsStillReported() {
    assertThat(Harness.findings(load("{used: {'_:1': {}, '_:2': {}}}")))
        .extracting(Finding::rule, finding -> finding.record().kind())
        .containsExactly(tuple("missing-field", "statement"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"botched-migration", "flood-forecast", "coffee-claim", "garden-memory"})
  void ourOwnExportImportsAgainWithTheSameDerivations(String example) {
    Snapshot first = Harness.load(Uploaded.folder(example));

    Snapshot again =
        Harness.load(
            Uploaded.texts(Harness.export(first, Harness.request(ExportRequest.As.PROV_JSON))));

    String derivations =
        "MATCH (a:Record {snapshot: $snapshot})-[:DERIVED_FROM|SOURCED_FROM]->(b) RETURN %s + ' ' +"
            + " %s AS value";
    assertThat(column(again, derivations.formatted("a.name", "b.name")))
        .map(pair -> URLDecoder.decode(pair, UTF_8))
        .isNotEmpty()
        .containsExactlyInAnyOrderElementsOf(
            column(first, derivations.formatted("a.kind + ':' + a.id", "b.kind + ':' + b.id")));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          document\\n  entity(ex:e)\\nendDocument | PROV-N
          <?xml version="1.0"?><prov:document xmlns:prov="http://www.w3.org/ns/prov#"/> | PROV-XML
          """)
  void otherNotationsAreRefusedByNameWithAWayToConvertThem(String text, String name) {
    assertThat(Uploaded.error(Uploaded.texts(text.replace("\\n", "\n"))).message())
        .contains(name, "provconvert");
  }

  @Test
  void aNearMissIsToldWhatItLacks() {
    assertThat(Uploaded.error(Edited.lines(Edited.json("{entity: [{id: 'e'}]}"))).message())
        .contains("nearly PROV-JSON");
    assertThat(
            Uploaded.error(Edited.lines(Edited.json("{entity: {e: {}}, used: {u: 'e'}}")))
                .place()
                .pointer())
        .isEqualTo("/used/u");
  }

  @Test
  void namesWithoutANamespaceDoNotJoinTwoFiles() {
    assertThat(
            Uploaded.error(Uploaded.texts("{\"entity\": {\"e\": {}}}", "{\"agent\": {\"e\": {}}}"))
                .message())
        .contains("also in 1.json");
  }

  @Test
  void aRecordWithoutALabelIsCalledByItsFileName() {
    Snapshot snapshot =
        Harness.load(
            Uploaded.texts(
                """
                {"prefix": {"id": "urn:uuid:", "cwlprov": "https://w3id.org/cwl/prov#"}, "entity": {"id:1": {"cwlprov:basename": "whale.txt"}}}\
                """));
    assertThat(
            Harness.STEMMA
                .records()
                .get(snapshot, new Ref("entity", "urn:uuid:1"))
                .summary()
                .title())
        .isEqualTo("whale.txt");
  }
}
