package dev.stemma.format.lwc;

import static java.util.stream.Collectors.groupingBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import dev.stemma.format.RecordSink;
import dev.stemma.model.LinkType;
import dev.stemma.util.UserText;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the Practice store: items at their highest revision, responses and grades. */
final class PracticeReader {
  private final SqliteCopy store;
  private final RecordSink sink;
  private final Map<String, List<TableRow>> items;
  private final Map<String, TableRow> paperItems;
  private final Map<String, TableRow> responses;

  PracticeReader(SqliteCopy store, RecordSink sink) {
    this.store = store;
    this.sink = sink;
    items = new TreeMap<>(store.by("practice_items", "id", "revision"));
    paperItems = store.byId("paper_items");
    responses = new TreeMap<>(store.byId("responses"));
  }

  void read() {
    Map<String, TableRow> banks = store.byId("practice_banks");
    Map<String, List<TableRow>> inBanks = store.by("bank_items", "item_id", "bank_id");
    Map<String, List<TableRow>> inPapers =
        paperItems.values().stream().collect(groupingBy(row -> row.text("item_id")));
    items.forEach(
        (id, revisions) -> {
          TableRow item = revisions.get(revisions.size() - 1);
          List<TableRow> held = inBanks.getOrDefault(id, List.of());
          addItem(item, revisions, held);
          checkSource(
              item,
              held.stream()
                  .flatMap(row -> Stream.ofNullable(banks.get(row.text("bank_id"))))
                  .toList());
          checkUse(item, "bank", held);
          checkUse(item, "paper", inPapers.getOrDefault(id, List.of()));
        });
    responses.values().forEach(this::addResponse);
    Map<String, List<TableRow>> histories = store.by("grade_history", "grade_id", "revision");
    store.forEach(
        "grades",
        "id",
        grade -> addGrade(grade, histories.getOrDefault(grade.text("id"), List.of())));
  }

  private void addItem(TableRow item, List<TableRow> revisions, List<TableRow> inBanks) {
    JsonNode source = item.parsed("source_json");
    String kind = source.path("kind").asText();
    var record =
        Kinds.record(Kinds.ITEM, item.text("id"))
            .about(item.textOrNull("subject_id"))
            .field("recordedAt", item.time("created_at"))
            .field("state", item.text("state"))
            .field("sourceKind", kind)
            .field("sourceVersion", source.path("revision_or_hash").asText());
    String sourceId = source.path("id").asText();
    if (kind.equals("book")) {
      record
          .field("book", sourceId)
          .link(Kinds.link(LinkType.DERIVED_FROM, Kinds.BLOCK, source.path("locator").asText("")))
          .link(Kinds.link(LinkType.TAKEN_FROM, Kinds.BOOK, sourceId));
    } else if (kind.equals("tutor_turn")) {
      record.link(Kinds.link(LinkType.DERIVED_FROM, Kinds.TURN, sourceId));
    }
    ArrayNode states = item.with("banks", inBanks).json().putArray("revisions");
    revisions.forEach(
        row ->
            states
                .addObject()
                .put("created_at", row.text("created_at"))
                .put("revision", row.integer("revision"))
                .put("state", row.text("state")));
    sink.record(record.stated(item.text("prompt"), item.json(), item.place()));
  }

  private void checkSource(TableRow item, List<TableRow> banks) {
    JsonNode source = item.parsed("source_json");
    String subject = item.text("subject_id");
    if (!List.of("book", "tutor_turn").contains(source.path("kind").asText())) {
      report(
          item,
          "layer-invalid-derivation",
          "has a source that is neither a book nor a tutor turn.");
    }
    if (!subject.equals(source.path("subject_id").asText())) {
      report(item, "cross-subject-link", "has another subject than the source that it names.");
    }
    if (banks.stream().anyMatch(bank -> !subject.equals(bank.text("subject_id")))) {
      report(item, "cross-subject-link", "is in a bank of another subject.");
    }
  }

  private void checkUse(TableRow item, String holder, List<TableRow> uses) {
    uses.stream()
        .flatMap(use -> revisionOf(use).stream())
        .filter(revision -> !revision.text("state").equals("verified"))
        .forEach(
            revision ->
                report(
                    item,
                    "unverified-item-in-use",
                    "is in a %s as revision %d, whose state is %s."
                        .formatted(holder, revision.integer("revision"), revision.text("state"))));
  }

  private void report(TableRow item, String rule, String predicate) {
    sink.finding(
        rule,
        Kinds.record(Kinds.ITEM, item.text("id")).ref(),
        "The item " + UserText.named(item.text("prompt")) + " " + predicate);
  }

  /** The one that a row names by {@code item_id} and {@code item_revision}. */
  private Optional<TableRow> revisionOf(TableRow use) {
    return items.getOrDefault(use.text("item_id"), List.of()).stream()
        .filter(row -> row.integer("revision") == use.integer("item_revision"))
        .findFirst();
  }

  private Optional<TableRow> itemOf(@Nullable TableRow use) {
    return Optional.ofNullable(use)
        .map(row -> items.get(row.text("item_id")))
        .map(revisions -> revisions.get(revisions.size() - 1));
  }

  private void addResponse(TableRow response) {
    Optional<TableRow> item = itemOf(paperItems.get(response.text("paper_item_id")));
    sink.record(
        Kinds.record(Kinds.RESPONSE, response.text("id"))
            .about(item.map(row -> row.textOrNull("subject_id")).orElse(null))
            .stated(response.text("value_json"), response.json(), response.place()));
  }

  private void addGrade(TableRow grade, List<TableRow> history) {
    Optional<TableRow> item = itemOf(grade);
    Optional<TableRow> graded = revisionOf(grade);
    var record =
        Kinds.record(Kinds.GRADE, grade.text("id"))
            .about(item.map(row -> row.textOrNull("subject_id")).orElse(null))
            .field("recordedAt", grade.time("created_at"))
            .field("method", grade.text("method"))
            .field("state", grade.text("state"))
            .link(
                Kinds.link(LinkType.BASED_ON, Kinds.ITEM, grade.text("item_id"))
                    .with("revision", grade.text("item_revision"))
                    .with("found", graded.isPresent())
                    .with("revisedAt", graded.map(row -> row.time("created_at")).orElse(null)));
    String responseId = grade.textOrNull("response_id");
    if (responseId != null) {
      record.link(Kinds.link(LinkType.JUDGES, Kinds.RESPONSE, responseId).reading("grades"));
    }
    String title =
        GradeChecks.points(grade.number("score"))
            + " of "
            + GradeChecks.points(grade.number("max_points"))
            + item.map(row -> ": " + row.text("prompt")).orElse("");
    sink.record(record.stated(title, grade.with("history", history).json(), grade.place()));
    var checks =
        new GradeChecks(
            grade,
            (rule, predicate) ->
                sink.finding(
                    rule, record.ref(), "The grade " + UserText.named(title) + " " + predicate));
    checks.checkState();
    if (store.has("grade_history")) {
      checks.checkHistory(history);
    }
    TableRow response = responseId == null ? null : responses.get(responseId);
    TableRow asked = response == null ? null : paperItems.get(response.text("paper_item_id"));
    if (responseId == null) {
      checks.checkScore(0);
    } else if (response != null && asked != null) {
      checks.checkScore(
          response.parsed("value_json").equals(asked.parsed("answer_json"))
              ? asked.number("points")
              : 0);
    }
  }
}
