package dev.stemma.export;

import dev.stemma.audit.Findings;
import dev.stemma.audit.RuleCatalog;
import dev.stemma.browse.Captions;
import dev.stemma.browse.Lineages;
import dev.stemma.decisions.TriageTrail;
import dev.stemma.figure.Figures;
import dev.stemma.figure.Heatmap;
import dev.stemma.model.InputLimit;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.store.Documents;
import dev.stemma.store.Records;
import dev.stemma.store.WholeGraph;
import dev.stemma.support.DoubleCount;
import dev.stemma.support.Overlap;
import dev.stemma.support.OverlapScope;
import dev.stemma.support.SnapshotAnalysis;
import dev.stemma.support.Support;
import dev.stemma.util.Problem;
import dev.stemma.util.Tasks;
import dev.stemma.util.TextUtils;
import java.io.Writer;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOConsumer;

/** The exports of a snapshot. */
public final class Exports {
  private static final String CSV = "text/csv;charset=UTF-8";

  /** Their pairs come to twelve million rows. */
  private static final int MOST_PAIRED = 5000;

  private final Sources sources;
  private final RuleCatalog rules;
  private final Support support;
  private final Captions captions;
  private final Figures figures;

  /** What exports read. */
  public record Sources(
      Records records,
      Documents documents,
      WholeGraph graph,
      Findings findings,
      TriageTrail triage,
      Lineages lineages) {}

  public Exports(
      Sources sources, RuleCatalog rules, Support support, Captions captions, Figures figures) {
    this.figures = figures;
    this.captions = captions;
    this.sources = sources;
    this.rules = rules;
    this.support = support;
  }

  public Export prepare(Snapshot snapshot, ExportRequest request) {
    var redaction = Redaction.of(request.omitText(), snapshot);
    Supplier<FindingSource> findings =
        Tasks.once(() -> new FindingSource(sources, snapshot, rules, redaction));
    return switch (request.as()) {
      case CANONICAL -> new CanonicalExport(sources, snapshot).document(request.document());
      case SUBSET ->
          new CanonicalExport(sources, snapshot).subset(request.subject(), request.claim());
      case CSV ->
          text(
              snapshot,
              "-findings.csv",
              CSV,
              findings.get().subjects(),
              out -> CsvExport.findings(findings.get(), out));
      case JSON ->
          text(
              snapshot,
              "-findings.json",
              "application/json",
              findings.get().subjects(),
              out -> FindingsJson.write(findings.get(), out));
      case SARIF ->
          text(
              snapshot,
              ".sarif",
              Sarif.MEDIA_TYPE,
              findings.get().subjects(),
              out ->
                  new Sarif(findings.get().snapshot(), rules, request::inRepository)
                      .write(findings.get(), out));
      case HTML -> {
        SnapshotAnalysis analysis = support.of(snapshot);
        var scope = new ReportScope(sources, snapshot, analysis, request);
        var report = new HtmlReport(findings.get(), analysis, scope, figures);
        yield new Export(
            report.title().replace('/', '-') + "-report.html",
            "text/html;charset=UTF-8",
            report.subjects(),
            Export.inUtf8(report::write));
      }
      case PROV_JSON ->
          text(
              snapshot,
              ".prov.json",
              "application/json",
              redaction.names(sources.records().subjects(snapshot, null)),
              out -> new ProvJson(sources.graph(), snapshot, redaction).write(out));
    };
  }

  /** The list of double counts: a row for each conclusion, origin and member. */
  public Export doubleCounts(Snapshot snapshot, DoubleCount.Filter filter, boolean omitText) {
    SnapshotAnalysis analysis = support.of(snapshot);
    List<DoubleCount> rows = analysis.doubleCounts().matching(filter);
    long lines = rows.stream().mapToLong(analysis.doubleCounts()::countShares).sum();
    if (lines > InputLimit.EXPORT_ROWS.value()) {
      throw Problem.badRequest(
          "This file would have %s, which is %s. Filter the list, or read the groups on each conclusion's page."
              .formatted(TextUtils.count(lines, "row"), InputLimit.EXPORT_ROWS.passed()));
    }
    Redaction redaction = Redaction.of(omitText, snapshot);
    List<String> subjects =
        redaction.names(analysis.subjectsBehind(rows.stream().map(row -> row.record().ref())));
    return text(
        snapshot,
        "-double-counts.csv",
        CSV,
        subjects,
        out -> CsvExport.doubleCounts(analysis.doubleCounts(), rows, redaction, out));
  }

  public Export overlap(
      Snapshot snapshot, Ref record, OverlapScope scope, OverlapPart part, boolean omitText) {
    Overlap overlap = support.of(snapshot, record).overlap(scope);
    Redaction redaction = Redaction.of(omitText, snapshot);
    var csv = new OverlapCsv(overlap, redaction);
    if (part == OverlapPart.PAIRS && overlap.area().members() > MOST_PAIRED) {
      throw Problem.badRequest(
          "Its %s have too many pairs for a file: the most is %s. Export `unique`, or list its groups."
              .formatted(
                  TextUtils.count(overlap.area().members(), "member"),
                  TextUtils.count(MOST_PAIRED, "member")));
    }
    List<String> subjects =
        Stream.ofNullable(sources.records().get(snapshot, record).summary().subject())
            .map(redaction::name)
            .toList();
    return switch (part) {
      case HEATMAP ->
          text(
              snapshot,
              "-overlap.svg",
              "image/svg+xml",
              subjects,
              out ->
                  out.write(
                      new Heatmap(
                              overlap.figures(),
                              member -> shown(snapshot, redaction).apply(member).id())
                          .captioned(
                              Figures.captionOf(scope, redaction::name)
                                  + Figures.sourceOf(snapshot))
                          .svg()));
      case SUMMARY -> text(snapshot, "-overlap.csv", CSV, subjects, csv::summary);
      case PAIRS -> text(snapshot, "-overlap-pairs.csv", CSV, subjects, csv::pairs);
      case UNIQUE -> text(snapshot, "-overlap-unique.csv", CSV, subjects, csv::unique);
      case WITHOUT -> text(snapshot, "-overlap-without.csv", CSV, subjects, csv::without);
      case MATRIX ->
          text(
              snapshot,
              "-matrix.csv",
              CSV,
              subjects,
              new MatrixExport(overlap, scope.unit(), csv::name)::csv);
      case XLSX -> {
        var matrix = new MatrixExport(overlap, scope.unit(), csv::name);
        Function<Ref, String> titles = omitText ? origin -> "" : support.of(snapshot)::titleOf;
        yield new Export(
            fileName(snapshot, "-matrix.xlsx"),
            MatrixExport.XLSX,
            subjects,
            out -> matrix.workbook(out, titles));
      }
      case METHODS -> {
        String paragraph =
            support.methods(snapshot, record, scope).paragraph(snapshot, redaction::name);
        yield text(
            snapshot,
            "-methods.txt",
            "text/plain;charset=UTF-8",
            subjects,
            out -> out.write(TextUtils.printable(paragraph) + "\n"));
      }
    };
  }

  /** How a drawing or a sentence names a record. A caption is free text. */
  private UnaryOperator<Ref> shown(Snapshot snapshot, Redaction redaction) {
    return redaction.omitText() ? redaction::ref : record -> captions.shown(snapshot, record);
  }

  private static Export text(
      Snapshot snapshot,
      String ending,
      String mediaType,
      List<String> subjects,
      IOConsumer<Writer> content) {
    return new Export(fileName(snapshot, ending), mediaType, subjects, Export.inUtf8(content));
  }

  private static String fileName(Snapshot snapshot, String ending) {
    return snapshot.name().replace('/', '-') + ending;
  }
}
