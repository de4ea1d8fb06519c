package dev.stemma.export;

import dev.stemma.audit.RuleCatalog;
import dev.stemma.graph.Graph;
import dev.stemma.model.Snapshot;
import dev.stemma.model.Tasks;
import dev.stemma.origins.DoubleCount;
import dev.stemma.origins.SameOrigins;
import dev.stemma.origins.Survey;
import dev.stemma.origins.Surveys;
import dev.stemma.snapshots.Records;
import java.io.Writer;
import java.util.List;
import java.util.function.Supplier;
import org.apache.commons.io.function.IOConsumer;

/** The exports of a snapshot. */
public final class Exports {
  private static final String CSV = "text/csv;charset=UTF-8";

  private final Graph graph;
  private final RuleCatalog rules;
  private final Surveys surveys;

  public Exports(Graph graph, RuleCatalog rules, Surveys surveys) {
    this.graph = graph;
    this.rules = rules;
    this.surveys = surveys;
  }

  public Export prepare(Snapshot snapshot, ExportRequest request) {
    var redaction = new Redaction(request.omitText(), rules);
    Supplier<FindingSource> findings =
        Tasks.once(() -> new FindingSource(graph, snapshot, rules, redaction));
    return switch (request.as()) {
      case CANONICAL -> new CanonicalExport(graph, snapshot).document(request.document());
      case SUBSET ->
          new CanonicalExport(graph, snapshot).subset(request.subject(), request.claim());
      case CSV ->
          text(
              snapshot,
              "-findings.csv",
              CSV,
              findings.get().subjects(),
              out -> Spreadsheets.findings(findings.get(), out));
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
              "application/sarif+json",
              findings.get().subjects(),
              out -> Sarif.write(findings.get(), out));
      case HTML -> {
        var report =
            new Report(
                findings.get(),
                surveys.of(snapshot),
                new SameOrigins(graph).trail(snapshot),
                redaction);
        yield text(
            snapshot, "-report.html", "text/html;charset=UTF-8", report.subjects(), report::write);
      }
      case PROV_JSON ->
          text(
              snapshot,
              ".prov.json",
              "application/json",
              new Records(graph).subjects(snapshot, null),
              out -> new ProvJson(graph, snapshot, redaction).write(out));
    };
  }

  /** The list of double counts: a row for each conclusion, origin and member. */
  public Export doubleCounts(Snapshot snapshot, DoubleCount.Filter filter, boolean omitText) {
    Survey survey = surveys.of(snapshot);
    List<DoubleCount> rows = survey.doubleCounts(filter);
    List<String> subjects = survey.subjectsOf(rows);
    return text(
        snapshot,
        "-double-counts.csv",
        CSV,
        subjects,
        out -> Spreadsheets.doubleCounts(survey, rows, new Redaction(omitText, rules), out));
  }

  private static Export text(
      Snapshot snapshot,
      String ending,
      String mediaType,
      List<String> subjects,
      IOConsumer<Writer> content) {
    return new Export(
        snapshot.name().replace('/', '-') + ending, mediaType, subjects, Export.inUtf8(content));
  }
}
