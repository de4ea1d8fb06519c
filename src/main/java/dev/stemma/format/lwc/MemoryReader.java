package dev.stemma.format.lwc;

import dev.stemma.format.RecordSink;
import dev.stemma.model.LinkType;
import java.util.List;
import java.util.Map;

/** Reads the temporal memory in a wiki store. */
record MemoryReader(SqliteCopy store, RecordSink sink) {
  void read() {
    Map<String, List<TableRow>> fragments =
        store.by("memory_fragments", "event_id", "kind, ordinal");
    Map<String, List<TableRow>> changes = store.by("memory_changes", "event_id", "ordinal");
    Map<String, List<TableRow>> evidence = store.by("memory_evidence", "event_id", "ordinal");
    Map<String, List<TableRow>> relations = store.by("memory_relations", "event_id", "ordinal");
    store.forEach(
        "memory_events",
        "id",
        event -> {
          String id = event.text("id");
          List<TableRow> said = fragments.getOrDefault(id, List.of());
          List<TableRow> offered = evidence.getOrDefault(id, List.of());
          List<TableRow> held = relations.getOrDefault(id, List.of());
          var record =
              Kinds.record(Kinds.EVENT, id)
                  .field("occurredAt", event.time("occurred_at"))
                  .field("recordedAt", event.time("recorded_at"));
          offered.stream()
              .map(row -> row.text("reference"))
              .filter(reference -> !reference.isEmpty())
              .distinct()
              .forEach(reference -> record.link(LinkType.SOURCED_FROM, Kinds.REFERENCE, reference));
          held.forEach(relation -> relate(id, relation));
          event
              .with("fragments", said)
              .with("changes", changes.getOrDefault(id, List.of()))
              .with("evidence", offered)
              .with("relations", held);
          sink.record(
              record.stated(
                  said.isEmpty() ? event.text("context") : said.get(0).text("value"),
                  event.json(),
                  event.place()));
        });
  }

  private void relate(String holder, TableRow relation) {
    String type = relation.text("relation_type");
    String target = relation.text("target_event_id");
    if (type.equals("supports")) {
      sink.link(
          Kinds.EVENT,
          Kinds.id(Kinds.EVENT, target),
          Kinds.link(LinkType.BASED_ON, Kinds.EVENT, holder).reading("supported by"));
      return;
    }
    LinkType link =
        switch (type) {
          case "supersedes" -> LinkType.SUPERSEDES;
          case "contradicts", "resolves" -> LinkType.JUDGES;
          default -> LinkType.REFERS_TO;
        };
    sink.link(
        Kinds.EVENT,
        Kinds.id(Kinds.EVENT, holder),
        Kinds.link(link, Kinds.EVENT, target)
            .reading(type)
            .with("basis", relation.textOrNull("basis")));
  }
}
