package dev.stemma.export;

import static dev.stemma.testing.Draft.claim;
import static dev.stemma.testing.Draft.evaluation;
import static dev.stemma.testing.Draft.evidence;
import static dev.stemma.testing.Harness.STEMMA;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.stemma.audit.FindingFilter;
import dev.stemma.decisions.DecisionLog;
import dev.stemma.decisions.SameOrigin;
import dev.stemma.export.ExportRequest.As;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.model.Triage;
import dev.stemma.testing.Draft;
import dev.stemma.testing.Harness;
import dev.stemma.testing.Uploaded;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class ReportTest {

  private final Snapshot snapshot =
      Harness.load(
          evidence("ida-note").source("artifact", "ida-tape"),
          evidence("ida-copy").from("ida-note"),
          evidence("ida-stray").from("bo-note"),
          evidence("ida-other").from("bo-note"),
          evidence("bo-note")
              .about("bo-berg")
              .with("summary", "Bo's secret.")
              .source("artifact", "bo-tape"),
          evidence("bo-copy").about("bo-berg").from("bo-note", "ida-note"),
          claim("ida-claim"),
          evaluation("ida-first", "ida-claim")
              .supportedBy("ida-note", "ida-copy")
              .with("conclusion", "supported"),
          evaluation("ida-second", "ida-claim")
              .supportedBy("ida-stray", "ida-other", "ida-note")
              .with("conclusion", "supported"),
          claim("bo-claim").about("bo-berg"),
          evaluation("bo-review", "bo-claim")
              .supportedBy("bo-note", "bo-copy")
              .with("conclusion", "supported"));

  @AfterEach
  void forgetTheDecisions() {
    Harness.clear();
  }

  private static String report(Snapshot snapshot, String subject, Ref conclusion) {
    return Harness.export(
        snapshot,
        new ExportRequest(
            As.HTML,
            null,
            subject,
            null,
            conclusion,
            null,
            false,
            Set.of(),
            ExportRequest.Cover.NONE));
  }

  @Test
  void aSubjectsReportHoldsNothingAboutAnother() {
    STEMMA
        .triage()
        .markAll(
            snapshot,
            STEMMA.findings().queue(snapshot, FindingFilter.NONE).all(),
            Triage.Status.CONFIRMED,
            new DecisionLog.Signature("kim", "As for bo-berg."));

    assertThat(report(snapshot, "ida", null))
        .contains("Audit of ida", "“ida-note”", "crosses to a record outside")
        .containsSubsequence(
            "Audit of ida", "What this is", "Findings", "Method", "What could not be seen")
        .doesNotContain("bo-", "secret", "What to do");
    assertThat(report(snapshot, "bo-berg", null)).contains("bo-review").doesNotContain("ida-");
  }

  @Test
  void aConclusionsReportHoldsNothingAboutAnother() {
    assertThat(report(snapshot, null, new Ref("evaluation", "ida-first")))
        .contains("2 records support this. Both rest on", "“ida-note”")
        .doesNotContain("ida-second", "ida-stray", "bo-");
  }

  @Test
  void anUnknownSubjectGetsNoEmptyReport() {
    assertThatThrownBy(() -> report(snapshot, "idda", null))
        .hasMessageContaining("Did you mean `ida`?");
  }

  @Test
  void itGrowsWithItsFindingsAndNotWithTheirPaths() {
    var rows = new StringJoiner("\n").add("from,relation,to");
    IntStream.range(0, 100)
        .forEach(i -> rows.add("claim,supported by,m" + i).add("m" + i + ",cites,hub"));
    IntStream.range(0, 400)
        .forEach(
            i ->
                rows.add("hub,cites,s" + i)
                    .add("claim,supported by,n" + i)
                    .add("n" + i + ",cites,s" + i));

    String report = report(Harness.load(Uploaded.texts(rows.toString())), null, null);

    assertThat(report).hasSizeLessThan(100_000);
    assertThat(report.replaceAll("</text><text[^>]*>", " "))
        .contains("Not drawn: the shared origins of 394 more groups.");
  }

  @Test
  void aReasonThatWasAlsoGivenForOthersIsLeftOut() {
    STEMMA
        .triage()
        .markAll(
            snapshot,
            STEMMA.findings().queue(snapshot, FindingFilter.NONE).all(),
            Triage.Status.ACCEPTED,
            new DecisionLog.Signature("kim", "See the clinic."));
    assertThat(report(snapshot, "ida", null)).contains("accepted").doesNotContain("clinic");
  }

  @Test
  void aLoopIsInTheReportOfEachSubjectThatItRunsThrough() {
    Snapshot looped =
        Harness.load(
            Uploaded.texts("from,to\nanns,bobs\nbobs,anns", "id,subject\nanns,Ann\nbobs,Bob"));
    assertThat(report(looped, "Bob", null))
        .contains("id=\"derivation-cycle\"")
        .doesNotContain("anns");
  }

  @Test
  void aSourceThatWasJoinedWithAnothersIsNotNamed() {
    STEMMA
        .sameOrigins()
        .decide(
            snapshot,
            new Ref("artifact", "ida-tape"),
            new Ref("artifact", "bo-tape"),
            SameOrigin.Decision.SAME,
            new DecisionLog.Signature("kim", "One tape."));
    assertThat(report(snapshot, "ida", null)).doesNotContain("bo-");
  }

  @Test
  void aFigureEndsInANamelessRecordWhereAnotherSubjectsWouldBe() {
    List<Draft> records =
        new ArrayList<>(List.of(evidence("root"), evidence("z").about("bo-berg"), claim("c")));
    IntStream.range(10, 30).forEach(i -> records.add(evidence("e" + i).from("root")));
    records.add(
        evaluation("v", "c")
            .supportedBy("z")
            .supportedBy(IntStream.range(10, 30).mapToObj(i -> "e" + i).toArray(String[]::new)));

    assertThat(report(Harness.load(records), null, new Ref("evaluation", "v")))
        .contains("<svg", "is not followed")
        .doesNotContain("bo-berg", "“z”");
  }
}
