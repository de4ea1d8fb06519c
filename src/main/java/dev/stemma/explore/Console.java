package dev.stemma.explore;

import static java.util.stream.Collectors.joining;

import dev.stemma.graph.Bundled;
import dev.stemma.graph.Cypher;
import dev.stemma.graph.Graph;
import dev.stemma.graph.PlainValues;
import dev.stemma.graph.Sandbox;
import dev.stemma.model.Json;
import dev.stemma.model.Page;
import dev.stemma.model.Problem;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.model.Window;
import dev.stemma.model.Words;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Answers an auditor's own Cypher. It can read every snapshot in the database. */
public final class Console {
  public static final int DEFAULT_ROWS = 1000;

  private static final int MOST_ROWS = 10_000;
  private static final Pattern QUESTION = Pattern.compile("^// (.*)\\n");

  private final Graph graph;
  private final Sandbox sandbox;

  /**
   * A result.
   *
   * @param truncated whether the cap on rows was hit
   * @param graph the nodes in it that are this snapshot's records, with the links between them
   */
  public record Answer(
      List<String> columns, List<List<@Nullable Object>> rows, boolean truncated, Subgraph graph) {}

  /** A query of the library, to run as it is or to start from. */
  public record Question(String name, String question, String cypher) {}

  public Console(Graph graph, Sandbox sandbox) {
    this.graph = graph;
    this.sandbox = sandbox;
  }

  public Answer ask(Snapshot snapshot, @Nullable String cypher, int rowLimit) {
    if (cypher == null || cypher.isBlank()) {
      throw Problem.badRequest("There is no statement. Send one as `cypher`.");
    }
    if (rowLimit < 1 || rowLimit > MOST_ROWS) {
      throw Problem.badRequest(
          "The limit must be from 1 to "
              + Words.number(MOST_ROWS)
              + " rows. Use SKIP in the query for more.");
    }
    Sandbox.Rows result = sandbox.run(Cypher.of(cypher).in(snapshot.key()), rowLimit);
    var values = new PlainValues();
    List<List<@Nullable Object>> rows =
        result.rows().stream().map(row -> values.cells(row, result.columns())).toList();
    List<String> ours =
        values.recordKeys().stream().filter(key -> key.startsWith(snapshot.key().value())).toList();
    return new Answer(
        result.columns(),
        rows,
        result.truncated(),
        Subgraph.ofKeys(graph, Page.of(ours, Window.first(Lineages.DEFAULT_LIMIT))));
  }

  /** The files in {@code cypher/queries/}, each of which begins with its question. */
  public static List<Question> library() {
    return Bundled.list("cypher/queries").stream()
        .map(
            path -> {
              String text = Bundled.text(path);
              return new Question(
                  path.replaceAll(".*/|\\.cypher$", ""),
                  QUESTION.matcher(text).results().findFirst().orElseThrow().group(1),
                  text);
            })
        .toList();
  }

  public static Question question(String name) {
    List<Question> library = library();
    return library.stream()
        .filter(each -> each.name().equals(name))
        .findFirst()
        .orElseThrow(
            () ->
                Problem.notFound(
                    "The library has no query "
                        + Words.quote(name)
                        + ". "
                        + Words.advice(name, library.stream().map(Question::name).toList())));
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
