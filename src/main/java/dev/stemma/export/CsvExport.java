package dev.stemma.export;

import static java.util.Objects.requireNonNull;

import dev.stemma.model.Caveat;
import dev.stemma.model.SourceLocation;
import dev.stemma.model.Triage;
import dev.stemma.support.DoubleCount;
import dev.stemma.support.DoubleCounts;
import dev.stemma.support.SnapshotAnalysis;
import dev.stemma.support.SupportGraph;
import dev.stemma.util.Columns;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVPrinter;
import org.jspecify.annotations.Nullable;

/** The findings, the double counts and the links of a case as CSV. */
final class CsvExport {

  private CsvExport() {}

  static void findings(ExportData data, Writer out) throws IOException {
    Columns<ExportData.Item> columns =
        new Columns<ExportData.Item>()
            .add("key", item -> item.finding().key())
            .add("rule", item -> item.finding().rule())
            .add("severity", item -> item.finding().severity())
            .add("kind", item -> item.finding().record().kind())
            .add("id", item -> item.finding().record().id())
            .add("subject", ExportData.Item::subject)
            .add("message", item -> item.finding().message())
            .add("related_total", item -> item.finding().relatedTotal())
            .add("related", item -> CsvTable.inOneCell(item.finding().related()))
            .add("file", item -> partOf(item.finding().place(), SourceLocation::file))
            .add("line", item -> partOf(item.finding().place(), SourceLocation::line))
            .add("column", item -> partOf(item.finding().place(), SourceLocation::column))
            .add(
                "triage",
                item ->
                    item.finding().triage() == null
                        ? Triage.Status.OPEN
                        : item.finding().triage().status())
            .add("triaged_by", item -> partOf(item.finding().triage(), Triage::by))
            .add("triaged_at", item -> partOf(item.finding().triage(), Triage::at))
            .add("triage_reason", item -> partOf(item.finding().triage(), Triage::reason));
    CsvTable.write(out, data.caveats(), columns, data.findings());
  }

  private static <T> Object partOf(@Nullable T whole, Function<T, Object> part) {
    return whole == null ? "" : part.apply(whole);
  }

  static void doubleCounts(
      DoubleCounts counts, List<DoubleCount> rows, List<Caveat> caveats, Writer out)
      throws IOException {
    Columns<DoubleCounts.Share> columns =
        new Columns<DoubleCounts.Share>()
            .add("kind", share -> share.row().record().kind())
            .add("id", share -> share.row().record().id())
            .add("subject", share -> share.row().record().subject())
            .add("title", share -> share.row().record().title())
            .add("conclusion", share -> String.join("; ", share.row().conclusions()))
            .add("policy", share -> String.join("; ", share.row().policies()))
            .add("evaluator", share -> String.join("; ", share.row().evaluators()))
            .add("concept", share -> share.row().concept())
            .add("bearing", DoubleCounts.Share::side)
            .add("members", share -> share.count().members())
            .add("at_most", share -> share.count().atMost())
            .add("at_most_with_decisions", share -> share.count().atMostWithDecisions())
            .add("origin_kind", share -> share.origin().kind())
            .add("origin_id", share -> share.origin().id())
            .add("member_kind", share -> share.member().kind())
            .add("member_id", share -> share.member().id())
            .add("on_both_sides", DoubleCounts.Share::onBothSides)
            .add("by_decision", DoubleCounts.Share::byDecision)
            .add("exact", share -> share.count().exact())
            .add("cut", DoubleCounts.Share::cut);
    CsvTable.write(
        out, caveats, columns, action -> rows.forEach(row -> counts.forEachShare(row, action)));
  }

  /**
   * As a link list that is read without a question. Records that were decided to be one go by one
   * name, so that they count as one.
   */
  static void links(SnapshotAnalysis analysis, Writer out) throws IOException {
    SupportGraph graph = analysis.graph();
    IntFunction<String> name = node -> graph.ref(analysis.originGraph().standsFor(node)).id();
    CSVPrinter csv = CsvTable.open(out);
    CsvTable.print(csv, Stream.of("from", "relation", "to"));
    graph.edges().stream()
        .map(
            edge ->
                List.of(
                    name.apply(edge.from()),
                    requireNonNull(edge.added()).verb(),
                    name.apply(edge.to())))
        .filter(row -> !row.get(0).equals(row.get(2)))
        .distinct()
        .forEach(row -> CsvTable.print(csv, row.stream()));
  }
}
