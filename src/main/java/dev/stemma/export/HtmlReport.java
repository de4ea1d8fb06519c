package dev.stemma.export;

import dev.stemma.decisions.Retraction;
import dev.stemma.decisions.SameOrigin;
import dev.stemma.figure.Figures;
import dev.stemma.model.Finding;
import dev.stemma.model.RecordSummary;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.support.DoubleCount;
import dev.stemma.support.Exposure;
import dev.stemma.support.RetractionEffects;
import dev.stemma.support.SnapshotAnalysis;
import dev.stemma.support.SnapshotSummary;
import dev.stemma.support.StandingConclusion;
import dev.stemma.util.ClasspathResources;
import dev.stemma.util.PageRequest;
import dev.stemma.util.TextUtils;
import io.quarkus.qute.Engine;
import io.quarkus.qute.HtmlEscaper;
import io.quarkus.qute.RawString;
import io.quarkus.qute.ReflectionValueResolver;
import io.quarkus.qute.Template;
import io.quarkus.qute.TemplateInstance;
import io.quarkus.qute.Variant;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOConsumer;
import org.jspecify.annotations.Nullable;

/** One HTML file for someone who does not run Stemma. It is written a piece at a time. */
final class HtmlReport {
  // Qute by itself: a command does not start Quarkus.
  private static final Engine QUTE =
      Engine.builder()
          .addDefaults()
          .addValueResolver(new ReflectionValueResolver())
          .addResultMapper(new HtmlEscaper(List.of(Variant.TEXT_HTML)))
          .build();
  private static final Template PIECES =
      QUTE.parse(
          ClasspathResources.text("report/report.html"), Variant.forContentType(Variant.TEXT_HTML));
  private static final String STYLE = ClasspathResources.text("report/report.css");
  private static final int RELATED_SHOWN = 20;
  private static final DoubleCount.Filter EVERY_DOUBLE_COUNT =
      new DoubleCount.Filter(DoubleCount.Show.ALL, null, null, null, null, null, null);

  private final FindingSource findings;
  private final Snapshot snapshot;
  private final SnapshotAnalysis whole;
  private final SnapshotAnalysis analysis;
  private final ReportScope scope;
  private final Redaction redaction;
  private final ReportFigures figures;
  private final List<SameOrigin.Status> decisions;
  private final List<StandingConclusion> conclusions;
  private final List<Exposure> sources;
  private String currentRule = "";

  HtmlReport(FindingSource findings, SnapshotAnalysis whole, ReportScope scope, Figures figures) {
    this.findings = findings;
    this.whole = whole;
    this.scope = scope;
    snapshot = findings.snapshot();
    redaction = findings.redaction();
    this.figures = new ReportFigures(figures, snapshot, scope, redaction);
    analysis = scope.isWhole() ? whole : whole.about(scope::covers);
    // In a store, a decision may be about another subject's snapshot, and is then nobody's business
    // here.
    decisions =
        whole.decisions().stream()
            .filter(
                each ->
                    scope.isWhole()
                        ? each.entry().both().anyMatch(whole::has)
                        : each.entry().both().allMatch(ref -> whole.has(ref) && scope.shows(ref)))
            .toList();
    conclusions =
        analysis
            .conclusions(
                scope.isWhole() ? SnapshotSummary.Figure.ONE_LINE : SnapshotSummary.Figure.ALL,
                PageRequest.ALL,
                hiddenNames())
            .items();
    sources =
        (scope.isWhole() ? whole : analysis.about(record -> !scope.crosses(record.ref())))
            .topSources().stream().filter(source -> scope.shows(source.record().ref())).toList();
  }

  private @Nullable Function<Ref, String> hiddenNames() {
    return redaction.omitText() ? this::name : null;
  }

  private String name(Ref record) {
    return redaction.omitText() ? redaction.ref(record).id() : whole.nameOf(record);
  }

  /** Not the snapshot's name, if the report is on a part of it: that may be another subject's. */
  String title() {
    RecordSummary conclusion = scope.conclusion();
    String subject = scope.subject();
    return conclusion != null
        ? name(conclusion.ref())
        : subject != null ? redaction.name(subject) : snapshot.name();
  }

  List<String> subjects() {
    if (scope.subject() != null) {
      return List.of(redaction.name(scope.subject()));
    }
    Stream<String> others =
        Stream.of(
                analysis
                    .subjectsBehind(
                        Stream.concat(
                                analysis.doubleCounts().matching(EVERY_DOUBLE_COUNT).stream()
                                    .map(DoubleCount::record),
                                conclusions.stream().map(StandingConclusion::record))
                            .map(RecordSummary::ref))
                    .stream(),
                sources.stream().flatMap(source -> Stream.ofNullable(source.record().subject())),
                whole.subjectsOf(decisions.stream().flatMap(each -> each.entry().both())),
                whole.subjectsOf(
                    Stream.concat(
                        retracted().map(Retraction::record),
                        resting().map(each -> each.record().ref()))))
            .flatMap(subjects -> subjects);
    return Stream.concat(
            scope.isWhole() ? findings.subjects().stream() : Stream.empty(),
            others.map(redaction::name))
        .distinct()
        .sorted()
        .toList();
  }

  void write(Writer out) throws IOException {
    // The whole snapshot's are read twice rather than held.
    List<FindingSource.Item> part = scope.isWhole() ? List.of() : findings.within(scope);
    Consumer<IOConsumer<FindingSource.Item>> covered =
        action -> {
          if (scope.isWhole()) {
            findings.forEach(action);
          } else {
            part.forEach(action.asConsumer());
          }
        };
    var tally = new ReportTally(findings);
    covered.accept(tally::add);
    RecordSummary conclusion = scope.conclusion();
    out.write(
        piece("opening", tally)
            .data("style", new RawString(STYLE))
            .data(
                "lead",
                conclusion == null
                    ? analysis.summary().headline()
                    : scope.sentence(
                        conclusion.ref(), whole.sentenceOn(conclusion.ref(), hiddenNames())))
            .data(
                "detail",
                conclusion == null
                    ? analysis.summary().detail() + " " + analysis.otherSharing()
                    : "Sharing shows only where it was recorded.")
            .data("figure", figures.ofConclusion())
            .data("statement", conclusion == null ? "" : titleOf(conclusion))
            .data("sources", sources.stream().map(each -> row(each.record(), each)).toList())
            .data(
                "conclusions",
                conclusions.stream()
                    .filter(each -> !each.record().equals(conclusion))
                    .map(
                        each ->
                            row(
                                each.record(),
                                scope.sentence(each.record().ref(), each.sentence())))
                    .toList())
            .data("retracted", retracted().map(this::redacted).toList())
            .data(
                "resting",
                resting()
                    .map(
                        each ->
                            !each.on().stream().allMatch(scope::shows)
                                ? name(each.record().ref())
                                    + " rests on something retracted. "
                                    + each.outcome()
                                : each.sentence(this::name))
                    .toList())
            .data("decisions", decisions.stream().map(this::redacted).toList())
            .render());
    covered.accept(item -> out.write(finding(item)));
    out.write(
        piece("closing", tally)
            .data("subjects", String.join(", ", subjects()))
            .data("documents", scope.documents())
            .render());
  }

  private Stream<Retraction> retracted() {
    return whole.retractions().retracted().stream()
        .filter(
            each ->
                scope.shows(each.record())
                    && (scope.covers(each.record(), null)
                        || whole
                            .subjectsOf(Stream.of(each.record()))
                            .anyMatch(subject -> scope.covers(each.record(), subject))));
  }

  private Retraction redacted(Retraction entry) {
    return new Retraction(
        new Ref(entry.record().kind(), name(entry.record())),
        entry.withdrawn(),
        entry.date(),
        redaction.text(scope.reason(entry.reason())),
        entry.by(),
        entry.at());
  }

  private Stream<RetractionEffects.Resting> resting() {
    return whole.retractions().resting().stream().filter(each -> scope.covers(each.record()));
  }

  private Map<String, Object> row(RecordSummary record, Object value) {
    return Map.of(
        "record",
        new Ref(record.kind(), name(record.ref())),
        "title",
        titleOf(record),
        "value",
        value);
  }

  private String titleOf(RecordSummary record) {
    return redaction.omitText() || record.title().equals(name(record.ref())) ? "" : record.title();
  }

  /** The id of a record that is not in this snapshot may be another subject's, and is left out. */
  private SameOrigin.Status redacted(SameOrigin.Status status) {
    UnaryOperator<Ref> named =
        ref -> new Ref(ref.kind(), whole.has(ref) ? name(ref) : "(not in this snapshot)");
    SameOrigin entry = status.entry();
    String reason =
        entry.both().allMatch(whole::has) ? redaction.text(scope.reason(entry.reason())) : "";
    return new SameOrigin.Status(
        new SameOrigin(
            named.apply(entry.one()),
            named.apply(entry.other()),
            entry.decision(),
            entry.by(),
            reason,
            entry.at()),
        status.standing(),
        status.lapsed() == null ? null : redaction.text(scope.reason(status.lapsed())),
        status.canBeWithdrawn());
  }

  private String finding(FindingSource.Item item) {
    Finding finding = item.finding();
    boolean firstOfRule = !finding.rule().equals(currentRule);
    currentRule = finding.rule();
    return PIECES
        .getFragment("finding")
        .instance()
        .data("firstOfRule", firstOfRule)
        .data("rule", findings.rule(finding.rule()).orElse(null))
        .data("finding", finding)
        .data("subject", item.subject())
        .data("related", TextUtils.some(finding.related(), finding.relatedTotal(), RELATED_SHOWN))
        .data("trail", item.trail())
        .data("figure", figures.of(item.original()))
        .render();
  }

  private TemplateInstance piece(String name, ReportTally tally) {
    return PIECES
        .getFragment(name)
        .instance()
        .data("snapshot", snapshot)
        .data("title", title())
        .data("isWhole", scope.isWhole())
        .data("omitsText", redaction.omitText())
        .data("tally", tally);
  }
}
