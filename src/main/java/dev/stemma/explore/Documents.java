package dev.stemma.explore;

import dev.stemma.graph.Cypher;
import dev.stemma.graph.Graph;
import dev.stemma.model.Kind;
import dev.stemma.model.Problem;
import dev.stemma.model.Snapshot;
import dev.stemma.model.Words;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reads back what a snapshot keeps of its files. */
public final class Documents {
  private final Graph graph;

  public Documents(Graph graph) {
    this.graph = graph;
  }

  /** The document of that name, or the only one if no name is given. */
  public static Snapshot.Document choose(Snapshot snapshot, @Nullable String name) {
    List<Snapshot.Document> matches =
        snapshot.documents().stream()
            .filter(document -> name == null || document.name().equals(name))
            .toList();
    if (matches.size() == 1) {
      return matches.get(0);
    }
    String choices =
        Words.some(
            snapshot.documents().stream().map(document -> Words.quote(document.name())).toList(),
            snapshot.documents().size(),
            10);
    throw name == null
        ? Problem.badRequest("This snapshot has several documents. Name one: " + choices + ".")
        : Problem.notFound(
            "This snapshot has no document " + Words.quote(name) + ". It has " + choices + ".");
  }

  /** What a document holds besides its records, as JSON. */
  public String envelope(Snapshot snapshot, Snapshot.Document document) {
    return graph
        .readFirst(
            Cypher.file("read/document")
                .with("id", snapshot.id())
                .with("document", document.name()))
        .orElseThrow(() -> Problem.notFound("The snapshot was deleted while it was being read."))
        .string("envelope");
  }

  /** Streams the bodies of a document's records of one kind, in order of their ids. */
  public void forEachBody(
      Snapshot snapshot, Snapshot.Document document, Kind kind, Consumer<String> action) {
    graph.stream(
        Cypher.file("read/bodies")
            .in(snapshot.key())
            .with("document", document.name())
            .with("kind", kind.name()),
        row -> action.accept(row.string("body")));
    // Deleting takes the documents first. If this one is still there, no record was missed.
    envelope(snapshot, document);
  }
}
