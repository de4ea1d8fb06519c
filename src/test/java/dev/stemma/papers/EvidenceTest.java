package dev.stemma.papers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stemma.model.Publication;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EvidenceTest {
  private static final String PAPER =
      "Reed beds and nitrate in farm ditches: a field trial|2014|Quill H|Journal of Wetland"
          + " Farming|12|45-51|";

  /** From title, year, author, journal, volume, pages and ids. */
  private static Profile profile(String line) {
    String[] parts = line.split("\\|", -1);
    return Profile.of(
        new Publication(
            parts[0],
            parts[1],
            List.of(parts[2]),
            new Publication.Venue(parts[3], parts[4], "", parts[5]),
            List.of(),
            List.of(StringUtils.split(parts[6]))));
  }

  @ParameterizedTest
  @CsvSource({
    "REED BEDS AND NITRATE IN FARM DITCHES - A FIELD TRIAL.|2014|Quill H|J Wetl Farm|12|45-51|,"
        + " joined",
    "Reed beds and nitrate in farm ditches: a field trial|2014|Quill H||||10.5555/a, joined",
    "Reed beds and nitrate in farm ditches|2014|Quill H|J Wetl Farm|12|45|, joined",
    "Reed beds and nitrate in farm ditches: a field trial [German]|2014|van Quill H||12||, joined",
    "Reed beds and nitrate in farm ditches: a field trial|2014|Quill H|Soil Letters|||, suggested",
    "Reed beds and nitrate in farm ditches: a field trial|2014|Quill H|J Wetl Farm|12|S301|,"
        + " suggested",
    "Reed beds and nitrate in farm ditches: a field trial|2014|Orrin T||||, suggested",
    "Reed beds and nitrate in farm ditches: a field trial 2|2014|Quill H||||, suggested",
    "Willow strips slow winter run-off|2014|Quill H|J Wetl Farm|12|90-99|, apart"
  })
  void allTheEvidenceIsWeighedWhicheverComesFirst(String other, String outcome) {
    assertThat(
            List.of(
                new Evidence(profile(PAPER), profile(other)),
                new Evidence(profile(other), profile(PAPER))))
        .extracting(
            evidence ->
                evidence.joins() ? "joined" : evidence.nearness() > 0 ? "suggested" : "apart")
        .containsOnly(outcome);
  }

  @ParameterizedTest
  @CsvSource({
    "hepatitis B, hepatitis C",
    "hepatitis A, hepatitis C",
    "1 year, 10 year",
    "part I, part II",
    "[18F]choline, [11C]choline"
  })
  void aLetterOrANumberIsNoSlip(String one, String other) {
    String line = "A survey of blood donors in the northern region: %s|2014|Quill H|Blood|12||";

    assertThat(new Evidence(profile(line.formatted(one)), profile(line.formatted(other))).joins())
        .isFalse();
  }

  @Test
  void twoAbstractsOnOnePageStayTwo() {
    String line = "%s|2015|Quill H|Bone|3|S10-S11|";

    assertThat(
            new Evidence(
                    profile(line.formatted("Exercise and sleep in children with asthma")),
                    profile(line.formatted("Diet and sleep in children with diabetes")))
                .joins())
        .isFalse();
  }

  @Test
  void anEntryThatFitsTwoPapersJoinsNeither() {
    var papers =
        new Duplicates(
            Stream.of(PAPER + "10.5555/a", PAPER, PAPER + "10.5555/b")
                .map(EvidenceTest::profile)
                .toList(),
            account -> false);

    assertThat(IntStream.range(0, 3).map(papers::paperOf)).doesNotHaveDuplicates();
  }

  @Test
  void oneDoiIsNotEnoughAgainstOtherAuthorsAndPages() {
    assertThat(
            new Evidence(
                    profile(PAPER + "10.5555/a"),
                    profile("Reed beds in ditches|2014|Orrin T||12|60|10.5555/a"))
                .joins())
        .isFalse();
  }

  @ParameterizedTest
  @CsvSource({
    "https://dx.doi.org/10.5555/AB%2FC., 10.5555/ab/c",
    "doi: 10.5555/a‐b/abstract, 10.5555/a-b",
    "https://doi.org/10.5555/a?via=hub, 10.5555/a",
    "PMID: 007, pmid:7",
    "https://pubmed.ncbi.nlm.nih.gov/7/, pmid:7",
    "w12, openalex:W12",
    "Smith 2019, ''"
  })
  void anIdentifierIsTheSameHoweverItIsWritten(String typed, String id) {
    assertThat(Identifiers.typed(typed)).isEqualTo(id);
  }

  @Test
  void registryIdsAreSeenInProse() {
    assertThat(
            Registries.idsIn(
                Stream.of(
                    "See ISRCTN: 12345678, EUCTR2011-000123-45-GB, jRCTs031180001 and NL7001.")))
        .containsExactly("ISRCTN12345678", "2011-000123-45", "JRCTS031180001", "NL7001");
  }
}
