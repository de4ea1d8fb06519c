package dev.stemma.format.table;

import static dev.stemma.testing.Harness.STEMMA;
import static dev.stemma.testing.Lists.files;
import static dev.stemma.testing.Lists.ris;
import static dev.stemma.testing.Lists.withDois;
import static org.assertj.core.api.Assertions.assertThat;

import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.reviews.Citations;
import dev.stemma.reviews.JoinedPaper;
import dev.stemma.support.SnapshotAnalysis;
import dev.stemma.testing.Harness;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * The files in which papers come, besides RIS and PubMed text, and what they say of retractions.
 */
class PaperFormatsTest {
  private static final Ref PAPER = new Ref("item", "10.5555/fen.1");
  private static final String WATCH =
      "Record ID,RetractionDate,OriginalPaperDOI,OriginalPaperPubMedID,RetractionNature,Reason\n";

  @BeforeEach
  void clear() {
    Harness.clear();
  }

  static Stream<Arguments> onePaper() {
    return Stream.of(
        Arguments.of(
            "a.xml",
            "<xml><records><record><contributors><authors><author><style>García,"
                + " Hana</style></author></authors></contributors><titles><title>Reed"
                + " beds</title></titles><dates><year>2014</year></dates><electronic-resource-num>10.5555/fen.1</electronic-resource-num></record></records></xml>",
            0),
        Arguments.of(
            "a.json",
            "[{'id':'k','type':'article-journal','title':'Reed beds','DOI':'10.5555/fen.1','author':[{'family':'García','given':'Hana'}],'issued':{'date-parts':[[2014]]}}]"
                .replace('\'', '"'),
            0),
        Arguments.of(
            "a.csv",
"""
Authors,Title,Year,Source title,DOI,EID
García H.,Reed beds,2014,Fens,10.5555/fen.1,2-s2.0-1
""",
            0),
        Arguments.of(
            "a.bib",
            "@string{t = {Reed beds}}\n"
                + "@inproceedings{k, author={Garc{\\'\\i}a, Hana}, title=t, doi={10.5555/fen.1},"
                + " crossref={v}}\n"
                + "@proceedings{v, title={Fens}, year=2014}",
            0),
        Arguments.of(
            "a.txt",
"""
FN Clarivate Analytics Web of Science
VR 1.0
PT J
AU García, H
TI Reed beds
CR Orrin T, 2001, FENS, V1, P2, DOI DOI 10.5555/fen.2
   [Anonymous], 1999, FENS
NR 2
PY 2014
DI 10.5555/fen.1
ER

EF
""",
            2),
        Arguments.of(
            "crossref.json",
            "{'status':'ok','message-type':'work','message':{'DOI':'10.5555/FEN.1','type':'journal-article','title':['Reed beds'],'author':[{'family':'García','given':'Hana'}],'issued':{'date-parts':[[2014]]},'reference':[{'key':'1','DOI':'10.5555/fen.2'},{'key':'2','unstructured':'A letter, 1999'}]}}"
                .replace('\'', '"'),
            2));
  }

  @ParameterizedTest
  @MethodSource("onePaper")
  void eachGivesTheSamePaper(String name, String content, int references) {
    Snapshot snapshot = Harness.load(files(name, content));
    SnapshotAnalysis analysis = STEMMA.support().of(snapshot);

    assertThat(analysis.graph().publications()).containsOnlyKeys(PAPER);
    assertThat(analysis.graph().publications().get(PAPER).inWords())
        .startsWith("García H 2014. Reed beds.");
    assertThat(Citations.in(analysis).totals().citations()).isEqualTo(references);
    assertThat(snapshot.openInReading()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "Retraction, Reinstatement, false, Reinstated",
    "Reinstatement, Retraction, true, DOI",
    "Correction, Expression of concern, false, Expression of concern"
  })
  void theLaterOfRetractionAndReinstatementDecides(
      String earlier, String later, boolean retracted, String shown) {
    Snapshot snapshot =
        Harness.load(
            files(
                "A.ris",
                withDois("fen.1"),
                "watch.csv",
                WATCH
                    + "1,2/1/2021 0:00,10.5555/fen.1,0,%s,\n2,12/30/2020 0:00,10.5555/fen.1,0,%s,"
                        .formatted(later, earlier)));

    assertThat(STEMMA.support().of(snapshot).retracted().containsKey(PAPER)).isEqualTo(retracted);
    assertThat(Harness.recordView(snapshot, "item", PAPER.id())).asString().contains(shown);
  }

  @ParameterizedTest
  @CsvSource({
    "TI RETRACTED CHAPTER: Reeds, marked",
    "TI <b>RETRACTED:</b> Reeds, marked",
    "TI Reeds [retracted in: Fens 2010], marked",
    "M3 Retracted Article, marked",
    "KW Retracted Publication, marked",
    "N1 Cited by 3; Retraction in: Fens, marked",
    "TI RETRACTED - Reeds, asked",
    "TI Reeds (Withdrawn Publication), asked",
    "N1 This was retracted in May, asked",
    "TI Retracted eardrums in children, neither"
  })
  void aWordOfRetractionIsNeverPassedOver(String field, String outcome) {
    Snapshot snapshot = Harness.load(files("A.ris", ris("DO 10.5555/fen.1", field)));

    assertThat(
            STEMMA.support().of(snapshot).retracted().containsKey(PAPER)
                ? "marked"
                : snapshot.openInReading().isEmpty() ? "neither" : "asked")
        .isEqualTo(outcome);
  }

  @Test
  void whatRetractionWatchCannotSettleIsACaveat() {
    Snapshot snapshot =
        Harness.load(
            files(
                "A.ris",
                withDois("fen.1") + ris("TI Reed beds"),
                "watch.csv",
                WATCH + "1,,10.5555/fen.1,0,,Error"));

    assertThat(snapshot.openInReading())
        .asString()
        .contains("not as a retraction", "1 paper with neither");
  }

  @Test
  void anEntryOfWebOfScienceIsReadWithoutItsFirstLine() {
    Snapshot snapshot =
        Harness.load(
            files(
                "a.txt",
"""
FN Web of Science
PT J
TI Reed beds
ER

AU Orrin, T
TI Willow strips
ER
EF
"""));

    assertThat(STEMMA.support().of(snapshot).graph().publications()).hasSize(2);
  }

  @Test
  void identicalEntriesCanBePartedToo() {
    String entry = ris("TI Editorial", "PY 2014");
    Map<String, byte[]> lists = files("A.ris", entry, "B.ris", entry);
    assertThat(JoinedPaper.in(STEMMA.support().of(Harness.load(lists)).graph()))
        .flatExtracting(JoinedPaper::entries)
        .containsExactly("Editorial · 2014 (2 entries)");

    lists.putAll(
        files(
            "stemma-mapping.json",
            "{'schema':'stemma_mapping/v1','tables':[{'file':'A.ris','as':'references'},{'file':'B.ris','as':'references'}],'apart':['Editorial (2014)']}"
                .replace('\'', '"')));

    assertThat(STEMMA.support().of(Harness.load(lists)).graph().publications()).hasSize(2);
  }

  @Test
  void aYearUnderC2JoinsNothing() {
    Snapshot snapshot =
        Harness.load(
            files("A.ris", ris("TI Reed beds", "C2 2014") + ris("TI Willow strips", "C2 2014")));

    assertThat(STEMMA.support().of(snapshot).graph().publications()).hasSize(2);
  }

  @Test
  void whatWasJoinedUnaskedIsListedAndCanBeParted() {
    String[] entry = {"TI Reed beds and nitrate in farm ditches", "AU Quill, Hana", "PY 2014"};
    Map<String, byte[]> lists =
        files("A.ris", ris(ArrayUtils.add(entry, "DO 10.5555/fen.1")), "B.ris", ris(entry));
    assertThat(JoinedPaper.in(STEMMA.support().of(Harness.load(lists)).graph()))
        .singleElement()
        .matches(joined -> joined.paper().equals(PAPER) && joined.entries().size() == 2);

    lists.putAll(
        files(
            "stemma-mapping.json",
            "{'schema':'stemma_mapping/v1','tables':[{'file':'A.ris','as':'references'},{'file':'B.ris','as':'references'}],'apart':['10.5555/fen.1']}"
                .replace('\'', '"')));

    assertThat(STEMMA.support().of(Harness.load(lists)).graph().publications()).hasSize(2);
  }
}
