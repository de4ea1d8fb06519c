package dev.stemma.format.spreadsheet;

import static java.util.Objects.requireNonNullElseGet;

import dev.stemma.format.RecordSink;
import dev.stemma.model.Kind;
import dev.stemma.model.NodeStyle;
import dev.stemma.model.SourceLocation;
import java.util.Collection;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The items that all tables name. */
final class Items {
  static final Kind ITEM =
      Kind.of(
          "item",
          "Item",
          Kind.Role.CONCLUSION,
          new NodeStyle(NodeStyle.Shape.ROUND_RECTANGLE, NodeStyle.Hue.BLUE),
          Kind.Trait.CONCLUSION_BY_LINKS);
  static final Kind OVERVIEW =
      Kind.of(
          "overview",
          "Overview",
          Kind.Role.CONCLUSION,
          new NodeStyle(NodeStyle.Shape.HEXAGON, NodeStyle.Hue.PURPLE));

  static final Kind AUTHOR = Kind.agent("author", NodeStyle.Shape.TRIANGLE);

  private final Names names;
  private final Map<String, Item> items = new LinkedHashMap<>();
  private final Map<String, Item> byOtherName = new HashMap<>();
  private @Nullable Item overview;

  Items(Names names) {
    this.names = names;
  }

  Item named(String name, Supplier<SourceLocation> place) {
    String key = names.key(name);
    if (byOtherName.containsKey(key)) {
      return byOtherName.get(key);
    }
    Item item =
        items.computeIfAbsent(
            key,
            absent ->
                new Item(names.kept(name).orElse(name), names.kept(name).isPresent(), place.get()));
    item.spelt(name);
    return item;
  }

  /** Lets other tables name a paper by any of its identifiers. */
  void alsoCall(Item paper, String name) {
    if (!has(name)) {
      byOtherName.put(names.key(name), paper);
    }
  }

  Optional<Item> find(String name) {
    String key = names.key(name);
    return Optional.ofNullable(items.getOrDefault(key, byOtherName.get(key)));
  }

  boolean has(String name) {
    return find(name).isPresent();
  }

  Collection<Item> all() {
    return items.values();
  }

  Item overview(SourceLocation place) {
    overview = requireNonNullElseGet(overview, () -> new Item(OVERVIEW.name(), true, place));
    return overview;
  }

  long recordCount() {
    return (long) items.size() + (overview == null ? 0 : 1);
  }

  long linkCount() {
    return Stream.concat(all().stream(), Stream.ofNullable(overview))
        .mapToLong(item -> (long) item.linkCount() + item.authors().size())
        .sum();
  }

  void sendTo(RecordSink sink) {
    for (Iterator<Item> rest = all().iterator(); rest.hasNext(); rest.remove()) {
      sink.record(rest.next().stated(ITEM));
    }
    if (overview != null) {
      sink.record(overview.stated(OVERVIEW));
    }
  }
}
