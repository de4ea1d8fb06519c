package dev.stemma.export;

import static dev.stemma.testing.Harness.STEMMA;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.stemma.graph.Cypher;
import dev.stemma.graph.Row;
import dev.stemma.model.Bearing;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.support.DoubleCount;
import dev.stemma.support.SnapshotAnalysis;
import dev.stemma.testing.Harness;
import dev.stemma.testing.Uploaded;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What shared code promises a format holds for each of them. */
class EveryFormatTest {
  @ParameterizedTest
  @CsvSource({
    "helpdesk-recall, cello",
    "garden-memory, prune",
    "bakery-wiki, Rye needs",
    "flood-forecast, Flood warning",
    "notekeeper-report, is checked twice",
    "coffee-claim, makes you taller"
  })
  void aFormatGetsTheWorkbenchItsPagesAndTheExports(String example, String freeText) {
    Snapshot snapshot = Harness.load(Uploaded.folder(example));

    SnapshotAnalysis analysis = STEMMA.support().of(snapshot);
    Ref counted =
        analysis.doubleCounts().matching(DoubleCount.Filter.DEFAULT).get(0).record().ref();
    Ref origin = analysis.explain(counted, Bearing.SUPPORTS).get(0).origin().get(0).ref();
    assertThat(STEMMA.support().whatIf(snapshot, List.of(origin)).with(null, null))
        .extracting(affected -> affected.record().ref())
        .contains(counted);
    List<Ref> all =
        Harness.GRAPH.read(
            Cypher.of("MATCH (r:Record {snapshot: $snapshot}) RETURN r.kind AS kind, r.id AS id")
                .in(snapshot.key()),
            Row::ref);
    assertThat(
            all.stream()
                .map(record -> Harness.recordView(snapshot, record.kind(), record.id()))
                .collect(joining()))
        .isNotBlank();
    for (ExportRequest.As as :
        List.of(
            ExportRequest.As.CSV,
            ExportRequest.As.JSON,
            ExportRequest.As.SARIF,
            ExportRequest.As.HTML)) {
      assertThat(Harness.export(snapshot, ExportRequest.of(as))).contains("shared-origin");
      assertThat(Harness.export(snapshot, new ExportRequest(as, null, null, null, true)))
          .doesNotContain(freeText);
    }
    assertThatThrownBy(() -> Harness.export(snapshot, ExportRequest.of(ExportRequest.As.CANONICAL)))
        .hasMessageContaining("no canonical form");
  }
}
