package dev.stemma.export;

import static java.util.stream.Collectors.toSet;

import dev.stemma.audit.Findings;
import dev.stemma.audit.RuleCatalog;
import dev.stemma.browse.Lineages;
import dev.stemma.decisions.TriageTrail;
import dev.stemma.figure.Figures;
import dev.stemma.figure.Heatmap;
import dev.stemma.figure.MatrixChart;
import dev.stemma.figure.OutcomeChart;
import dev.stemma.figure.Scene;
import dev.stemma.format.all.Formats;
import dev.stemma.model.InputLimit;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.reviews.OutcomeOverlap;
import dev.stemma.reviews.Overlap;
import dev.stemma.reviews.OverlapFinder;
import dev.stemma.reviews.OverlapMethods;
import dev.stemma.reviews.OverlapScope;
import dev.stemma.reviews.Terms;
import dev.stemma.store.Documents;
import dev.stemma.store.Records;
import dev.stemma.store.Snapshots;
import dev.stemma.store.WholeGraph;
import dev.stemma.support.DoubleCount;
import dev.stemma.support.DoubleCounts;
import dev.stemma.support.RecordAnalysis;
import dev.stemma.support.SnapshotAnalysis;
import dev.stemma.support.Support;
import dev.stemma.util.English;
import dev.stemma.util.Problem;
import dev.stemma.util.UserText;
import java.io.Writer;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOBiConsumer;
import org.apache.commons.io.function.IOConsumer;
import org.jspecify.annotations.Nullable;

/** The exports of a snapshot. */
public record Exports(
    Sources sources, RuleCatalog rules, Support support, Supplier<String> redactionKey) {
  private static final String CSV = "text/csv;charset=UTF-8";

  /** Their pairs come to twelve million rows. */
  private static final int MOST_PAIRED = 5000;

  /** What exports read. */
  public record Sources(
      Snapshots snapshots,
      Records records,
      Documents documents,
      WholeGraph graph,
      Findings findings,
      TriageTrail triage,
      Lineages lineages) {}

  public Export prepare(Snapshot snapshot, ExportRequest request) {
    Optional<Redaction> redaction = redaction(snapshot, request.omitText());
    ExportData data = dataOf(snapshot, request, redaction);
    var focus =
        new Focus(
            request.subject() != null,
            request.record() == null
                ? null
                : redacted(request.record(), redaction, Redaction::ref));
    return switch (request.as()) {
      case CANONICAL ->
          new CanonicalExport(sources, snapshot, data.caveats()).document(request.document());
      case SUBSET ->
          new CanonicalExport(sources, snapshot, data.caveats())
              .subset(request.subject(), request.claim());
      case CSV -> findings(data, "-findings.csv", CSV, CsvExport::findings);
      case JSON -> findings(data, "-findings.json", "application/json", FindingsJson::write);
      case SARIF ->
          findings(
              data,
              ".sarif",
              Sarif.MEDIA_TYPE,
              new Sarif(data.snapshot(), data.caveats(), rules, request::inRepository)::write);
      case BRIEF -> {
        var brief = new Brief(data, rules, focus, request.cover());
        yield page(focus.titleIn(data) + "-brief", brief.subjects(), data, brief::write);
      }
      case HTML -> {
        var report = new HtmlReport(data, rules, focus);
        yield page(focus.titleIn(data) + "-report", report.subjects(), data, report::write);
      }
      case LINK_LIST -> {
        if (!snapshot.isFromNothing()) {
          throw Problem.badRequest(
              "Only a case that was begun without files downloads as a link list. Export prov-json"
                  + " instead.");
        }
        yield text(
            data, ".csv", CSV, List.of(), out -> CsvExport.links(data.analysis().get(), out));
      }
      case PROV_JSON -> {
        ProvJson.Content content =
            redacted(
                ProvJson.Content.of(sources.graph(), snapshot, support.graphs().editsOf(snapshot)),
                redaction,
                Redaction::of);
        yield text(
            data,
            ".prov.json",
            "application/json",
            redacted(sources.records().subjects(snapshot, null), redaction, Redaction::names),
            new ProvJson(content, data.snapshot(), data.caveats(), data.edits().get())::write);
      }
    };
  }

  private ExportData dataOf(
      Snapshot snapshot, ExportRequest request, Optional<Redaction> redaction) {
    ExportData data = ExportData.of(snapshot, sources, support);
    if (request.isReportOnAPart()) {
      Optional.ofNullable(request.record())
          .ifPresent(record -> sources.records().require(snapshot, record));
      data =
          new ReportScope(data.analysis().get(), request)
              .cut(
                  data,
                  subject ->
                      sources.graph().about(snapshot, subject).values().stream()
                          .map(WholeGraph.Linked::document)
                          .collect(toSet()));
    }
    return redacted(data, redaction, Redaction::of);
  }

  /** The list of double counts: a row for each conclusion, origin and member. */
  public Export doubleCounts(Snapshot snapshot, DoubleCount.Filter filter, boolean omitText) {
    Optional<Redaction> redaction = redaction(snapshot, omitText);
    ExportData whole = ExportData.of(snapshot, sources, support);
    ExportData data = redacted(whole, redaction, Redaction::of);
    // The filter speaks of the records by their real names.
    Set<Ref> chosen =
        DoubleCounts.in(whole.analysis().get()).matching(filter).stream()
            .map(row -> redacted(row.record().ref(), redaction, Redaction::ref))
            .collect(toSet());
    DoubleCounts counts = DoubleCounts.in(data.analysis().get());
    List<DoubleCount> rows = counts.of(chosen);
    long lines = rows.stream().mapToLong(counts::countShares).sum();
    if (lines > InputLimit.EXPORT_ROWS.value()) {
      throw Problem.badRequest(
          "This file would have %s, which is %s. Filter the list, or read the groups on each conclusion's page."
              .formatted(English.count(lines, "row"), InputLimit.EXPORT_ROWS.passed()));
    }
    return text(
        data,
        "-double-counts.csv",
        CSV,
        data.subjectsBehind(chosen.stream()),
        out -> CsvExport.doubleCounts(counts, rows, data.caveats(), out));
  }

  /**
   * Any list of the API. {@code name} is that of its route, and {@code base} what it compares with.
   */
  public Export list(Snapshot snapshot, String name, List<?> items, @Nullable String base) {
    ExportData data = ExportData.of(snapshot, sources, support);
    var csv = new ListCsv(items, data.analysis().get().graph().subjects());
    Set<Ref> named = csv.records().collect(toSet());
    // A record that is gone is about whom it was about.
    Stream<String> ofEarlier =
        Stream.concat(
                Stream.ofNullable(base).map(sources.snapshots()::get),
                Stream.ofNullable(snapshot.changes())
                    .flatMap(changes -> sources.snapshots().withId(changes.base()).stream()))
            .flatMap(earlier -> sources.records().subjectsOf(earlier, named).stream());
    return text(
        data,
        "-" + name.replace('/', '-') + ".csv",
        CSV,
        Stream.of(csv.subjects(), data.subjectsBehind(named.stream()).stream(), ofEarlier)
            .flatMap(some -> some)
            .distinct()
            .sorted()
            .toList(),
        out -> csv.write(data.caveats(), out));
  }

  public Export overlap(
      Snapshot snapshot, Ref record, OverlapScope scope, OverlapPart part, boolean omitText) {
    Optional<Redaction> redaction = redaction(snapshot, omitText);
    ExportData data = redacted(ExportData.of(snapshot, sources, support), redaction, Redaction::of);
    RecordAnalysis plain = support.of(snapshot, record);
    Overlap overlap =
        redacted(
            OverlapFinder.of(plain, scope),
            redaction,
            (hiding, whole) -> whole.renamed(hiding::ref));
    UnaryOperator<String> hidden = name -> redacted(name, redaction, Redaction::name);
    boolean ofReviews = Formats.isOverview(snapshot, record);
    Terms terms = Terms.of(ofReviews, scope.unit());
    if (part == OverlapPart.PAIRS && overlap.area().members() > MOST_PAIRED) {
      throw Problem.badRequest(
          "Its %s have too many pairs for a file: the most is %s. Export `unique`, or list its groups."
              .formatted(
                  English.count(overlap.area().members(), "member"),
                  English.count(MOST_PAIRED, "member")));
    }
    SnapshotAnalysis analysis = data.analysis().get();
    List<String> subjects =
        data.subjectsBehind(Stream.of(redacted(record, redaction, Redaction::ref)));
    var names =
        new OverlapNames(overlap, ofReviews ? analysis.graph()::nameOf : OverlapNames::byId);
    var csv = new OverlapCsv(overlap, names);
    String caption = Figures.captionOf(scope.unit(), overlap.limits(scope, hidden), data.caveats());
    Supplier<List<OutcomeOverlap>> outcomes =
        () ->
            OutcomeOverlap.allOf(plain, scope).stream().map(each -> each.renamed(hidden)).toList();
    BiFunction<String, Scene, Export> svg =
        (ending, scene) ->
            text(data, ending, "image/svg+xml", subjects, out -> out.write(scene.svg()));
    return switch (part) {
      case HEATMAP ->
          svg.apply(
              "-overlap.svg",
              new Heatmap(overlap.figures(), analysis.graph()::nameOf, terms).captioned(caption));
      case DRAWN ->
          svg.apply(
              "-matrix.svg", new MatrixChart(overlap, analysis.graph(), terms).captioned(caption));
      case CHART ->
          svg.apply(
              "-outcomes.svg",
              new OutcomeChart(outcomes.get(), terms)
                  .captioned(
                      Figures.captionOf(
                          scope.unit(), scope.ofAllOutcomes().inWords(hidden), data.caveats())));
      case OUTCOMES ->
          text(data, "-outcomes.csv", CSV, subjects, out -> csv.outcomes(out, outcomes.get()));
      case SUMMARY -> text(data, "-overlap.csv", CSV, subjects, csv::summary);
      case PAIRS -> text(data, "-overlap-pairs.csv", CSV, subjects, csv::pairs);
      case UNIQUE -> text(data, "-overlap-unique.csv", CSV, subjects, csv::unique);
      case WITHOUT -> text(data, "-overlap-without.csv", CSV, subjects, csv::without);
      case MATRIX ->
          text(
              data,
              "-matrix.csv",
              CSV,
              subjects,
              new MatrixExport(overlap, scope.unit(), names)::csv);
      case XLSX -> {
        var matrix = new MatrixExport(overlap, scope.unit(), names);
        yield new Export(
            fileName(data, "-matrix.xlsx"),
            MatrixExport.XLSX,
            subjects,
            data.caveats(),
            out -> matrix.workbook(out, analysis.graph()::titleOf));
      }
      case METHODS -> {
        String paragraph = new OverlapMethods(support.of(snapshot), plain, scope).paragraph(hidden);
        yield text(
            data,
            "-methods.txt",
            "text/plain;charset=UTF-8",
            subjects,
            out -> out.write(UserText.printable(paragraph) + "\n"));
      }
    };
  }

  private Optional<Redaction> redaction(Snapshot snapshot, boolean omitText) {
    return omitText ? Optional.of(new Redaction(redactionKey.get(), snapshot)) : Optional.empty();
  }

  private static <T> T redacted(
      T plain, Optional<Redaction> redaction, BiFunction<Redaction, T, T> step) {
    return redaction.map(hiding -> step.apply(hiding, plain)).orElse(plain);
  }

  private static Export findings(
      ExportData data, String ending, String mediaType, IOBiConsumer<ExportData, Writer> writer) {
    return text(data, ending, mediaType, data.subjects().get(), out -> writer.accept(data, out));
  }

  private static Export page(
      String name, List<String> subjects, ExportData data, IOConsumer<Writer> content) {
    return new Export(
        name.replace('/', '-') + ".html",
        "text/html;charset=UTF-8",
        subjects,
        data.caveats(),
        Export.inUtf8(content));
  }

  private static Export text(
      ExportData data,
      String ending,
      String mediaType,
      List<String> subjects,
      IOConsumer<Writer> content) {
    return new Export(
        fileName(data, ending), mediaType, subjects, data.caveats(), Export.inUtf8(content));
  }

  private static String fileName(ExportData data, String ending) {
    return data.snapshot().name().replace('/', '-') + ending;
  }
}
