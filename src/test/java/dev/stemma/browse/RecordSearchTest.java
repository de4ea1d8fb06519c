package dev.stemma.browse;

import static dev.stemma.testing.Draft.evidence;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.stemma.model.Snapshot;
import dev.stemma.testing.Draft;
import dev.stemma.testing.Harness;
import dev.stemma.util.PageRequest;
import java.time.Instant;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RecordSearchTest {
  @ParameterizedTest
  @ValueSource(
      strings = {"Roaster’s", "smith's", "two\u00a0words", "words:", "«Roaster's»", "1990-1995"})
  void aWordIsFoundHoweverItsSignsAreTyped(String typed) {
    Snapshot signs =
        Harness.load(
            evidence("signs").with("summary", "Roaster's and Smith’s two words, 1990–1995"));

    assertThat(Harness.STEMMA.search().named(signs, typed, PageRequest.ALL).items()).hasSize(1);
  }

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
    "GON, c gone",
    "bowl zoe, a",
    "bowl fired, ''",
    "z*e, ''"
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

  @Test
  void wordsAreFoundAnywhereInARecordAndTheMatchIsShown() {
    var filter =
        new RecordFilter(null, null, "gross start", null, null, null, RecordFilter.Sort.ID);
    Snapshot wordy =
        Harness.load(
            evidence("e")
                .with("summary", "Start. " + "And more. ".repeat(30) + "Zoé's engróssing end."));
    assertThat(Harness.STEMMA.search().list(wordy, filter, PageRequest.ALL).items())
        .singleElement()
        .extracting(row -> row.match().word() + "|" + row.match().after())
        .isEqualTo("gróss|ing end.");
  }

  @Test
  void aMisspeltKindOrRuleIsNoEmptyResult() {
    assertThatThrownBy(
            () ->
                Harness.STEMMA
                    .search()
                    .list(
                        snapshot,
                        new RecordFilter(
                            "evidenc", null, null, null, null, null, RecordFilter.Sort.ID),
                        PageRequest.ALL))
        .hasMessageContaining("Did you mean `evidence`?");
    assertThatThrownBy(() -> found(null, null, null, "shared-orign", RecordFilter.Sort.ID))
        .hasMessageContaining("Did you mean `shared-origin`?");
  }
}
