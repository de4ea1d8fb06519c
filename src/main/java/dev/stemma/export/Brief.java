package dev.stemma.export;

import dev.stemma.audit.RuleCatalog;
import dev.stemma.brief.MainAnswer;
import dev.stemma.decisions.Corrections;
import dev.stemma.decisions.SameOrigin;
import dev.stemma.model.Caveat;
import dev.stemma.model.Edit;
import dev.stemma.model.Finding;
import dev.stemma.model.Ref;
import dev.stemma.model.Triage;
import dev.stemma.support.SnapshotAnalysis;
import dev.stemma.support.SnapshotPart;
import dev.stemma.support.SupportGraph;
import dev.stemma.util.Dates;
import dev.stemma.util.English;
import dev.stemma.util.PageRequest;
import dev.stemma.util.UserText;
import io.quarkus.qute.RawString;
import io.quarkus.qute.Template;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Two printed pages for someone who has never seen Stemma. They are two whatever the data, since
 * each list has a most of rows, and the style gives each text a most of lines.
 */
final class Brief {
  private static final Template PAGE = ReportTemplates.page("brief");
  private static final RawString STYLE = ReportTemplates.style("brief");
  private static final PageRequest CHANGES = PageRequest.first(4);
  private static final int CAVEATS_QUOTED = 2;
  private static final int RULES_NAMED = 2;
  private static final int RECORDS_NAMED = 2;

  private final ExportData data;
  private final RuleCatalog rules;
  private final Focus focus;
  private final ExportRequest.Cover cover;
  private final SnapshotAnalysis analysis;

  Brief(ExportData data, RuleCatalog rules, Focus focus, ExportRequest.Cover cover) {
    this.data = data;
    this.rules = rules;
    this.focus = focus;
    this.cover = cover;
    analysis = data.analysis().get();
  }

  /** Its figures are about all of them, whomever it names. */
  List<String> subjects() {
    return Stream.concat(
            Stream.of(analysis),
            data.earlier().flatMap(earlier -> earlier.analysis().get()).stream())
        .flatMap(version -> version.graph().subjects().stream())
        .distinct()
        .sorted()
        .toList();
  }

  /** The two faults that a reader must not have to turn the page for. */
  private String alarmOn(long leaks, List<Ref> altered) {
    List<String> sentences = new ArrayList<>();
    if (leaks > 0) {
      sentences.add(
          "In %s, what belongs to one person or subject was used for another."
              .formatted(English.count(leaks, "place")));
    }
    if (!altered.isEmpty()) {
      sentences.add(
          "%s %s rewritten or removed, and nobody has accepted that as a correction: %s."
              .formatted(
                  English.count(altered.size(), "record"),
                  altered.size() == 1 ? "was" : "were",
                  named(altered)));
    }
    return String.join(" ", sentences);
  }

  void write(Writer out) throws IOException {
    MainAnswer answer = focus.answerIn(data);
    var tally = new ReportTally(rules, data.snapshot());
    List<Ref> altered = new ArrayList<>();
    data.findings()
        .accept(
            item -> {
              tally.add(item);
              if (Corrections.canAnswer(item.finding())
                  && item.status() != Triage.Status.ACCEPTED) {
                altered.add(item.finding().record());
              }
            });
    List<MainAnswer.Bar> chart = answer.chart();
    out.write(
        PAGE.data("style", STYLE)
            .data(
                "title",
                focus.conclusion() == null
                    ? focus.titleIn(data)
                    : analysis.graph().headingOf(focus.conclusion()))
            .data("isSubject", focus.isSubject())
            .data("isWhole", focus.isWhole())
            .data("snapshot", data.snapshot())
            .data("day", Dates.day(data.snapshot().importedAt()))
            .data("cover", cover)
            .data("headline", answer.headline())
            .data("retracted", named(analysis.retracted().keySet()))
            .data("alarm", alarmOn(tally.openErrorsOf(Finding.LEAK), altered))
            .data("chart", chart)
            .data("longest", chart.isEmpty() ? 1 : Math.max(1, chart.get(0).count()))
            .data(
                "tables",
                Stream.concat(
                        answer.tables().stream(), focus.changesIn(data, answer, CHANGES).stream())
                    .toList())
            .data("steps", answer.nextSteps())
            .data("errors", tally.errors())
            .data("faults", tally.sentenceOnErrors())
            .data("broken", tally.mostBroken(RULES_NAMED))
            .data("caveats", Caveat.inGeneral(data.caveats()))
            .data(
                "quoted",
                data.caveats().stream()
                    .filter(caveat -> !Caveat.inGeneral(List.of(caveat)).contains(caveat))
                    .limit(CAVEATS_QUOTED)
                    .toList())
            .data(
                "unquoted",
                data.caveats().size()
                    - Math.max(CAVEATS_QUOTED, Caveat.inGeneral(data.caveats()).size()))
            .data("limits", String.join(" ", limits()))
            .render());
  }

  private String named(Collection<Ref> records) {
    SupportGraph graph = analysis.graph();
    return English.some(
        records.stream()
            .limit(RECORDS_NAMED)
            .map(
                record -> UserText.named(graph.has(record) ? graph.headingOf(record) : record.id()))
            .toList(),
        records.size(),
        RECORDS_NAMED);
  }

  private List<String> limits() {
    List<String> limits = new ArrayList<>();
    long edits = data.edits().get().stream().filter(Edit::stands).count();
    long decisions = data.decisions().get().stream().filter(SameOrigin.Status::standing).count();
    if (edits + decisions > 0) {
      limits.add(
          "The figures take in %s made by hand."
              .formatted(English.count(edits + decisions, "change")));
    }
    if (IntStream.range(0, analysis.graph().size())
        .mapToObj(analysis.graph()::ref)
        .anyMatch(SnapshotPart::isStandIn)) {
      limits.add(
          "Some links lead outside this brief and are not followed, so more may be shared than"
              + " shows here.");
    }
    if (!data.snapshot().skipped().isEmpty()) {
      limits.add(
          English.number(data.snapshot().skipped().size())
              + " of the checks for faults could not be run, and the full report says why.");
    }
    if (data.snapshot().findingsOutdated()) {
      limits.add("The checks for faults were made by an older Stemma, and may be incomplete.");
    }
    return limits;
  }
}
