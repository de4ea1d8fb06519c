package dev.stemma.browse;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.stemma.format.all.Formats;
import dev.stemma.format.view.Lookup;
import dev.stemma.format.view.PageAddress;
import dev.stemma.format.view.PageView;
import dev.stemma.format.view.Section;
import dev.stemma.graph.Cypher;
import dev.stemma.graph.Graph;
import dev.stemma.graph.Row;
import dev.stemma.model.LinkType;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.store.Records;
import dev.stemma.util.Json;
import dev.stemma.util.Page;
import dev.stemma.util.PageRequest;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Lets a format describe a record or fill a page of its own, with the snapshot at hand to look
 * things up in.
 */
public record RecordViews(Graph graph) {
  private static final int LINKS_SHOWN = 200;

  public List<Section> of(Snapshot snapshot, Records.Detail record) {
    return describe(record, new InSnapshot(graph, snapshot, false));
  }

  /** With every row of each table. They are those of the overview if there is no record. */
  List<Section> whole(Snapshot snapshot, Records.@Nullable Detail record) {
    var lookup = new InSnapshot(graph, snapshot, true);
    return record == null
        ? Formats.of(snapshot.family()).overview(lookup)
        : describe(record, lookup);
  }

  private static List<Section> describe(Records.Detail record, InSnapshot lookup) {
    return record.summary().ref().wasAdded()
        ? List.of()
        : Formats.of(lookup.snapshot.family())
            .describe(
                record.summary().ref(),
                requireNonNullElse(record.body(), MissingNode.getInstance()),
                lookup);
  }

  /** Empty if the snapshot's format has no such page. */
  public Optional<PageView> page(Snapshot snapshot, PageAddress address, PageRequest pageRequest) {
    return Formats.of(snapshot.family())
        .pages()
        .flatMap(pages -> pages.view(address, pageRequest, new InSnapshot(graph, snapshot, false)));
  }

  /** What its format adds to its overview. */
  public List<Section> overview(Snapshot snapshot) {
    return Formats.of(snapshot.family()).overview(new InSnapshot(graph, snapshot, false));
  }

  private static JsonNode bodyOf(Row record) {
    return record.has("body") ? Json.read(record.string("body")) : MissingNode.getInstance();
  }

  private record InSnapshot(Graph graph, Snapshot snapshot, boolean isWhole) implements Lookup {
    @Override
    public PageRequest window(int shown) {
      return isWhole ? PageRequest.ALL : PageRequest.first(shown);
    }

    @Override
    public Instant auditedAt() {
      return snapshot.auditedAt();
    }

    @Override
    public String keyOf(Ref record) {
      return snapshot.key().keyOf(record);
    }

    @Override
    public List<JsonNode> run(String name, Map<String, ?> parameters) {
      return graph.read(
          Cypher.ofFamily(snapshot.family(), name).in(snapshot.key()).with(parameters),
          Row::asJson);
    }

    @Override
    public JsonNode body(Ref record) {
      return node(record).map(RecordViews::bodyOf).orElse(MissingNode.getInstance());
    }

    @Override
    public Map<String, Object> properties(Ref record) {
      return node(record).map(Row::asMap).orElse(Map.of());
    }

    @Override
    public Page<Linked> linksFrom(Ref record, LinkType... types) {
      return links(record, types, true);
    }

    @Override
    public Page<Linked> linksTo(Ref record, LinkType... types) {
      return links(record, types, false);
    }

    private Optional<Row> node(Ref record) {
      return graph
          .readFirst(Cypher.file("store/record").on(snapshot.key(), record))
          .map(row -> row.row("record"));
    }

    private Page<Linked> links(Ref record, LinkType[] types, boolean alongLinks) {
      return graph.readPage(
          Cypher.file("browse/linked")
              .following(List.of(types.length == 0 ? LinkType.values() : types), alongLinks)
              .on(snapshot.key(), record),
          window(LINKS_SHOWN),
          row ->
              new Linked(
                  LinkType.valueOf(row.string("type")),
                  row.row("properties").asMap(),
                  row.ref(),
                  row.string("title"),
                  bodyOf(row)));
    }
  }
}
