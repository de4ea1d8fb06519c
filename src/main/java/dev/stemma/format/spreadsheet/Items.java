package dev.stemma.format.spreadsheet;

import static java.util.Objects.requireNonNullElseGet;

import dev.stemma.format.RecordSink;
import dev.stemma.model.Kind;
import dev.stemma.model.NodeStyle;
import dev.stemma.model.SourceLocation;
import java.util.Collection;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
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

  private final Names names;
  private final Map<String, Item> items = new LinkedHashMap<>();
  private @Nullable Item overview;

  Items(Names names) {
    this.names = names;
  }

  Item named(String name, Supplier<SourceLocation> place) {
    Item item =
        items.computeIfAbsent(
            names.key(name),
            key ->
                new Item(names.kept(name).orElse(name), names.kept(name).isPresent(), place.get()));
    item.spelt(name);
    return item;
  }

  boolean has(String name) {
    return items.containsKey(names.key(name));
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
        .mapToLong(Item::linkCount)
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
