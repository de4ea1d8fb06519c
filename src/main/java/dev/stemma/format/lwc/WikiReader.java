package dev.stemma.format.lwc;

import com.fasterxml.jackson.databind.JsonNode;
import dev.stemma.format.NewRecord;
import dev.stemma.format.RecordSink;
import dev.stemma.model.Kind;
import dev.stemma.model.Link;
import dev.stemma.model.LinkType;
import dev.stemma.util.Sha256;
import dev.stemma.util.UserText;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Reads the wiki store's sources and pages, and the relations between them. */
final class WikiReader {
  private final SqliteCopy store;
  private final RecordSink sink;

  /** By the id of the record that each starts at, for its body. */
  private final Map<String, List<TableRow>> relations;

  WikiReader(SqliteCopy store, RecordSink sink) {
    this.store = store;
    this.sink = sink;
    relations = store.by("semantic_relations", "from_identifier", "relation_type, to_identifier");
  }

  void read() {
    readSources();
    readPages();
    relations.values().stream()
        .flatMap(List::stream)
        .sorted(Comparator.comparing(row -> row.place().line()))
        .forEach(this::relate);
  }

  private void readSources() {
    Map<String, List<TableRow>> revisions =
        store.by("source_path_revisions", "source_id", "tracked_path, revision");
    Map<String, Long> heads = new HashMap<>();
    revisions
        .values()
        .forEach(
            rows ->
                rows.forEach(
                    row ->
                        heads.merge(row.text("tracked_path"), row.integer("revision"), Math::max)));
    store.forEach(
        "sources",
        "id",
        source -> {
          List<TableRow> tracked = revisions.getOrDefault(source.text("id"), List.of());
          List<String> paths =
              tracked.stream().map(row -> row.text("tracked_path")).distinct().toList();
          var record =
              Kinds.record(Kinds.SOURCE, source.text("id"))
                  .field("recordedAt", source.time("created_at"))
                  .field("paths", paths)
                  .field(
                      "headOf",
                      tracked.stream()
                          .filter(
                              row ->
                                  row.integer("revision")
                                      == heads.getOrDefault(row.text("tracked_path"), 0L))
                          .map(row -> row.text("tracked_path"))
                          .toList());
          Stream.concat(Stream.of(source.text("origin")), paths.stream())
              .filter(path -> !path.isEmpty())
              .distinct()
              .forEach(path -> record.link(LinkType.TAKEN_FROM, Kinds.REFERENCE, path));
          // Revisions of one file have one title.
          String title =
              StringUtils.defaultIfBlank(source.text("title"), source.text("origin"))
                  + " #"
                  + source.text("id");
          sink.record(
              record.stated(
                  title, body(source.with("revisions", tracked), record), source.place()));
          if (!Sha256.of(source.text("content")).equals(source.text("content_hash"))) {
            sink.finding(
                "source-hash-mismatch",
                record.ref(),
                "The source " + UserText.named(title) + " has content that its hash does not fit.");
          }
        });
  }

  private void readPages() {
    Map<String, List<TableRow>> citations = store.by("page_sources", "page_slug", "source_id");
    Map<String, List<TableRow>> labels = store.by("page_provenance", "page_slug", "provenance");
    Map<String, List<TableRow>> links = store.by("links", "from_slug", "to_slug");
    store.forEach(
        "pages",
        "slug",
        page -> {
          String slug = page.text("slug");
          List<String> ownLabels = column(labels, slug, "provenance");
          List<String> cited = column(citations, slug, "source_id");
          List<String> linked = column(links, slug, "to_slug");
          var record =
              Kinds.record(Kinds.PAGE, slug)
                  .field("recordedAt", page.time("updated_at"))
                  .field("pageKind", page.textOrNull("kind"))
                  .field("labels", ownLabels);
          cited.forEach(
              source ->
                  record.link(
                      Kinds.link(LinkType.DERIVED_FROM, Kinds.SOURCE, source).reading("cites")));
          linked.forEach(
              other ->
                  record.link(
                      Kinds.link(LinkType.REFERS_TO, Kinds.PAGE, other).reading("links to")));
          page.json()
              .putPOJO("labels", ownLabels)
              .putPOJO("sources", cited)
              .putPOJO("links", linked);
          sink.record(record.stated(page.text("title"), body(page, record), page.place()));
        });
  }

  private static List<String> column(Map<String, List<TableRow>> rows, String key, String column) {
    return rows.getOrDefault(key, List.of()).stream()
        .map(row -> row.text(column))
        .distinct()
        .toList();
  }

  private JsonNode body(TableRow row, NewRecord record) {
    return row.with("relations", relations.getOrDefault(record.ref().id(), List.of())).json();
  }

  private void relate(TableRow relation) {
    String type = relation.text("relation_type");
    // What is supported rests on its supporter.
    boolean reversed = type.equals("SUPPORTS");
    String from = relation.text(reversed ? "to_identifier" : "from_identifier");
    String to = relation.text(reversed ? "from_identifier" : "to_identifier");
    Kind fromKind = kindOf(from);
    Kind toKind = kindOf(to);
    if (fromKind != null && toKind != null) {
      LinkType link =
          switch (type) {
            case "SUPPORTS" -> LinkType.BASED_ON;
            case "DEPENDS_ON", "REFINES" -> LinkType.DEPENDS_ON;
            case "SUPERSEDES" -> LinkType.SUPERSEDES;
            case "CONTRADICTS" -> LinkType.JUDGES;
            default -> LinkType.REFERS_TO;
          };
      sink.link(
          fromKind,
          from,
          new Link(link, toKind, to)
              .reading(
                  reversed ? "supported by" : type.toLowerCase(Locale.ROOT).replace('_', ' ')));
    }
  }

  /** Null for a span, which is no record. */
  private static @Nullable Kind kindOf(String identifier) {
    return Stream.of(Kinds.PAGE, Kinds.SOURCE)
        .filter(kind -> identifier.startsWith(kind.name() + ":"))
        .findFirst()
        .orElse(null);
  }
}
