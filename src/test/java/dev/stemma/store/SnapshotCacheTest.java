package dev.stemma.store;

import static dev.stemma.testing.Harness.STEMMA;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.stemma.model.Snapshot;
import dev.stemma.testing.Harness;
import dev.stemma.testing.Uploaded;
import dev.stemma.util.Cancellation;
import dev.stemma.util.Problem;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SnapshotCacheTest {
  private static final SnapshotCache.Sort<String> TEXT =
      new SnapshotCache.Sort<>("text", String::length);

  private final SnapshotCache cache = new SnapshotCache(STEMMA.snapshots(), 16);

  private static Snapshot snapshot(int number) {
    return Harness.load(Uploaded.texts("from,to\ncached " + number + ",b"));
  }

  @Test
  void pastTheBudgetThoseThatWereUsedLongestAgoGo() {
    List<Snapshot> all = IntStream.range(0, 4).mapToObj(SnapshotCacheTest::snapshot).toList();
    all.forEach(each -> cache.part(each, TEXT, () -> "7 bytes"));

    assertThat(all)
        .map(each -> cache.partIfLoaded(each, TEXT).isPresent())
        .containsExactly(false, false, true, true);
  }

  @Test
  void thePartsOfTheLatestStayHoweverLargeButItsAnswersDoNotPileUp() {
    Snapshot snapshot = snapshot(0);
    cache.part(snapshot, TEXT, () -> "far more than the budget");
    IntStream.range(0, 50).forEach(question -> cache.answer(snapshot, TEXT, question, () -> "a"));

    assertThat(cache.partIfLoaded(snapshot, TEXT)).isPresent();
    assertThat(
            IntStream.range(0, 50)
                .filter(question -> cache.answerIfKnown(snapshot, TEXT, question).isPresent()))
        .hasSizeLessThan(4);
  }

  @Test
  void aNewVersionReplacesAPartAndTheAnswers() {
    Snapshot snapshot = snapshot(0);
    cache.part(snapshot, TEXT, 1, () -> "old");
    cache.answer(snapshot, TEXT, "question", () -> "old");

    assertThat(cache.part(snapshot, TEXT, 1, () -> "new")).isEqualTo("old");
    assertThat(cache.part(snapshot, TEXT, 2, () -> "new")).isEqualTo("new");
    assertThat(cache.answerIfKnown(snapshot, TEXT, "question")).isEmpty();
  }

  @Test
  void loadingStopsWithItsRequestAndTheNextOneLoadsItWhole() {
    Snapshot snapshot =
        Harness.load(
            Uploaded.texts(
                IntStream.range(0, 3000)
                    .mapToObj(i -> "a" + i + ",b\n")
                    .collect(joining("", "from,to\n", ""))));
    SnapshotCache.emptyAll();
    Cancellation.watch(
        () -> {
          throw Problem.badRequest("Left.");
        });
    try {
      assertThatThrownBy(() -> STEMMA.support().of(snapshot)).hasMessage("Left.");
    } finally {
      Cancellation.watch(() -> {});
    }

    assertThat(STEMMA.support().graphs().isLoaded(snapshot)).isFalse();
    assertThat(STEMMA.support().of(snapshot).graph().size()).isEqualTo(3001);
  }

  @Test
  void whatWasReadOfADeletedSnapshotIsNotKept() {
    Snapshot snapshot = snapshot(9);
    STEMMA.deletions().delete(snapshot);

    assertThatThrownBy(() -> cache.part(snapshot, TEXT, () -> "half"))
        .hasMessageContaining("was deleted");
  }
}
