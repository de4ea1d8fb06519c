package dev.stemma.store;

import dev.stemma.graph.Cypher;
import dev.stemma.graph.Graph;
import dev.stemma.graph.Statements;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.model.SnapshotKey;
import dev.stemma.model.StoredDocument;
import dev.stemma.util.English;
import dev.stemma.util.Problem;
import dev.stemma.util.UserText;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Reads back what a snapshot keeps of its files. */
public record Documents(Graph graph, Snapshots snapshots) {
  public static final Cypher BODIES = Cypher.file("store/bodies");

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
        English.some(
            snapshot.documents().stream().map(document -> UserText.quote(document.name())).toList(),
            10);
    throw name == null
        ? Problem.badRequest("This snapshot has several documents. Name one: " + choices + ".")
        : Problem.notFound(
            "This snapshot has no document " + UserText.quote(name) + ". It has " + choices + ".");
  }

  /**
   * A published document. Reading it fails, rather than comes up short, if it is deleted meanwhile.
   */
  public StoredDocument open(Snapshot snapshot, Snapshot.Document document) {
    return open(snapshot, document, record -> true);
  }

  /** The same, with only some of its records. */
  public StoredDocument open(
      Snapshot snapshot, Snapshot.Document document, Predicate<Ref> included) {
    StoredDocument.Bodies bodies = bodies(graph, snapshot.key(), document.name(), included);
    return new StoredDocument(
        document.format(),
        envelope(snapshot, document),
        (kind, action) -> {
          bodies.forEach(kind, action);
          snapshots.requireStillThere(snapshot);
        });
  }

  /** The bodies of a document's records, whether or not their snapshot is published yet. */
  public static StoredDocument.Bodies bodies(
      Statements graph, SnapshotKey snapshot, String document, Predicate<Ref> included) {
    return (kind, action) ->
        graph.stream(
            BODIES.in(snapshot).with("document", document).with("kind", kind.name()),
            row -> {
              if (included.test(kind.ref(row.string("id")))) {
                action.accept(row.string("body"));
              }
            });
  }

  private String envelope(Snapshot snapshot, Snapshot.Document document) {
    return graph
        .readFirst(
            Cypher.file("store/document").in(snapshot.key()).with("document", document.name()))
        .orElseThrow(() -> Snapshots.deleted(snapshot))
        .string("envelope");
  }
}
