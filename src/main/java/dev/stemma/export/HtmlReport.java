package dev.stemma.export;

import dev.stemma.audit.RuleCatalog;
import dev.stemma.brief.MainAnswer;
import dev.stemma.decisions.Retraction;
import dev.stemma.decisions.SameOrigin;
import dev.stemma.model.Bearing;
import dev.stemma.model.Edit;
import dev.stemma.model.Finding;
import dev.stemma.model.Ref;
import dev.stemma.support.DoubleCount;
import dev.stemma.support.DoubleCounts;
import dev.stemma.support.Edits;
import dev.stemma.support.Figure;
import dev.stemma.support.Members;
import dev.stemma.support.RecordAnalysis;
import dev.stemma.support.Selection;
import dev.stemma.support.SharedOrigins;
import dev.stemma.support.SnapshotAnalysis;
import dev.stemma.support.SnapshotPart;
import dev.stemma.support.StandingConclusion;
import dev.stemma.support.StandingConclusions;
import dev.stemma.support.SupportChanges;
import dev.stemma.util.English;
import dev.stemma.util.PageRequest;
import dev.stemma.whatif.Exposure;
import dev.stemma.whatif.ExposureRanking;
import dev.stemma.whatif.RetractionEffects;
import io.quarkus.qute.RawString;
import io.quarkus.qute.Template;
import io.quarkus.qute.TemplateInstance;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One HTML file for someone who does not run Stemma. It is written a piece at a time. */
final class HtmlReport {
  private static final Template PIECES = ReportTemplates.page("report");
  private static final RawString STYLE = ReportTemplates.style("report");
  private static final int RELATED_SHOWN = 20;
  private static final int MEMBERS_LISTED = 100;
  private static final DoubleCount.Filter EVERY_DOUBLE_COUNT =
      new DoubleCount.Filter(DoubleCount.Show.ALL, null, null, null, null, null, null);

  private static final String CROSSES =
      " Some of its support is outside this report and is not followed, so more may be shared, or"
          + " fall together, than shows here.";

  private final ExportData data;
  private final RuleCatalog rules;
  private final SnapshotAnalysis analysis;
  private final Focus focus;
  private final @Nullable Ref conclusion;
  private final Predicate<Ref> crosses;
  private final ReportFigures figures;
  private final List<SameOrigin.Status> decisions;
  private final List<Edit> edits;
  private final List<StandingConclusion> conclusions;
  private final List<Exposure> sources;
  private String currentRule = "";

  HtmlReport(ExportData data, RuleCatalog rules, Focus focus) {
    this.data = data;
    this.rules = rules;
    this.focus = focus;
    conclusion = focus.conclusion();
    analysis = data.analysis().get();
    crosses = SnapshotPart.crossingIn(analysis);
    figures = new ReportFigures(data, conclusion);
    decisions = data.decisions().get();
    edits = data.edits().get();
    conclusions =
        StandingConclusions.list(
                analysis,
                Selection.of(Selection.Unit.CLAIMS, focus.isWhole() ? Figure.ONE_LINE : Figure.ALL),
                data.marks().get(),
                PageRequest.ALL)
            .items();
    // Of one conclusion, each source would weaken just that, and the figure shows which matter.
    sources =
        ExposureRanking.topSources(analysis).stream()
            .filter(source -> conclusion == null || source.falls() > 0)
            .toList();
  }

  /** Those of every record that it names. */
  List<String> subjects() {
    Stream<Ref> named =
        Stream.of(
                DoubleCounts.in(analysis).matching(EVERY_DOUBLE_COUNT).stream()
                    .map(each -> each.record().ref()),
                conclusions.stream().map(each -> each.record().ref()),
                sources.stream().map(each -> each.record().ref()),
                decisions.stream().flatMap(each -> each.entry().both()),
                edits.stream().flatMap(edit -> edit.content().ends().stream()),
                data.retracted().get().stream().map(Retraction::record),
                data.resting().get().stream().map(each -> each.record().ref()),
                RetractionEffects.in(analysis).beside().stream().map(each -> each.record().ref()))
            .flatMap(records -> records);
    Stream<String> ofChanges =
        data.earlier().flatMap(earlier -> earlier.analysis().get()).stream()
            .flatMap(then -> SupportChanges.between(then, analysis).moved().stream())
            .flatMap(move -> Stream.ofNullable(move.record().subject()));
    return Stream.of(data.subjects().get().stream(), data.subjectsBehind(named).stream(), ofChanges)
        .flatMap(some -> some)
        .distinct()
        .sorted()
        .toList();
  }

  void write(Writer out) throws IOException {
    // The findings are read twice rather than held.
    var tally = new ReportTally(rules, data.snapshot());
    data.findings().accept(tally::add);
    RetractionEffects retractions = RetractionEffects.in(analysis);
    MainAnswer answer = focus.answerIn(data);
    out.write(
        piece("opening", tally)
            .data("style", STYLE)
            .data(
                "lead",
                conclusion == null
                    ? answer.headline().sentence()
                    : qualified(conclusion, sentenceOn(conclusion)))
            .data(
                "detail",
                (conclusion == null ? answer.headline().detail() + " " : "")
                    + "Sharing shows only where it was recorded.")
            .data("changes", focus.changesIn(data, answer, PageRequest.ALL).orElse(null))
            .data("noun", StandingConclusions.byClaim(analysis).noun())
            .data("caveats", data.caveats())
            .data("figure", figures.ofConclusion())
            .data("statement", conclusion == null ? "" : analysis.graph().titleOf(conclusion))
            .data(
                "sources",
                sources.stream().map(each -> row(each.record().ref(), each.byClaim())).toList())
            .data(
                "conclusions",
                conclusions.stream()
                    .filter(each -> !each.record().ref().equals(conclusion))
                    .map(
                        each ->
                            row(
                                each.record().ref(),
                                qualified(each.record().ref(), each.sentence())
                                    + (each.triage() == null
                                        ? ""
                                        : " It is marked as " + each.triage().status() + ".")))
                    .toList())
            .data(
                "retracted",
                data.retracted().get().stream().map(each -> each.of(named(each.record()))).toList())
            .data(
                "resting",
                Stream.concat(
                        data.resting().get().stream()
                            .map(each -> each.sentence(analysis.graph()::nameOf)),
                        retractions.beside().stream()
                            .map(each -> each.sentence(analysis.graph()::nameOf)))
                    .toList())
            .data(
                "edits",
                edits.stream()
                    .map(
                        edit ->
                            Map.of(
                                "sentence", edit.sentence(analysis.graph()::nameOf), "edit", edit))
                    .toList())
            .data("claims", statedClaims())
            .data(
                "decisions",
                decisions.stream()
                    .map(each -> each.reworded(this::named, each.entry().reason()))
                    .toList())
            .render());
    data.forEachFinding(item -> out.write(finding(item)));
    out.write(piece("closing", tally).data("subjects", String.join(", ", subjects())).render());
  }

  /**
   * The claims that people have stated. The one that the report is on has its answer and its figure
   * above.
   */
  private List<Map<String, Object>> statedClaims() {
    return Edits.claimsAmong(edits, analysis.graph()).stream()
        .filter(claim -> conclusion == null || claim.equals(conclusion))
        .map(
            claim -> {
              var support = new RecordAnalysis(analysis, claim);
              List<Ref> members = Members.refs(support.members().on(Bearing.SUPPORTS));
              List<SharedOrigins.Group> groups = support.sharedOrigins(Bearing.SUPPORTS).groups();
              return Map.<String, Object>of(
                  "title",
                  analysis.graph().node(claim).title(),
                  "sentence",
                  qualified(claim, sentenceOn(claim)),
                  "figure",
                  conclusion == null ? figures.ofSupport(claim) : "",
                  "members",
                  members.stream()
                      .limit(MEMBERS_LISTED)
                      .map(member -> row(member, sharedBy(member, groups)))
                      .toList(),
                  "more",
                  Math.max(0, members.size() - MEMBERS_LISTED));
            })
        .toList();
  }

  private String sharedBy(Ref member, List<SharedOrigins.Group> groups) {
    List<String> origins =
        groups.stream()
            .filter(group -> group.members().contains(member))
            .flatMap(group -> group.origins().stream())
            .distinct()
            .map(analysis.graph()::nameOf)
            .toList();
    return origins.isEmpty() ? "" : English.some(origins, 5);
  }

  private String sentenceOn(Ref record) {
    RecordAnalysis members = new RecordAnalysis(analysis, record);
    SharedOrigins support = members.sharedOrigins(Bearing.SUPPORTS);
    return (support.members() > 0 ? support : members.sharedOrigins(null)).sentence();
  }

  private String qualified(Ref record, String sentence) {
    return sentence + (crosses.test(record) ? CROSSES : "");
  }

  private Ref named(Ref record) {
    return new Ref(record.kind(), analysis.graph().nameOf(record));
  }

  private Map<String, Object> row(Ref record, Object value) {
    return Map.of(
        "record", named(record), "title", analysis.graph().titleOf(record), "value", value);
  }

  private String finding(ExportData.Item item) {
    Finding finding = item.finding();
    boolean firstOfRule = !finding.rule().equals(currentRule);
    currentRule = finding.rule();
    return PIECES
        .getFragment("finding")
        .instance()
        .data("firstOfRule", firstOfRule)
        .data("rule", rules.find(finding.rule()).orElse(null))
        .data("finding", finding)
        .data("subject", item.subject())
        .data("related", English.some(finding.related(), finding.relatedTotal(), RELATED_SHOWN))
        .data("trail", item.trail())
        .data("figure", figures.of(finding))
        .render();
  }

  private TemplateInstance piece(String name, ReportTally tally) {
    return PIECES
        .getFragment(name)
        .instance()
        .data("snapshot", data.snapshot())
        .data("title", focus.titleIn(data))
        .data("isWhole", focus.isWhole())
        .data("isSubject", focus.isSubject())
        .data("omitsText", data.omitsText())
        .data("tally", tally);
  }
}
