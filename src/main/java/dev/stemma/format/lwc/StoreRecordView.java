package dev.stemma.format.lwc;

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
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** The pages of the stores' records. */
record StoreRecordView(Ref record, JsonNode body, Lookup lookup) {
  /** Each source of a page takes a query for its revisions. */
  private static final int SOURCES_WITH_REVISIONS = 25;

  List<Section> sections() {
    if (body.isMissingNode()) {
      return List.of();
    }
    return switch (record.kind()) {
      case "page" -> List.of(page(), sources(), relations());
      case "source" -> List.of(source(), relations());
      case "event" ->
          List.of(
              event(),
              rows("Evidence", body.path("evidence"), "reference", "excerpt"),
              rows(
                  "Changes",
                  body.path("changes"),
                  "subject",
                  "before_value",
                  "after_value",
                  "reason"),
              relations());
      case "item" ->
          List.of(
              item(body),
              passage(record),
              rows("Revisions", body.path("revisions"), "revision", "state", "created_at"));
      case "grade" -> grade();
      case "block" -> List.of(new Section("The passage").text(body.path("text").asText()));
      case "turn" ->
          List.of(
              facts("The turn", body, "input", "state", "revision")
                  .text(body.path("reply").asText("")));
      default -> List.of(facts("The response", body, "format", "value_json", "updated_at"));
    };
  }

  private Section page() {
    return facts("The page", body, "kind", "summary", "updated_at")
        .fact("Labels", body.path("labels").valueStream().map(Cell::of).toList())
        .text(body.path("body").asText(""));
  }

  private Section sources() {
    Page<Lookup.Linked> cited = lookup.linksFrom(record, LinkType.DERIVED_FROM);
    var table = new Table("Source", "Imported", "Revisions of its file").of(cited);
    for (int i = 0; i < cited.items().size(); i++) {
      Lookup.Linked source = cited.items().get(i);
      table.row(
          List.of(
              List.of(Cell.to(source.other(), source.title())),
              List.of(
                  source.body().isMissingNode()
                      ? Cell.toned("missing", Cell.Tone.BAD)
                      : Cell.time(source.body().path("created_at"))),
              i < lookup.window(SOURCES_WITH_REVISIONS).limit()
                  ? revisions(source.other(), source.body())
                  : List.of(Cell.of("see the source"))));
    }
    return new Section("Its sources").remark(table.isEmpty() ? "It cites none." : "").table(table);
  }

  /** Each path of a source, followed by all its revisions, of whichever source. */
  private List<Cell> revisions(Ref source, JsonNode itsBody) {
    List<Cell> cells = new ArrayList<>();
    for (String path :
        itsBody
            .path("revisions")
            .valueStream()
            .map(row -> row.path("tracked_path").asText())
            .distinct()
            .toList()) {
      SortedMap<Long, Ref> revisions = new TreeMap<>();
      Page<Lookup.Linked> sources = lookup.linksTo(Kinds.REFERENCE.ref(path), LinkType.TAKEN_FROM);
      for (Lookup.Linked other : sources.items()) {
        other
            .body()
            .path("revisions")
            .valueStream()
            .filter(row -> row.path("tracked_path").asText().equals(path))
            .forEach(row -> revisions.put(row.path("revision").asLong(), other.other()));
      }
      cells.add(Cell.code(path));
      revisions.forEach(
          (number, holder) ->
              cells.add(
                  Cell.to(
                      holder, "revision " + number + (holder.equals(source) ? ", this one" : ""))));
      sources.next().ifPresent(rest -> cells.add(Cell.of("and more")));
      boolean head =
          lookup.properties(source).get("headOf") instanceof List<?> paths && paths.contains(path);
      cells.add(
          head
              ? Cell.toned("latest", Cell.Tone.GOOD)
              : Cell.toned("superseded", Cell.Tone.DOUBTFUL));
    }
    return cells.isEmpty() && !itsBody.isMissingNode()
        ? List.of(Cell.toned("not tracked", Cell.Tone.UNKNOWN))
        : cells;
  }

  private Section source() {
    return facts("The source", body, "origin", "created_at")
        .fact("Revisions", revisions(record, body))
        .text(body.path("content").asText(""));
  }

  private Section event() {
    Section section =
        facts(
            "The event",
            body,
            "event_type",
            "context",
            "occurred_at",
            "recorded_at",
            "valid_from",
            "valid_until");
    body.path("fragments")
        .forEach(
            fragment -> section.fact(name(fragment.path("kind").asText()), fragment.path("value")));
    return section;
  }

  private Section relations() {
    Page<Lookup.Linked> links =
        lookup.linksFrom(
            record, LinkType.BASED_ON, LinkType.DEPENDS_ON, LinkType.SUPERSEDES, LinkType.JUDGES);
    var table = new Table("Relation", "To", "Basis").of(links);
    links
        .items()
        .forEach(
            link ->
                table.row(
                    Cell.of(link.verb()),
                    Cell.to(link.other(), link.title()),
                    Cell.of(link.property("basis"))));
    return new Section("Relations").table(table);
  }

  private List<Section> grade() {
    List<Section> sections = new ArrayList<>();
    Section grade =
        facts(
            "The grade",
            body,
            "score",
            "max_points",
            "method",
            "state",
            "confidence",
            "rationale",
            "item_revision");
    lookup
        .linksFrom(record, LinkType.JUDGES)
        .items()
        .forEach(response -> grade.fact("Response", Cell.to(response.other(), response.title())));
    sections.add(grade);
    for (Lookup.Linked item : lookup.linksFrom(record, LinkType.BASED_ON).items()) {
      sections.add(item(item.body()).fact("Record", Cell.to(item.other())));
      sections.add(passage(item.other()));
    }
    sections.add(
        rows(
            "Its history",
            body.path("history"),
            "revision",
            "score",
            "method",
            "state",
            "confidence",
            "rationale",
            "created_at"));
    return sections;
  }

  private static Section item(JsonNode item) {
    return facts("The item", item, "prompt", "answer_json", "rubric", "state", "grading_kind");
  }

  private Section passage(Ref item) {
    var section = new Section("The source passage");
    lookup
        .linksFrom(item, LinkType.TAKEN_FROM)
        .items()
        .forEach(book -> section.fact("Book", Cell.to(book.other(), book.title())));
    for (Lookup.Linked source : lookup.linksFrom(item, LinkType.DERIVED_FROM).items()) {
      section
          .remark(
              source.body().isMissingNode()
                  ? "It is in none of the stores that were imported."
                  : "")
          .fact("Record", Cell.to(source.other(), source.other().kind()))
          .text(source.body().path("text").asText(source.body().path("reply").asText("")));
    }
    return section;
  }

  private static Section facts(String heading, JsonNode row, String... columns) {
    var section = new Section(heading);
    Stream.of(columns).forEach(column -> section.fact(name(column), cell(row, column)));
    return section;
  }

  private static Section rows(String heading, JsonNode rows, String... columns) {
    var table = new Table(Stream.of(columns).map(StoreRecordView::name).toArray(String[]::new));
    rows.forEach(
        row -> table.row(Stream.of(columns).map(column -> cell(row, column)).toArray(Cell[]::new)));
    return new Section(heading).table(table);
  }

  private static String name(String column) {
    return StringUtils.capitalize(column.replaceFirst("_(json|at)$", "").replace('_', ' '));
  }

  private static Cell cell(JsonNode row, String column) {
    return column.endsWith("_at") ? Cell.time(row.path(column)) : Cell.of(row.path(column));
  }
}
