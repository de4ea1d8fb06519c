package dev.stemma.ingest;

import static dev.stemma.testing.Harness.STEMMA;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.stemma.model.Snapshot;
import dev.stemma.testing.Harness;
import dev.stemma.testing.Uploaded;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class HeapGuardTest {
  private static final long HEAP = 1L << 30;

  private final AtomicLong used = new AtomicLong(HEAP / 10);
  private final HeapGuard guard = new HeapGuard(HEAP, used::get);

  @Test
  void anImportThatWillNotFitIsRefusedLongBeforeTheHeapIsFull() {
    used.set(HEAP * 4 / 10);

    assertThatCode(() -> guard.check(0.9)).doesNotThrowAnyException();
    assertThatThrownBy(() -> guard.check(0.1))
        .hasMessageContainingAll("Stemma has 1,024 MB", "-Xmx9g");
  }

  @Test
  void tracingIsRefusedIfItsRoomIsNotThere() {
    assertThatCode(() -> guard.requireRoomFor(1_000_000)).doesNotThrowAnyException();
    assertThatThrownBy(() -> guard.requireRoomFor(10_000_000))
        .hasMessageContaining("Nothing was stored");
  }

  @Test
  void whatIsOnlyCachedMakesWayFirst() {
    Snapshot cached = Harness.load(Uploaded.texts("from,to\nkept,in memory"));
    STEMMA.support().of(cached);
    var beside =
        new HeapGuard(
            HEAP, () -> STEMMA.support().graphs().isLoaded(cached) ? HEAP * 9 / 10 : HEAP / 10);

    assertThatCode(beside::checkFullness).doesNotThrowAnyException();
    assertThat(STEMMA.support().graphs().isLoaded(cached)).isFalse();
  }
}
