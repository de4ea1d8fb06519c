package dev.stemma;

import static dev.stemma.testing.Harness.STEMMA;
import static org.assertj.core.api.Assertions.assertThat;

import dev.stemma.ingest.ImportOptions;
import dev.stemma.ingest.Progress;
import dev.stemma.model.Snapshot;
import dev.stemma.support.SnapshotSummary;
import dev.stemma.testing.Harness;
import dev.stemma.testing.Uploaded;
import dev.stemma.util.Sha256;
import dev.stemma.whatif.ExposureRanking;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A correction reaches stored snapshots only if {@link Snapshot#METHOD} is raised with it. */
@Tag("slow")
class MethodTest {
  /** For the method in its first line, a hash of what each example gives. */
  private static final Path PINNED = Path.of("src/test/resources/method.txt");

  @ParameterizedTest
  @MethodSource("dev.stemma.testing.Uploaded#examples")
  void noAnswerChangesUnderOneMethod(String example) throws IOException {
    Harness.clear();
    Snapshot snapshot =
        Harness.load(
                Uploaded.folder(example),
                new ImportOptions(null, null, null, Instant.parse("2026-06-01T00:00:00Z"), false),
                Progress.SILENT)
            .snapshot();
    SnapshotSummary summary = STEMMA.summaries().of(snapshot);
    String answers =
        Sha256.ofParts(
            List.of(
                Harness.contentOf(snapshot).toString(),
                snapshot.findings().toString(),
                summary.tally() + " " + summary.byClaim(),
                ExposureRanking.in(STEMMA.support().of(snapshot)).stream()
                    .map(each -> List.of(each.record().id(), each.falls(), each.weakened()))
                    .toList()
                    .toString()));

    assertThat(Files.readAllLines(PINNED))
        .as("If an answer was corrected, raise Snapshot.METHOD. Then bring %s up to date", PINNED)
        .startsWith("method " + Snapshot.METHOD)
        .contains(example + " " + answers.substring(0, 16));
  }

  @Test
  void aSnapshotWhoseRulesReadTheClockIsMadeAnewEachDay() {
    assertThat(
            Stream.of("garden-memory", "coffee-claim")
                .map(
                    example ->
                        STEMMA
                            .rules()
                            .forSnapshot(Harness.load(Uploaded.folder(example)))
                            .readsTheClock()))
        .containsExactly(true, false);
  }
}
