package dev.stemma.format.trace;

import com.fasterxml.jackson.databind.JsonNode;
import dev.stemma.format.view.Cell;
import dev.stemma.format.view.Lookup;
import dev.stemma.format.view.Section;
import dev.stemma.format.view.Statements;
import dev.stemma.format.view.Table;
import dev.stemma.model.Ref;
import dev.stemma.util.English;
import dev.stemma.util.Page;
import dev.stemma.util.PageRequest;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * What the overview and the records' pages say of a trace, in the words of whoever built its
 * system.
 */
final class TraceViews {
  private static final int ON_THE_OVERVIEW = 5;
  private static final int ON_A_PAGE = 200;

  private TraceViews() {}

  static List<Section> overview(Lookup lookup) {
    return List.of(
        section(
            "Did one user's answer get another's memory?",
            withoutLeaks(lookup),
            lookup.run("pages/leaks", Map.of("limit", lookup.window(ON_THE_OVERVIEW).limit())),
            new Table("Answer", "For", "Was given", "Whose it is"),
            row ->
                List.of(
                    Cell.to(Statements.ref(row.path("answer"))),
                    Cell.of(row.path("user")),
                    Cell.to(Statements.ref(row.path("passage"))),
                    Cell.of(row.path("owner")))),
        documents(
            "Which answers were given several passages of one document?",
            "None was, as far as the passages name their document.",
            "answersGivenSeveral",
            lookup),
        documents(
            "Which answers rest on a document?",
            "No passage names its document.",
            "answers",
            lookup),
        section(
            "Which documents may be one? You can decide that in the Workbench",
            "",
            lookup.run("pages/copies", Map.of("limit", lookup.window(ON_THE_OVERVIEW).limit())),
            new Table("Document", "Has a text or the file name of"),
            row ->
                List.of(
                    Cell.to(Statements.ref(row)),
                    Cell.to(Kinds.DOCUMENT.ref(row.path("other").asText())))));
  }

  /** Where no passage has an owner there is no leak to find, which is no all-clear. */
  private static String withoutLeaks(Lookup lookup) {
    JsonNode hits = lookup.run("pages/compared", Map.of()).get(0);
    long compared = hits.path("compared").asLong();
    return compared == 0
        ? "Not checked. That takes a `user.id` on the spans, and an owner in a passage's metadata."
        : "None did, of those that could be checked. For %s of the %s given, both the user and the owner are known."
            .formatted(
                English.number(compared), English.count(hits.path("given").asLong(), "passage"));
  }

  private static Section documents(String question, String ifNone, String count, Lookup lookup) {
    return section(
        question,
        ifNone,
        lookup.run(
            "pages/documents",
            Map.of("count", count, "limit", lookup.window(ON_THE_OVERVIEW).limit())),
        new Table("Document", "Answers"),
        row -> List.of(Cell.to(Statements.ref(row)), Cell.of(row.path("answers"))));
  }

  /** Each row has the {@code total} of all that there are. */
  private static Section section(
      String heading,
      String ifNone,
      List<JsonNode> rows,
      Table table,
      Function<JsonNode, List<Cell>> cells) {
    rows.forEach(row -> table.row(cells.apply(row).toArray(Cell[]::new)));
    return rows.isEmpty()
        ? new Section(heading).remark(ifNone)
        : new Section(heading)
            .table(table.of(new Page<>(rows, rows.get(0).path("total").asLong(), PageRequest.ALL)));
  }

  static List<Section> of(Ref record, JsonNode body, Lookup lookup) {
    Map<String, Object> parameters =
        Map.of("record", lookup.keyOf(record), "limit", lookup.window(ON_A_PAGE).limit());
    if (record.kind().equals(Kinds.DOCUMENT.name())) {
      return List.of(
          section(
              "Answers that were given it",
              "None was given it directly.",
              lookup.run("pages/answers", parameters),
              new Table("Answer", "For", "Passages"),
              row ->
                  List.of(
                      Cell.to(Statements.ref(row)),
                      Cell.of(row.path("user")),
                      Cell.of(row.path("hits")))));
    }
    var facts =
        new Section("In the trace")
            .fact("Trace", body.path("trace"))
            .fact("Span", body.path("span"))
            .fact("Step", body.path("name"))
            .fact("Session", body.path("session"))
            .fact("Hash of its text", body.path("textHash"));
    return !record.kind().equals(Kinds.ANSWER.name())
        ? List.of(facts)
        : List.of(
            section(
                "What it was given",
                "",
                lookup.run("pages/given", parameters),
                new Table("Passage", "Document"),
                row ->
                    List.of(
                        Cell.to(Statements.ref(row)),
                        row.path("document").isTextual()
                            ? Cell.to(Kinds.DOCUMENT.ref(row.path("document").asText()))
                            : Cell.toned("not named", Cell.Tone.UNKNOWN))),
            facts.asDetail());
  }
}
