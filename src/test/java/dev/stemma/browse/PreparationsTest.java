package dev.stemma.browse;

import static dev.stemma.testing.Harness.STEMMA;
import static org.assertj.core.api.Assertions.assertThat;

import dev.stemma.model.Snapshot;
import dev.stemma.store.SnapshotCache;
import dev.stemma.testing.Draft;
import dev.stemma.testing.Harness;
import dev.stemma.util.Cancellation;
import dev.stemma.util.PageRequest;
import dev.stemma.util.Tasks;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PreparationsTest {
  /** Each row that is read asks whether it should stop. */
  private static int rowsReadToSearch(Snapshot snapshot, long fewestRecords) {
    SnapshotCache.emptyAll();
    try (var preparations = new Preparations(STEMMA.search(), STEMMA.findings(), fewestRecords)) {
      Tasks.await(preparations.begin(snapshot));
    }
    var rows = new AtomicInteger();
    Cancellation.watch(rows::incrementAndGet);
    try {
      assertThat(
              STEMMA
                  .search()
                  .list(
                      snapshot,
                      new RecordFilter(null, null, "e199", null, null, null, RecordFilter.Sort.ID),
                      PageRequest.ALL)
                  .total())
          .isOne();
    } finally {
      Cancellation.watch(() -> {});
    }
    return rows.get();
  }

  @Test
  void theFirstSearchOfALargeSnapshotReadsNoRecordsButThoseItFinds() {
    Snapshot snapshot =
        Harness.load(IntStream.range(0, 200).mapToObj(i -> Draft.evidence("e" + i)).toList());

    assertThat(rowsReadToSearch(snapshot, 200)).isLessThan(20);
    assertThat(rowsReadToSearch(snapshot, 201)).isGreaterThan(200);
  }
}
