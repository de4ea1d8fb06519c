package dev.stemma.reviews;

import static dev.stemma.testing.Harness.STEMMA;
import static dev.stemma.testing.Lists.files;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.stemma.decisions.DecisionLog;
import dev.stemma.ingest.ImportOptions;
import dev.stemma.ingest.Progress;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.testing.Harness;
import dev.stemma.testing.Uploaded;
import dev.stemma.util.PageRequest;
import java.time.LocalDate;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A network of citations, from the example's OpenAlex file. */
class CitationsTest {
  private static final DecisionLog.Signature SIGNED =
      new DecisionLog.Signature("Ida", "See the notice.");
  private static final Ref RETRACTED = new Ref("item", "10.5555/moss.2");

  private Snapshot snapshot;

  @BeforeEach
  void importTheExample() {
    Harness.clear();
    snapshot = Harness.load(Uploaded.folder("moss-citations"));
  }

  private Citations citations() {
    return Citations.in(STEMMA.support().of(snapshot));
  }

  @Test
  void theMostCitedLeadAndNoPaperIsAConclusion() {
    assertThat(citations().totals()).isEqualTo(new Citations.Totals(6, 1, 10, 5));
    assertThat(citations().mostCited())
        .extracting(each -> each.paper().id(), Citations.Cited::citedBy)
        .startsWith(tuple("10.5555/moss.1", 4), tuple("10.5555/moss.2", 3));
    assertThat(STEMMA.summaries().of(snapshot).conclusions()).isZero();
    assertThat(snapshot.isNetwork()).isTrue();
  }

  @Test
  void thoseThatCiteARetractedPaperAreToldApart() {
    STEMMA.retractions().retract(snapshot, RETRACTED, "2019-06-01", SIGNED);

    Citations.Retracted retracted = citations().retracted(PageRequest.ALL).items().get(0);

    assertThat(retracted.directly())
        .extracting(Ref::id)
        .containsExactly("10.5555/moss.3", "10.5555/moss.4", "10.5555/moss.5");
    assertThat(retracted.afterwards()).extracting(Ref::id).containsExactly("10.5555/moss.5");
    assertThat(retracted.undecided()).isEqualTo(1);
    assertThat(retracted.throughOthers()).extracting(Ref::id).containsExactly("10.5555/moss.6");
  }

  @Test
  void anOverrulingHoldsUntilTheFilesSaySomethingElse() {
    STEMMA.retractions().overrule(snapshot, RETRACTED, SIGNED);
    assertThat(citations().retracted(PageRequest.ALL).items()).isEmpty();

    Map<String, byte[]> later = Uploaded.folder("moss-citations");
    later.putAll(
        files(
            "watch.csv",
            "Record"
                + " ID,RetractionDate,OriginalPaperDOI,OriginalPaperPubMedID,RetractionNature,Reason\n"
                + "1,3/4/2020 0:00,10.5555/moss.2,0,Retraction,Error"));
    snapshot =
        Harness.load(
                later, new ImportOptions(null, null, snapshot.id(), null, false), Progress.SILENT)
            .snapshot();

    assertThat(citations().retracted(PageRequest.ALL).items())
        .extracting(Citations.Retracted::date)
        .containsExactly(LocalDate.of(2020, 3, 4));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "https://doi.org/10.5555/MOSS.2",
        "doi:10.5555/moss.2",
        "PMID: 9902",
        "9902",
        "W2",
        "https://openalex.org/W2"
      })
  void anyIdentifierFindsAPaper(String typed) {
    assertThat(STEMMA.records().resolveTyped(snapshot, typed)).isEqualTo(RETRACTED);
  }
}
