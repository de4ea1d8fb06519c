package dev.stemma.format.report;

import com.fasterxml.jackson.databind.JsonNode;
import dev.stemma.format.view.Cell;
import dev.stemma.format.view.Lookup;
import dev.stemma.format.view.Section;
import dev.stemma.format.view.Table;
import dev.stemma.model.LinkType;
import dev.stemma.model.Ref;
import dev.stemma.util.Page;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** The pages of a report and of its records. */
record ReportRecordView(Ref record, JsonNode body, Lookup lookup) {
  /** Each claim takes a query for every route. */
  private static final int CLAIMS_SHOWN = 50;

  List<Section> sections() {
    if (record.equals(AnalysisSet.REPORT)) {
      return List.of(
          claims(
              body.path("claims").valueStream().map(JsonNode::asText).toList(),
              "Claims, and what they rest on"),
          ledger(),
          new Section("Bounded conclusion")
              .fact("Description", body.path("description"))
              .fact("Revision analysed", body.path("reviewed-boundary"))
              .text(body.path("conclusion").asText()));
    }
    if (record.kind().equals(Kinds.ROW.name())) {
      var section = new Section("The ledger row");
      body.path("fields").forEach(field -> section.fact(field.path(0).asText(), field.path(1)));
      return List.of(section);
    }
    JsonNode report = lookup.body(AnalysisSet.REPORT);
    return List.of(
        record.kind().equals(Kinds.CLAIM.name())
            ? claims(List.of(record.id()), "Its routes and their files").asDetail()
            : new Section(""),
        new Section("As it is declared").text(body.path("text").asText("")),
        rowsAbout(
            report.path("inventory"),
            "In the inventory",
            "Truth-apt content",
            "Claimed role",
            "Evidence",
            "Gap or limit"),
        rowsAbout(
            report.path("comparison"),
            "Compared with the routes",
            "Claimed",
            "Claim source",
            "Design support",
            "Implemented routes",
            "Observed runs",
            "Causal support",
            "Supported conclusion",
            "Mismatch or unknown"));
  }

  private Section claims(List<String> ids, String heading) {
    Page<String> shown = Page.of(ids, lookup.window(CLAIMS_SHOWN));
    var table = new Table("Claim", "Supporting route", "Its files").of(shown);
    for (String id : shown.items()) {
      Map<Ref, List<Ref>> filesOfRoutes = new TreeMap<>();
      Page<Lookup.Linked> routes = lookup.linksFrom(Kinds.ref(id), LinkType.BASED_ON);
      table.of(routes);
      routes
          .items()
          .forEach(
              route ->
                  filesOfRoutes.put(
                      route.other(),
                      lookup.linksFrom(route.other(), LinkType.SOURCED_FROM).items().stream()
                          .map(Lookup.Linked::other)
                          .toList()));
      List<Cell> claim = new ArrayList<>(List.of(Cell.to(Kinds.ref(id), id)));
      if (filesOfRoutes.size() > 1
          && filesOfRoutes.values().stream().allMatch(files -> files.size() == 1)
          && Set.copyOf(filesOfRoutes.values()).size() == 1) {
        claim.add(
            Cell.toned(
                "all " + filesOfRoutes.size() + " routes rest on one file", Cell.Tone.DOUBTFUL));
      }
      if (filesOfRoutes.isEmpty()) {
        table.row(List.of(claim, List.of(Cell.toned("none named", Cell.Tone.UNKNOWN)), List.of()));
      }
      for (var route : filesOfRoutes.entrySet()) {
        table.row(
            List.of(
                claim,
                List.of(Cell.to(route.getKey(), route.getKey().id())),
                route.getValue().stream().map(file -> Cell.to(file, file.id())).toList()));
        claim = List.of();
      }
    }
    return new Section(heading).table(table);
  }

  private Section ledger() {
    var table =
        new Table("Row", "Routes", "Function", "Status", "Files", "Claims")
            .filteredBy("Function", "Status");
    JsonNode rows = body.path("ledger");
    for (int index = 0; index < rows.size(); index++) {
      JsonNode row = rows.path(index);
      String status = row.path(2).asText();
      table.row(
          List.of(
              List.of(Cell.to(AnalysisSet.row(index), String.valueOf(index + 1))),
              records(row.path(0).asText()),
              List.of(Cell.of(row.path(1))),
              List.of(
                  Cell.toned(
                      status, status.equals("implemented") ? Cell.Tone.PLAIN : Cell.Tone.DOUBTFUL)),
              SourcePaths.in(row.path(3).asText()).stream()
                  .map(file -> Cell.to(Kinds.FILE.ref(file), file))
                  .toList(),
              records(row.path(4).asText())));
    }
    return table.isEmpty()
        ? new Section(ReportFile.LEDGER).remark("It has no rows.")
        : new Section(ReportFile.LEDGER).table(table);
  }

  private static List<Cell> records(String cell) {
    return Kinds.recordsIn(cell).stream().map(id -> Cell.to(Kinds.ref(id), id)).toList();
  }

  /** {@code columns} are those after the first, which names the record. */
  private Section rowsAbout(JsonNode rows, String heading, String... columns) {
    var section = new Section(heading);
    rows.valueStream()
        .filter(row -> Kinds.recordsIn(row.path(0).asText()).contains(record.id()))
        .forEach(
            row ->
                IntStream.range(0, columns.length)
                    .forEach(i -> section.fact(columns[i], row.path(i + 1))));
    return section.asDetail();
  }
}
