package dev.stemma.browse;

import static dev.stemma.testing.Draft.evidence;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.stemma.model.Snapshot;
import dev.stemma.testing.Draft;
import dev.stemma.testing.Harness;
import dev.stemma.util.PageRequest;
import java.time.Instant;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RecordSearchTest {
  private final Snapshot snapshot =
      Harness.load(
          evidence("a").with("summary", "Zoé (a.k.a. Z) threw a bowl.").about("zed"),
          evidence("b").with("summary", "ZOE fired it.").with("recorded_at", Draft.LATER),
          evidence("c").with("summary", "Tomáš हिन्दी ΟΔΟΣΤΡΩΜΑ").from("gone"));

  private Stream<String> found(
      String text, Instant from, Instant until, String finding, RecordFilter.Sort sort) {
    return Harness.STEMMA
        .search()
        .list(
            snapshot,
            new RecordFilter("evidence", null, text, from, until, finding, sort),
            PageRequest.ALL)
        .items()
        .stream()
        .map(row -> row.summary().id());
  }

  @ParameterizedTest
  @CsvSource({
    "zoe, a b",
    "ZOÉ, a b",
    "zoe (a.k, a",
    "tomas, c",
    "हिन्दी, c",
    "ΟΔΟΣ, c",
    "z.e, ''",
    "GON, gone"
  })
  void searchIgnoresCaseAndAccentsAndTakesTextAsText(String text, String ids) {
    assertThat(found(text, null, null, null, RecordFilter.Sort.ID).collect(joining(" ")))
        .isEqualTo(ids);
  }

  @Test
  void recordsAreFilteredByTimeAndFindingAndSorted() {
    Instant later = Instant.parse(Draft.LATER);

    assertThat(found(null, later, null, null, RecordFilter.Sort.ID)).containsExactly("b");
    assertThat(found(null, null, later, null, RecordFilter.Sort.SUBJECT)).containsExactly("c", "a");
    assertThat(found(null, null, null, "dangling-reference", RecordFilter.Sort.ID))
        .containsExactly("c");
    assertThat(found(null, null, null, null, RecordFilter.Sort.NEWEST))
        .containsExactly("b", "a", "c", "gone");
  }
}
