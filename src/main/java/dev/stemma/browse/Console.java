package dev.stemma.browse;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.stemma.graph.Cypher;
import dev.stemma.graph.Graph;
import dev.stemma.graph.PlainValues;
import dev.stemma.graph.UserQueryRunner;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.util.ClasspathResources;
import dev.stemma.util.English;
import dev.stemma.util.Json;
import dev.stemma.util.Page;
import dev.stemma.util.PageRequest;
import dev.stemma.util.Problem;
import dev.stemma.util.Typos;
import dev.stemma.util.UserText;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Answers an auditor's own Cypher. It can read every snapshot in the database. */
public record Console(Graph graph, Lineages lineages, UserQueryRunner userQueries) {
  public static final int DEFAULT_ROWS = 1000;

  private static final int MOST_ROWS = 10_000;
  private static final Pattern LIBRARY_FILE =
      Pattern.compile("cypher/rules/([^/]+)/queries/(.+)\\.cypher");

  /**
   * A result.
   *
   * @param truncated whether the cap on rows was hit
   * @param graph the nodes in it that are this snapshot's records, with the links between them
   */
  public record Answer(
      List<String> columns, List<List<@Nullable Object>> rows, boolean truncated, Subgraph graph) {}

  /** A query of the library, to run as it is or to start from. */
  public record Question(String name, String family, String question, String cypher) {
    boolean fits(Snapshot snapshot) {
      return family.equals("common") || family.equals(snapshot.family());
    }
  }

  public Answer ask(Snapshot snapshot, @Nullable String cypher, int rowLimit) {
    if (cypher == null || cypher.isBlank()) {
      throw Problem.badRequest("There is no statement. Send one as `cypher`.");
    }
    if (rowLimit < 1 || rowLimit > MOST_ROWS) {
      throw Problem.badRequest(
          "The limit must be from 1 to "
              + English.number(MOST_ROWS)
              + " rows. Use SKIP in the query for more.");
    }
    UserQueryRunner.Rows result =
        userQueries.run(
            Cypher.of(cypher)
                .in(snapshot.key())
                .with(cypher.contains("$edits") ? Map.of("edits", editsOf(snapshot)) : Map.of()),
            rowLimit);
    var values = new PlainValues();
    List<List<@Nullable Object>> rows =
        result.rows().stream().map(row -> values.cells(row, result.columns())).toList();
    List<String> ours =
        values.recordKeys().stream().filter(key -> key.startsWith(snapshot.key().value())).toList();
    return new Answer(
        result.columns(),
        rows,
        result.truncated(),
        Subgraph.ofKeys(graph, Page.of(ours, PageRequest.first(Lineages.DEFAULT_LIMIT))));
  }

  /** As the API lists them, with the key of each record's node. An added record has no node. */
  private List<Map<String, Object>> editsOf(Snapshot snapshot) {
    return lineages.support().graphs().editsOf(snapshot).all().stream()
        .map(
            edit -> {
              ObjectNode listed = Json.MAPPER.valueToTree(edit);
              listed
                  .findParents("kind")
                  .forEach(
                      record ->
                          ((ObjectNode) record)
                              .put(
                                  "key",
                                  snapshot
                                      .key()
                                      .keyOf(
                                          new Ref(
                                              record.path("kind").asText(),
                                              record.path("id").asText()))));
              return Json.MAPPER.convertValue(listed, new TypeReference<Map<String, Object>>() {});
            })
        .toList();
  }

  /** The files in each family's {@code queries} folder. Each begins with its question. */
  public static List<Question> library() {
    return ClasspathResources.list("cypher/rules").stream()
        .map(LIBRARY_FILE::matcher)
        .filter(Matcher::matches)
        .map(
            path -> {
              String text = ClasspathResources.text(path.group());
              return new Question(
                  path.group(2),
                  path.group(1),
                  text.lines().findFirst().orElseThrow().substring("// ".length()),
                  text);
            })
        .toList();
  }

  /**
   * Those that fit a snapshot. Any other would find nothing, which could pass for a clean result.
   */
  public static List<Question> library(Snapshot snapshot) {
    return library().stream().filter(question -> question.fits(snapshot)).toList();
  }

  public static Question question(String name) {
    return Typos.choose(
        name, library(), Question::name, Problem.Reason.NOT_FOUND, "The library has no query");
  }

  public static Question question(String name, Snapshot snapshot) {
    Question question = question(name);
    if (!question.fits(snapshot)) {
      throw Problem.badRequest(
          "The query %s is about %s records, and this snapshot has %s records. See `stemma queries`."
              .formatted(UserText.quote(name), question.family(), snapshot.family()));
    }
    return question;
  }

  /** A cell in few words: a record by its kind and id, and a list by its items. */
  public static String describe(@Nullable Object cell) {
    if (cell instanceof List<?> items) {
      return items.stream().map(Console::describe).collect(joining(", ", "[", "]"));
    }
    if (cell instanceof PlainValues.Walk path) {
      return path.nodes().stream().map(Console::describe).collect(joining(" – "));
    }
    if (cell instanceof PlainValues.Vertex node && node.record().isPresent()) {
      return node.record().get().toString();
    }
    return cell instanceof String text ? text : Json.MAPPER.valueToTree(cell).toString();
  }

  /** The record that a cell holds, if it holds just one, and of this snapshot. */
  public static Optional<Ref> recordIn(Snapshot snapshot, @Nullable Object cell) {
    return cell instanceof PlainValues.Vertex node
            && snapshot.key().value().equals(node.properties().get("snapshot"))
        ? node.record()
        : Optional.empty();
  }
}
