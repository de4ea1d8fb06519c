package dev.stemma;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stemma.decisions.SameOrigin;
import dev.stemma.export.ExportRequest;
import dev.stemma.model.Snapshot;
import dev.stemma.model.StoreName;
import dev.stemma.model.Triage;
import dev.stemma.support.SnapshotSummary;
import dev.stemma.testing.Harness;
import dev.stemma.util.Sha256;
import dev.stemma.whatif.Summaries;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import org.apache.commons.compress.archivers.examples.Expander;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class ReleasedDataFolderTest {
  /**
   * A data folder in store format 1, after it imported boatyard-spring, boatyard-autumn and
   * five-witnesses, and took one mark and one decision. Every later release must open it, so never
   * write it anew.
   */
  private static final Path FIXTURE = Path.of("src/test/resources/data-folders/v1.tar.gz");

  @Test
  void aDataFolderOfFormat1IsMigratedAndOpensWhole(@TempDir Path folder) throws IOException {
    try (var archive =
        new TarArchiveInputStream(new GZIPInputStream(Files.newInputStream(FIXTURE)))) {
      new Expander().expand(archive, folder);
    }

    try (Stemma stemma = Stemma.open(Map.of(), folder, () -> {})) {
      Snapshot witnesses = stemma.snapshots().get("five-witnesses");
      Snapshot autumn = stemma.snapshots().get("boatyard-autumn");
      String canonical =
          Harness.text(
              stemma.exports().prepare(witnesses, Harness.request(ExportRequest.As.CANONICAL)));

      assertThat(stemma.snapshots().all()).hasSize(3).allMatch(Snapshot::findingsOutdated);
      assertThat(Sha256.of("capability_lab/epistemic_snapshot@1\0" + canonical))
          .isEqualTo(witnesses.documents().get(0).fingerprint());
      assertThat(stemma.findings().get(witnesses, "fc63164a").triage().status())
          .isEqualTo(Triage.Status.ACCEPTED);
      assertThat(stemma.sameOrigins().decisions(witnesses))
          .singleElement()
          .matches(SameOrigin.Status::standing);
      assertThat(Summaries.of(stemma.support().of(witnesses)))
          .extracting(
              SnapshotSummary::conclusions,
              SnapshotSummary::oneLine,
              SnapshotSummary::oneSource,
              SnapshotSummary::oneRecord)
          .containsExactly(2, 1, 1, 0);
      assertThat(stemma.triage().marksOn(witnesses).bySlot()).as("migrated marks").hasSize(1);
      assertThat(folder.resolve("format-version")).hasContent("2");
      assertThat(autumn.follows()).isEqualTo(stemma.snapshots().get("boatyard-spring").id());
      assertThat(stemma.stores().get(new StoreName("boatyard")).boundIds()).isPositive();
    }
  }
}
