package dev.stemma.store;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.databind.JsonNode;
import dev.stemma.graph.Cypher;
import dev.stemma.graph.Graph;
import dev.stemma.graph.Row;
import dev.stemma.model.AppliedEdits;
import dev.stemma.model.Kind;
import dev.stemma.model.Match;
import dev.stemma.model.RecordSummary;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.model.SourceLocation;
import dev.stemma.model.Vocabulary;
import dev.stemma.papers.Identifiers;
import dev.stemma.util.Json;
import dev.stemma.util.Problem;
import dev.stemma.util.UserText;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.lang3.Strings;
import org.jspecify.annotations.Nullable;

/**
 * Finds and fetches the records of a snapshot, outside sources, placeholders and added ones
 * included.
 */
public record Records(
    Graph graph,
    Function<Snapshot, Vocabulary> vocabularies,
    Function<Snapshot, AppliedEdits> edits) {
  private static final int NAMESAKES_LISTED = 10;

  /**
   * A record in a list. {@code date} may be a mere year or month, and {@code match} is a search's.
   */
  public record Listed(
      @JsonUnwrapped RecordSummary summary,
      @Nullable Instant recordedAt,
      @Nullable String date,
      @Nullable Match match) {}

  /** A whole record. One that no file states has no body and no place. */
  public record Detail(
      @JsonUnwrapped RecordSummary summary,
      @Nullable JsonNode body,
      @Nullable SourceLocation place) {}

  /** How many records of one kind a snapshot has. */
  public record KindCount(String kind, long count, boolean outsideSource) {}

  public Detail get(Snapshot snapshot, Ref ref) {
    if (ref.wasAdded()) {
      return new Detail(
          edits
              .apply(snapshot)
              .added(ref)
              .orElseThrow(() -> noSuchRecord(snapshot, ref.id(), ref.kind())),
          null,
          null);
    }
    Row row =
        graph
            .readFirst(Cypher.file("store/record").on(snapshot.key(), ref))
            .orElseThrow(
                () ->
                    spelt(snapshot, ref)
                        .<Problem>map(meant -> new OtherSpellingException(ref.id(), meant.id()))
                        .orElseGet(() -> noSuchRecord(snapshot, ref.id(), ref.kind())))
            .row("record");
    return new Detail(
        row.summary(), row.has("body") ? Json.read(row.string("body")) : null, row.place());
  }

  /** Fails as {@link #get} does, so that a mistyped id does not pass for a record with no links. */
  public void require(Snapshot snapshot, Ref ref) {
    get(snapshot, ref);
  }

  /**
   * The record that a user means by an id or a name. An id needs a kind only if several have that
   * id.
   */
  public Ref resolve(Snapshot snapshot, @Nullable String kind, String id) {
    if (kind != null) {
      var ref = new Ref(kind, id);
      return withId(snapshot, id).contains(ref)
          ? ref
          : spelt(snapshot, ref)
              .or(() -> identified(snapshot, id).filter(paper -> paper.kind().equals(kind)))
              .orElseThrow(() -> noSuchRecord(snapshot, id, kind));
    }
    List<Ref> namesakes = withId(snapshot, id);
    if (namesakes.size() > 1) {
      throw Problem.badRequest(
          "Several records have the id %s. Give the kind too: %s."
              .formatted(
                  UserText.quote(id), namesakes.stream().map(Ref::kind).collect(joining(" or "))));
    }
    return namesakes.stream()
        .findFirst()
        .or(() -> identified(snapshot, id))
        .orElseGet(() -> named(snapshot, id));
  }

  /** The record that a user means by one word: an id, else {@code kind/id}, else a name. */
  public Ref resolveTyped(Snapshot snapshot, String typed) {
    return Ref.parse(typed)
        .filter(
            ref -> withId(snapshot, typed).isEmpty() && withId(snapshot, ref.id()).contains(ref))
        .orElseGet(() -> resolve(snapshot, null, typed));
  }

  /** The same, where it may also be one of some records that the snapshot no longer has. */
  public Ref resolveTyped(Snapshot snapshot, String typed, Stream<Ref> known) {
    List<Ref> named =
        known
            .filter(ref -> ref.typed().equals(typed) || ref.id().equals(typed))
            .distinct()
            .toList();
    return named.size() == 1 ? named.get(0) : resolveTyped(snapshot, typed);
  }

  public Vocabulary vocabularyOf(Snapshot snapshot) {
    return vocabularies.apply(snapshot);
  }

  /**
   * By what pages call it, its title, or how its file writes it; in any case, if that is enough.
   */
  private Ref named(Snapshot snapshot, String name) {
    return edits.apply(snapshot).addedRecords().stream()
        .filter(added -> Strings.CI.equalsAny(name, added.id(), UserText.caption(added.id())))
        .findFirst()
        .orElseGet(() -> namedInFiles(snapshot, name));
  }

  private Ref namedInFiles(Snapshot snapshot, String name) {
    List<Row> found =
        graph.read(
            Cypher.file("store/named-records")
                .in(snapshot.key())
                .with("name", name)
                .with(
                    "shortName",
                    vocabularies.apply(snapshot).properties().get(Vocabulary.Field.SHORT_NAME))
                .with("limit", NAMESAKES_LISTED + 1));
    List<Ref> meant =
        found.stream()
            .filter(row -> row.flag("exact") == found.get(0).flag("exact"))
            .map(Row::ref)
            .toList();
    if (meant.size() > 1) {
      throw Problem.badRequest(
          "Several records are called %s. Give one of these instead: %s%s."
              .formatted(
                  UserText.quote(name),
                  meant.stream().limit(NAMESAKES_LISTED).map(Ref::typed).collect(joining(", ")),
                  meant.size() > NAMESAKES_LISTED ? ", or search the records for more" : ""));
    }
    return meant.stream().findFirst().orElseThrow(() -> noSuchRecord(snapshot, name, null));
  }

  /** Whom some records are about. */
  public Set<String> subjectsOf(Snapshot snapshot, Collection<Ref> records) {
    return Graph.batches(snapshot.key().keysOf(records)).stream()
        .flatMap(
            batch ->
                graph
                    .read(Cypher.file("store/subjects-of-records").with("records", batch))
                    .stream())
        .map(row -> row.string("subject"))
        .collect(toSet());
  }

  /** Whom a snapshot is about, or one document of it. */
  public List<String> subjects(Snapshot snapshot, @Nullable String document) {
    return graph.read(
        Cypher.file("store/subjects").in(snapshot.key()).with("document", document),
        row -> row.string("subject"));
  }

  /** The paper of which that is a DOI, a PubMed id or an OpenAlex id, however it is written. */
  public Optional<Ref> identified(Snapshot snapshot, String typed) {
    String id = Identifiers.typed(typed);
    return id.isEmpty()
        ? Optional.empty()
        : withId(snapshot, id).stream()
            .findFirst()
            .or(
                () ->
                    vocabularyOf(snapshot).kinds().stream()
                        .filter(Vocabulary.Field.PUBLICATION::suits)
                        .flatMap(kind -> spelt(snapshot, kind.ref(id)).stream())
                        .findFirst());
  }

  public boolean has(Snapshot snapshot, Ref record) {
    return withId(snapshot, record.id()).contains(record);
  }

  private Optional<Ref> spelt(Snapshot snapshot, Ref ref) {
    return graph
        .readFirst(
            Cypher.file("store/spelt-record")
                .in(snapshot.key())
                .with("kind", ref.kind())
                .with("id", ref.id()))
        .map(Row::ref);
  }

  private List<Ref> withId(Snapshot snapshot, String id) {
    List<Ref> possible =
        vocabularies.apply(snapshot).kinds().stream().map(kind -> kind.ref(id)).sorted().toList();
    return Stream.concat(
            graph
                .read(
                    Cypher.file("store/summaries").with("records", snapshot.key().keysOf(possible)),
                    row -> row.row("record").ref())
                .stream(),
            edits.apply(snapshot).added(Kind.ADDED.ref(id)).map(RecordSummary::ref).stream())
        .toList();
  }

  private Problem noSuchRecord(Snapshot snapshot, String id, @Nullable String kind) {
    String advice =
        withId(snapshot, id).stream()
            .findFirst()
            .map(other -> "Did you mean the " + other.kind() + " with that id?")
            .orElse("Search the records to find it.");
    return Problem.notFound(
        "The snapshot %s has no record %s%s. %s"
            .formatted(
                UserText.quote(snapshot.name()),
                UserText.quote(id),
                kind == null ? "" : " of the kind " + UserText.quote(kind),
                advice));
  }
}
