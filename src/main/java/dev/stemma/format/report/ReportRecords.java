package dev.stemma.format.report;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.stemma.format.NewRecord;
import dev.stemma.format.RecordSink;
import dev.stemma.format.json.CanonicalJson;
import dev.stemma.model.Kind;
import dev.stemma.model.Link;
import dev.stemma.model.LinkType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Turns a set into records and links. */
final class ReportRecords {
  private final AnalysisSet set;
  private final RecordSink sink;
  private final Set<String> cited = new TreeSet<>();
  private final Set<String> files = new TreeSet<>();
  private final Set<List<Object>> linked = new HashSet<>();

  ReportRecords(AnalysisSet set, RecordSink sink) {
    this.set = set;
    this.sink = sink;
  }

  void send() {
    addReport();
    // First, so that a route which is in both the comparison and the ledger is marked as compared.
    set.comparison().forEach(this::addComparison);
    IntStream.range(0, set.ledger().size()).forEach(this::addRow);
    Map<String, List<Tables.Row>> inventory = new HashMap<>();
    for (Tables.Row row : set.inventory()) {
      for (String id : Kinds.recordsIn(row.cell(1))) {
        inventory.computeIfAbsent(id, key -> new ArrayList<>()).add(row);
        // A route's files are those of its declaration and its ledger rows alone.
        addFiles(Kinds.of(id), id, row.cell(4), !Kinds.of(id).equals(Kinds.ROUTE));
      }
    }
    Map<String, Declaration> declared = set.declared();
    declared
        .values()
        .forEach(
            declaration ->
                addDeclaration(declaration, inventory.getOrDefault(declaration.id(), List.of())));
    files.forEach(
        file ->
            link(
                Kinds.FILE,
                file,
                toRecord(LinkType.REFERS_TO, StringUtils.substringBefore(file, ":"))
                    .reading("in")));
    cited.stream()
        .filter(id -> !declared.containsKey(id))
        .forEach(
            id ->
                sink.placeholder(
                    Kinds.of(id), id, id, set.members().containsKey(ReportFileType.homeOf(id))));
  }

  private void addReport() {
    ReportFile report = set.report();
    ObjectNode body = CanonicalJson.object().put("title", report.title());
    report.frontMatter().forEach(body::put);
    body.put(
        "conclusion",
        report.section(ReportFile.CONCLUSION).stream()
            .map(ReportFile.Line::text)
            .collect(joining("\n\n")));
    set.inventory().stream().map(Tables.Row::cells).forEach(body.putArray("inventory")::addPOJO);
    set.comparison().stream().map(Tables.Row::cells).forEach(body.putArray("comparison")::addPOJO);
    ArrayNode ledger = body.putArray("ledger");
    set.ledger()
        .forEach(
            row ->
                Stream.of(
                        LedgerRow.ROUTES,
                        LedgerRow.FUNCTION,
                        LedgerRow.STATUS,
                        LedgerRow.EVIDENCE,
                        LedgerRow.CLAIMS)
                    .map(row::code)
                    .forEach(ledger.addArray()::add));
    Set<String> mentioned = new LinkedHashSet<>();
    report.lines().forEach(line -> mentioned.addAll(Kinds.idsIn(line.text())));
    mentioned.stream()
        .filter(id -> Kinds.of(id).equals(Kinds.CLAIM))
        .forEach(body.putArray("claims")::add);
    mentioned.forEach(
        id ->
            link(
                Kinds.REPORT,
                AnalysisSet.REPORT.id(),
                toRecord(LinkType.REFERS_TO, id).reading("mentions")));
    sink.record(
        new NewRecord(Kinds.REPORT, AnalysisSet.REPORT.id())
            .about(set.subject())
            .stated(report.title(), body, report.place(1)));
  }

  private void addComparison(Tables.Row row) {
    for (String claim : Kinds.recordsIn(row.cell(1))) {
      Kinds.recordsIn(row.cell(5))
          .forEach(
              route ->
                  link(
                      Kinds.of(claim),
                      claim,
                      toRecord(LinkType.BASED_ON, route).with("compared", true)));
      addFiles(Kinds.of(claim), claim, row.cell(3), true);
    }
  }

  private void addRow(int index) {
    LedgerRow row = set.ledger().get(index);
    String id = AnalysisSet.row(index).id();
    List<String> routes = Kinds.recordsIn(row.get(LedgerRow.ROUTES));
    for (String route : routes) {
      link(Kinds.ROW, id, toRecord(LinkType.JUDGES, route).reading("assesses"));
      addFiles(Kinds.of(route), route, row.get(LedgerRow.EVIDENCE), true);
    }
    Kinds.recordsIn(row.get(LedgerRow.OBJECTS))
        .forEach(
            object -> link(Kinds.ROW, id, toRecord(LinkType.REFERS_TO, object).reading("cites")));
    for (String claim : Kinds.recordsIn(row.get(LedgerRow.CLAIMS))) {
      link(Kinds.ROW, id, toRecord(LinkType.REFERS_TO, claim).reading("cites"));
      if (Kinds.of(claim).equals(Kinds.CLAIM)) {
        routes.forEach(route -> link(Kinds.CLAIM, claim, toRecord(LinkType.BASED_ON, route)));
      }
    }
    addFiles(Kinds.ROW, id, row.get(LedgerRow.EVIDENCE), true);
    ObjectNode body = CanonicalJson.object();
    ArrayNode fields = body.putArray("fields");
    row.fields().forEach((name, value) -> fields.addArray().add(name).add(value));
    sink.record(
        new NewRecord(Kinds.ROW, id)
            .about(set.subject())
            .field("function", row.code(LedgerRow.FUNCTION))
            .field("status", row.code(LedgerRow.STATUS))
            .stated(
                row.code(LedgerRow.FUNCTION) + ": " + row.get(LedgerRow.ROUTES),
                body,
                set.report().place(row.line())));
  }

  private void addDeclaration(Declaration declaration, List<Tables.Row> inventory) {
    String id = declaration.id();
    Kind kind = Kinds.of(id);
    if (!kind.equals(Kinds.SOURCE)) {
      Optional<String> container = declaration.container();
      container.ifPresent(whole -> link(kind, id, toRecord(LinkType.PART_OF, whole)));
      Kinds.idsIn(declaration.text()).stream()
          .filter(other -> !other.equals(id) && !container.equals(Optional.of(other)))
          .forEach(other -> link(kind, id, toRecord(LinkType.REFERS_TO, other).reading("cites")));
      addFiles(kind, id, declaration.text(), true);
    }
    ObjectNode body =
        CanonicalJson.object().put("label", declaration.label()).put("text", declaration.text());
    inventory.stream().map(Tables.Row::cells).forEach(body.putArray("inventory")::addPOJO);
    sink.record(
        new NewRecord(kind, id)
            .about(set.subject())
            .stated(declaration.label(), body, declaration.place()));
  }

  /** Where a claim is made is no support for it, so its own files are never origins. */
  private void addFiles(Kind kind, String id, String text, boolean areOrigins) {
    for (String file : SourcePaths.in(text)) {
      files.add(file);
      link(
          kind,
          id,
          areOrigins && !kind.equals(Kinds.CLAIM)
              ? new Link(LinkType.SOURCED_FROM, Kinds.FILE, file)
              : new Link(LinkType.ATTRIBUTED_TO, Kinds.FILE, file)
                  .reading(kind.equals(Kinds.CLAIM) ? "made in" : "listed with"));
    }
  }

  private Link toRecord(LinkType type, String id) {
    cited.add(id);
    return new Link(type, Kinds.of(id), id);
  }

  private void link(Kind kind, String id, Link link) {
    if (linked.add(List.of(kind.ref(id), link.type(), link.target()))) {
      sink.link(kind, id, link);
    }
  }
}
