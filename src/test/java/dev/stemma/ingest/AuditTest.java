package dev.stemma.ingest;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stemma.audit.RuleCatalog;
import dev.stemma.model.Snapshot;
import dev.stemma.store.Staging;
import dev.stemma.testing.Harness;
import dev.stemma.testing.Uploaded;
import dev.stemma.util.Json;
import dev.stemma.whatif.Summaries;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

@Tag("slow")
class AuditTest {
  static Stream<String> examples() {
    return Json.read(Uploaded.example("demo.json")).findValuesAsText("folder").stream();
  }

  @ParameterizedTest
  @MethodSource("examples")
  void anAuditFindsWhatAnImportStoresAndKeepsNothing(String example) {
    Harness.clear();
    Importer.Audit audit;
    Importer.Audit withoutBodies;
    try (var staging = new Staging(Harness.GRAPH);
        ImportTempFiles spool = Uploaded.spool(Uploaded.folder(example))) {
      var importer = Harness.importerOn(staging);
      audit =
          importer.audit(
              new ImportFiles(spool), RuleCatalog.bundled(), null, true, Progress.SILENT);
      withoutBodies =
          importer.audit(
              new ImportFiles(spool), RuleCatalog.bundled(), null, false, Progress.SILENT);
      assertThat(Harness.STEMMA.snapshots().all()).isEmpty();
      staging.awaitPurges();
    }
    assertThat(Harness.nodeCount()).isZero();

    Snapshot stored = Harness.load(Uploaded.folder(example));

    assertThat(audit.findings())
        .isEqualTo(Harness.findings(stored))
        .isEqualTo(withoutBodies.findings());
    assertThat(audit.snapshot().documents()).isEqualTo(stored.documents());
    assertThat(Summaries.of(audit.analysis())).isEqualTo(Harness.STEMMA.summaries().of(stored));
  }
}
