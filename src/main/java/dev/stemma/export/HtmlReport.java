package dev.stemma.export;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.mapping;

import dev.stemma.audit.Findings;
import dev.stemma.audit.Rule;
import dev.stemma.decisions.SameOrigin;
import dev.stemma.figure.PathDrawing;
import dev.stemma.model.Bearing;
import dev.stemma.model.Finding;
import dev.stemma.model.RecordSummary;
import dev.stemma.model.Ref;
import dev.stemma.support.DoubleCount;
import dev.stemma.support.GroupPaths;
import dev.stemma.support.SnapshotAnalysis;
import dev.stemma.support.SnapshotSummary;
import dev.stemma.support.StandingConclusion;
import dev.stemma.support.Support;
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
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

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
  private static final String STYLE =
      ClasspathResources.text("report/report.css")
          + ClasspathResources.text("META-INF/resources/static/css/paths.css");
  private static final int RELATED_SHOWN = 200;

  private static final DoubleCount.Filter EVERY_DOUBLE_COUNT =
      new DoubleCount.Filter(DoubleCount.Show.ALL, null, null, null, null, null, null);

  /** Ten thousand findings on one long chain have a billion steps between them. */
  private static final long MOST_STEPS_TRACED = 2_000_000;

  private final FindingSource findings;
  private final SnapshotAnalysis analysis;
  private final List<SameOrigin.Status> decisions;
  private final Redaction redaction;
  private final UnaryOperator<Ref> shown;
  private final List<StandingConclusion> oneLine;
  private long stepsTraced;
  private String currentRule = "";

  /** A row of the table of rules. */
  public record RuleRow(String id, String expects, String findings) {}

  /** A drawing, and a sentence that says what it shows. */
  public record Figure(RawString svg, String caption) {}

  HtmlReport(
      FindingSource findings,
      SnapshotAnalysis analysis,
      Redaction redaction,
      UnaryOperator<Ref> shown) {
    this.shown = shown;
    this.findings = findings;
    this.analysis = analysis;
    // In a store, a decision may be about another subject's snapshot, and is then nobody's business
    // here.
    decisions =
        analysis.decisions().stream()
            .filter(each -> each.entry().both().anyMatch(analysis::has))
            .toList();
    this.redaction = redaction;
    var figure = SnapshotSummary.Figure.ONE_LINE;
    oneLine =
        (redaction.omitText()
                ? analysis.conclusions(figure, PageRequest.ALL, this::name)
                : analysis.conclusions(figure, PageRequest.ALL))
            .items();
  }

  private String name(Ref record) {
    return redaction.omitText() ? redaction.ref(record).id() : analysis.nameOf(record);
  }

  List<String> subjects() {
    return Stream.of(
            findings.subjects().stream(),
            analysis
                .subjectsBehind(
                    Stream.concat(
                            analysis.doubleCounts().matching(EVERY_DOUBLE_COUNT).stream()
                                .map(DoubleCount::record),
                            oneLine.stream().map(StandingConclusion::record))
                        .map(RecordSummary::ref))
                .stream(),
            analysis.topSources().stream()
                .flatMap(source -> Stream.ofNullable(source.record().subject())),
            analysis.subjectsOf(decisions.stream().flatMap(each -> each.entry().both())))
        .flatMap(subjects -> subjects)
        .distinct()
        .sorted()
        .toList();
  }

  void write(Writer out) throws IOException {
    out.write(
        piece("opening")
            .data("style", new RawString(STYLE))
            .data("snapshot", findings.snapshot())
            .data("subjects", String.join(", ", subjects()))
            .data("omitsText", redaction.omitText())
            .data("summary", analysis.summary())
            .data("otherSharing", analysis.otherSharing())
            .data(
                "sources",
                analysis.topSources().stream()
                    .map(each -> row(each.record(), "exposure", each))
                    .toList())
            .data(
                "oneLine",
                oneLine.stream().map(each -> row(each.record(), "conclusion", each)).toList())
            .data("decisions", decisions.stream().map(this::redacted).toList())
            .render());
    findings.forEach(item -> out.write(finding(item)));
    out.write(
        piece("closing")
            .data("snapshot", findings.snapshot())
            .data("omitsText", redaction.omitText())
            .data("rules", ruleRows())
            .render());
  }

  private Map<String, Object> row(RecordSummary record, String key, Object value) {
    String name = name(record.ref());
    return Map.of(
        "record",
        new Ref(record.kind(), name),
        "title",
        record.title().equals(name) ? "" : redaction.text(record.title()),
        key,
        value);
  }

  /** The id of a record that is not in this snapshot may be another subject's, and is left out. */
  private SameOrigin.Status redacted(SameOrigin.Status status) {
    UnaryOperator<Ref> named =
        ref -> new Ref(ref.kind(), analysis.has(ref) ? name(ref) : "(not in this snapshot)");
    SameOrigin entry = status.entry();
    String reason = entry.both().allMatch(analysis::has) ? redaction.text(entry.reason()) : "";
    return new SameOrigin.Status(
        new SameOrigin(
            named.apply(entry.one()),
            named.apply(entry.other()),
            entry.withdrawn(),
            entry.by(),
            reason,
            entry.at()),
        status.standing(),
        status.lapsed());
  }

  private List<RuleRow> ruleRows() {
    Map<String, String> found =
        findings.countByRule().stream()
            .collect(
                groupingBy(
                    Findings.RuleCount::rule,
                    mapping(
                        row -> TextUtils.count(row.count(), row.severity().toString()),
                        joining(", "))));
    return findings.snapshot().rules().stream()
        .map(
            id ->
                new RuleRow(
                    id,
                    findings
                        .rule(id)
                        .map(Rule::expects)
                        .orElse("A rule that was added for this audit."),
                    found.getOrDefault(id, "")))
        .sorted(Comparator.comparing(row -> row.findings().isEmpty()))
        .toList();
  }

  private String finding(FindingSource.Item item) {
    Finding finding = item.finding();
    boolean firstOfRule = !finding.rule().equals(currentRule);
    currentRule = finding.rule();
    return piece("finding")
        .data("firstOfRule", firstOfRule)
        .data("rule", findings.rule(finding.rule()).orElse(null))
        .data("finding", finding)
        .data("subject", item.subject())
        .data("related", TextUtils.some(finding.related(), finding.relatedTotal(), RELATED_SHOWN))
        .data("trail", item.trail())
        .data("figures", figures(item))
        .render();
  }

  private List<Figure> figures(FindingSource.Item item) {
    if (!item.finding().path().isEmpty()) {
      return List.of(
          new Figure(
              new RawString(
                  PathDrawing.ofLoop(item.original().path(), ref -> shown.apply(ref).id())),
              "Each record rests on the one to its left, and the last is the first."));
    }
    if (!Support.RULES.contains(item.finding().rule())) {
      return List.of();
    }
    if (stepsTraced > MOST_STEPS_TRACED) {
      return List.of(
          new Figure(
              new RawString(""),
              "Not drawn: the paths above already come to two million steps. `stemma origins` shows"
                  + " these."));
    }
    Ref record = item.original().record();
    if (item.finding().rule().equals(Support.ACROSS_EVALUATIONS)) {
      return drawn("", analysis.explainEvaluations(record));
    }
    List<Figure> bySide =
        Stream.concat(
                drawn("In support, ", analysis.explain(record, Bearing.SUPPORTS)).stream(),
                drawn("In contradiction, ", analysis.explain(record, Bearing.CONTRADICTS)).stream())
            .toList();
    return bySide.isEmpty() ? drawn("", analysis.explain(record, null)) : bySide;
  }

  private List<Figure> drawn(String side, List<GroupPaths> groups) {
    stepsTraced +=
        groups.stream()
            .flatMap(why -> why.paths().stream())
            .mapToLong(GroupPaths.Trail::length)
            .sum();
    return groups.stream()
        .map(
            why ->
                new Figure(
                    new RawString(
                        PathDrawing.of(why, ref -> shown.apply(ref).id(), ref -> Optional.empty())),
                    side
                        + why.sentence(shown)
                        + (why.paths().size() < why.group().members().size()
                            ? " The first " + why.paths().size() + " are drawn."
                            : "")))
        .toList();
  }

  private static TemplateInstance piece(String name) {
    return PIECES.getFragment(name).instance();
  }
}
