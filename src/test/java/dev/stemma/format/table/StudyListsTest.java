package dev.stemma.format.table;

import static dev.stemma.testing.Harness.STEMMA;
import static dev.stemma.testing.Lists.files;
import static dev.stemma.testing.Lists.ris;
import static dev.stemma.testing.Lists.withDois;
import static org.assertj.core.api.Assertions.assertThat;

import dev.stemma.model.Finding;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.model.TableAccount;
import dev.stemma.reviews.OverlapFinder;
import dev.stemma.reviews.OverlapScope;
import dev.stemma.testing.Harness;
import dev.stemma.testing.Uploaded;
import dev.stemma.whatif.RetractionEffects;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@SuppressWarnings(
    "StringConcatToTextBlock") // A text block would hide line ends and trailing spaces.
class StudyListsTest {
  private static final Ref OVERVIEW = new Ref("overview", "overview");

  @BeforeEach
  void empty() {
    Harness.clear();
  }

  private static List<String> links(Snapshot snapshot) {
    return Harness.contentOf(snapshot).stream()
        .filter(line -> line.startsWith("link ") && !line.contains("ASSESSES"))
        .map(line -> line.substring(5).replace("DERIVED_FROM", ">").replace("ATTRIBUTED_TO", "by"))
        .toList();
  }

  private static List<String> caveats(Snapshot snapshot) {
    return snapshot.notices().stream()
        .filter(Snapshot.Notice::isCaveat)
        .map(Snapshot.Notice::message)
        .toList();
  }

  private static List<String> retracted(Snapshot snapshot) {
    return RetractionEffects.in(STEMMA.support().of(snapshot)).retracted().stream()
        .map(each -> each.record().id())
        .toList();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "TY  - JOUR\nDO  - https://doi.org/10.5555/A_1\nER  - \n",
        "\ufeffTY  - JOUR\r\nDO  - doi: 10.5555/a_1.\r\nER  -",
        "TY  – JOUR\nDO\u00a0\u00a0–\u00a010.5555/a_1\nER  –",
        "@misc{a,\n\u00a0doi\u00a0= {10.5555/a_1}}",
        "TY - JOUR\rDO - 10.5555/a_1\rER -\r",
        "Record #1 of 1\n"
            + "Provider: A library\n\n"
            + "TY  -  JOUR\n"
            + "DO  -  10.5555/a_1     LK  - https://example.org\n"
            + "ER  -  \n",
        "1. \n"
            + "TY  - JOUR\n"
            + "AB  - One.\n\n"
            + "ER - positive tumours\n"
            + "PTSD-related too\n"
            + "L1  - http://dx-doi-org.proxy.example.org/10.5555%2Fa%5F1\n"
            + "ER  - \n",
        "TY  - JOUR\n"
            + "UR  - https://example.org/doi/10.5555/other\n"
            + "https://doi.org/10.5555/a_1\n"
            + "ER  - \n",
        "\nPMID- 7\nLID - S1 [pii]\nLID - 10.5555/a\n      _1 [doi]\n",
        "% Saved today\n"
            + "@string{j = {Journal}}\n"
            + "@Article{Ødegård 2019:x,\n"
            + " DOI = {10.5555/a\\_1}, journal = j # { 2}, month = jan,\n"
            + " funding_text 1={None},\n"
            + "}\n",
        "@article{,\n doi = \"10.5555/A_1\"}@comment{The end}",
      })
  void findsTheDoiHoweverAToolSavesIt(String content) {
    Snapshot snapshot = Harness.load(files("Review.txt", content));

    assertThat(links(snapshot)).containsExactly("Review > 10.5555/a_1");
    assertThat(caveats(snapshot)).isEmpty();
  }

  @Test
  void copiesAreOnePaperByDoiOrPmidWhicheverComesFirst() {
    Snapshot snapshot =
        Harness.load(
            files(
                "A.ris",
                    ris("DB Embase", "C5 7", "AU Núñez, Ana")
                        + ris("C2 PMC7", "TI Alike", "PY 2019///")
                        + ris("C3 EMBASE 8,PUBMED 7"),
                "B.nbib",
                    "PMID- 7\n"
                        + "AU  - Núñez AB\n"
                        + "AID - 10.5555/a [doi]\n\n"
                        + "PMID- 9\n"
                        + "TI  - Alike.\n"
                        + "DP  - 2019 Mar\n",
                "C.bib",
                    "@article{k, doi={10.5555/A}, author={Ana N{\\'u}{\\~n}ez}, abstract={The"
                        + " publisher's}}",
                "items.csv", "pmid,outcome\n7,sleep\n"));

    assertThat(links(snapshot))
        .containsExactlyInAnyOrder(
            "A > 10.5555/a",
            "B > 10.5555/a",
            "C > 10.5555/a",
            "A > pmid:9",
            "B > pmid:9",
            "10.5555/a by Núñez A");
    assertThat(snapshot.tables().get(0).tally()).isEqualTo("3 entries: 2 read, 1 repeated");
    assertThat(Harness.recordView(snapshot, "item", "10.5555/a"))
        .contains("Outcome: sleep", "PMID: 7");
    assertThat(Harness.everythingStoredOf(snapshot)).doesNotContain("publisher");
  }

  @Test
  void aTrialIsOneStudyUnderAllItsNames() {
    Snapshot snapshot =
        Harness.load(
            files(
                "Smith 2019.ris",
                ris("DO 10.5555/a", "NS Smith 2019")
                    + ris("DO 10.5555/b", "NS TIDE")
                    + ris("DO 10.5555/c", "NS TIDE"),
                "B.txt",
                "PMID- 1\n"
                    + "AID - 10.5555/b [doi]\n"
                    + "SI  - ClinicalTrials.gov/nct00000001\n"
                    + "SI  - GENBANK/AB1\n\n"
                    + "PMID- 2\n"
                    + "AB  - As in NCT00000001.\n"));

    assertThat(links(snapshot))
        .filteredOn(link -> link.startsWith("10.") || link.startsWith("pmid"))
        .containsExactly(
            "10.5555/a > Smith 2019 (study)", "10.5555/b > NCT00000001", "10.5555/c > NCT00000001");
    assertThat(snapshot.notices())
        .anyMatch(notice -> notice.message().contains("3 of 4 papers name a trial"));
  }

  @Test
  void studyNamesThatTheListsUseDifferentlyAreAskedAbout() {
    Snapshot snapshot =
        Harness.load(
            files(
                "A.ris",
                    ris("DO 10.5555/a", "NS Ash 2019a")
                        + ris("DO 10.5555/b", "NS Ash 2019b")
                        + ris("DO 10.5555/c", "NS Bay 2020"),
                "B.ris",
                    ris("DO 10.5555/a", "NS Ash 2019b")
                        + ris("DO 10.5555/b", "NS Ash 2019a")
                        + ris("DO 10.5555/d", "NS Bay 2020")));

    assertThat(
            OverlapFinder.of(STEMMA.support().of(snapshot, OVERVIEW), OverlapScope.WHOLE)
                .area()
                .origins())
        .isEqualTo(3);
    assertThat(caveats(snapshot))
        .anyMatch(message -> message.contains("names several trials"))
        .anyMatch(message -> message.contains("`Bay 2020`, with other papers"));
  }

  @Test
  void aSheetNamesPapersAsPeopleTypeThemAndIsToldOfAMiss() {
    Snapshot snapshot =
        Harness.load(
            files(
                "A.ris",
                ris("DO 10.5555/a", "DB Embase", "C5 7") + withDois("b"),
                "items.csv",
                "id,Retracted (Y/N)\nPMID: 7,Y\ndoi.org/10.5555/B.,Y\n10.5555/typo,N"));

    assertThat(retracted(snapshot)).containsExactly("10.5555/a", "10.5555/b");
    assertThat(caveats(snapshot)).singleElement().asString().contains("no list has `10.5555/typo`");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "TY  - JOUR\nDO  - 10.5555/a\nN1  - Journal Article\nRetracted Publication\nEngland\nER  -",
        "TY  - JOUR\nDO  - 10.5555/a\nTI  - Walking (Retracted article. See vol. 3)\nER  -",
        "PMID- 1\nAID - 10.5555/a [doi]\nRIN - A journal. 2020",
        "@misc{b, doi={10.5555/b}, note={Not retracted}}, @article{a, doi={10.5555/a},"
            + " type={Article; Retracted Publication}}"
      })
  void findsARetractionHoweverAToolMarksIt(String content) {
    assertThat(retracted(Harness.load(files("Review.txt", content)))).containsExactly("10.5555/a");
  }

  @Test
  void aDamagedEntryIsNamedByItsLineAndTheRestAreRead() {
    Snapshot snapshot =
        Harness.load(
            files(
                "A.ris",
                    "TY  - JOUR\nTI  - One\nTY  - JOUR\nAU  - Nobody\nER  -\nTI  - Three\nER  -\n"
                        + ris("TI Four"),
                "B.bib",
                    "@book{a, title={Five}}\n\n"
                        + "@book{b, title={Never closed,\n"
                        + " year=1}\n"
                        + "@book{a, title={Six 50% \\& more}}",
                "C.ris", ris("TI Seven") + "TY  - JOUR\nTI  - Cut o"));

    assertThat(snapshot.tables())
        .extracting(TableAccount::tally)
        .containsExactly(
            "4 entries: 1 read, 2 damaged, and read as far as possible (lines 1, 6), 1 damaged and"
                + " left out (line 3)",
            "3 entries: 2 read, 1 damaged and left out (line 3)",
            "2 entries: 1 read, 1 damaged, and read as far as possible (line 5)");
    assertThat(caveats(snapshot))
        .anyMatch(message -> message.startsWith("Line 5: this entry is cut off"))
        .anyMatch(message -> message.startsWith("Line 3: this entry is not valid BibTeX"));
    assertThat(links(snapshot)).contains("B > Six 50% & more (no year)");
  }

  @Test
  void whatMayBeTwoPapersIsKeptApartOrSaidToBeOne() {
    Snapshot snapshot =
        Harness.load(
            files(
                "a/included.ris",
                    ris("TI Editorial", "PY 2019", "AU Ash, A")
                        + ris("DO 10.5555/s", "TI Walking and sleep"),
                "b/included.ris",
                    ris("TI Editorial", "PY 2019", "AU Bay, B")
                        + ris("DO 10.5555/s", "TI Knee pain in cyclists")));

    assertThat(links(snapshot))
        .contains(
            "a/included > Editorial (2019), by Ash A", "b/included > Editorial (2019), by Bay B");
    assertThat(caveats(snapshot)).singleElement().asString().contains("quite another title");
  }

  @Test
  void aListWithNoEntryIsRefusedAndAReadmeIsNoList() {
    assertThat(Uploaded.error(files("all/A.ris", withDois("a"), "all/B.ris", "")).message())
        .contains("empty");
    assertThat(
            links(
                Harness.load(
                    files(
                        "all/links.csv",
                        "from,to\na,b",
                        "all/README.md",
                        "Cite:\n@misc{k, title={Us}}"))))
        .containsExactly("a > b");
  }

  @Test
  void retractionsComeFromListsColumnsAndRetractionWatch() {
    Snapshot snapshot =
        Harness.load(
            files(
                "A.ris",
                ris("DO 10.5555/a", "TI RETRACTED: One")
                    + ris("DO 10.5555/b", "TI RETRACTION: One")
                    + ris("DO 10.5555/c", "TI Retracted papers in surgery")
                    + ris("DO 10.5555/d", "DB Embase", "C5 4")
                    + withDois("e", "f"),
                "B.nbib",
                "PMID- 9\nPT  - Retracted Publication\n",
                "C.ris",
                withDois("c"),
                "marks.csv",
                "doi,retracted\n10.5555/E,yes\n10.5555/b,no\n",
                "watch.csv",
                "Record"
                    + " ID,RetractionDate,OriginalPaperDOI,OriginalPaperPubMedID,RetractionNature,Reason,\n"
                    + "1,3/4/2020 0:00,unavailable,4,Retraction,+Error in Data;,\n"
                    + "2,,10.5555/f,0,Correction,,\n"
                    + "3,,10.5555/z,0,Retraction,,\n"));

    assertThat(retracted(snapshot))
        .containsExactly("10.5555/a", "10.5555/d", "10.5555/e", "pmid:9");
    assertThat(Harness.findings(snapshot))
        .filteredOn(finding -> finding.rule().equals("rests-on-retracted"))
        .extracting(finding -> finding.record().id(), Finding::relatedTotal)
        .map(Object::toString)
        .containsExactlyInAnyOrder("(\"A\", 3)", "(\"B\", 1)", "(\"overview\", 4)");
    assertThat(STEMMA.support().of(snapshot).graph().has(new Ref("item", "10.5555/z"))).isFalse();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "study,A,B,Retracted\none,1,1,0\ntwo,1,0,1",
        "review,study,retracted\nA,one,\nB,one,no\nA,two,2021-03"
      })
  void aRetractedColumnIsNeverAReviewOrARemark(String table) {
    Snapshot snapshot = Harness.load(files("table.csv", table));

    assertThat(retracted(snapshot)).containsExactly("two");
    assertThat(STEMMA.support().of(snapshot, OVERVIEW).members().on(null)).hasSize(2);
    assertThat(caveats(snapshot)).isEmpty();
  }
}
