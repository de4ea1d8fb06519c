package dev.stemma.export;

import static dev.stemma.testing.Harness.STEMMA;
import static org.assertj.core.api.Assertions.assertThat;

import dev.stemma.model.Bearing;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.support.DoubleCount;
import dev.stemma.support.SnapshotAnalysis;
import dev.stemma.testing.Harness;
import dev.stemma.testing.Uploaded;
import dev.stemma.util.PageRequest;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What shared code promises a format holds for each of them. */
@Tag("slow")
class EveryFormatTest {
  @ParameterizedTest
  @CsvSource({
    "five-witnesses, Dahl watched",
    "helpdesk-recall, cello",
    "garden-memory, prune",
    "bakery-wiki, Rye needs",
    "flood-forecast, Flood warning",
    "notekeeper-report, is checked twice",
    "coffee-claim, makes you taller"
  })
  void aFormatGetsTheWorkbenchAndTheExports(String example, String freeText) {
    Snapshot snapshot = Harness.load(Uploaded.folder(example));

    SnapshotAnalysis analysis = STEMMA.support().of(snapshot);
    Ref counted =
        analysis
            .doubleCounts()
            .matching(analysis.doubleCounts().widenedIfEmpty(DoubleCount.Filter.DEFAULT))
            .get(0)
            .record()
            .ref();
    Ref origin =
        STEMMA
            .support()
            .of(snapshot, counted)
            .explain(Bearing.SUPPORTS, PageRequest.ALL)
            .paths()
            .items()
            .get(0)
            .origin()
            .get(0)
            .ref();
    assertThat(STEMMA.support().whatIf(snapshot, List.of(origin)).with(null, false))
        .extracting(affected -> affected.record().ref())
        .contains(counted);
    assertThat(exportsOf(snapshot)).anyMatch(text -> text.contains(freeText));
  }

  private static Stream<String> exportsOf(Snapshot snapshot) {
    return Stream.concat(
        Stream.of(
                ExportRequest.As.CSV,
                ExportRequest.As.JSON,
                ExportRequest.As.SARIF,
                ExportRequest.As.HTML,
                ExportRequest.As.PROV_JSON)
            .map(as -> Harness.export(snapshot, new ExportRequest(as, null, null, null, false))),
        Stream.of(
            Harness.text(
                STEMMA.exports().doubleCounts(snapshot, DoubleCount.Filter.DEFAULT, false))));
  }
}
