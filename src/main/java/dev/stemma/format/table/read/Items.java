package dev.stemma.format.table.read;

import static java.util.Objects.requireNonNullElseGet;
import static java.util.stream.Collectors.toSet;

import dev.stemma.format.RecordSink;
import dev.stemma.model.Kind;
import dev.stemma.model.NodeStyle;
import dev.stemma.model.SourceLocation;
import dev.stemma.papers.Identifiers;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The items that all tables name. */
public final class Items {
  public static final Kind ITEM =
      Kind.of(
              "item",
              "Item",
              Kind.Role.CONCLUSION,
              new NodeStyle(NodeStyle.Shape.ROUND_RECTANGLE, NodeStyle.Hue.BLUE),
              Kind.Trait.CONCLUSION_BY_LINKS,
              Kind.Trait.CAPTIONED)
          .called("claim");
  public static final Kind OVERVIEW =
      Kind.of(
          "overview",
          "Overview",
          Kind.Role.CONCLUSION,
          new NodeStyle(NodeStyle.Shape.HEXAGON, NodeStyle.Hue.PURPLE),
          Kind.Trait.OVERVIEW);

  public static final Kind AUTHOR = Kind.agent("author", NodeStyle.Shape.TRIANGLE);

  private final Names names;
  private final Map<String, Item> items = new LinkedHashMap<>();
  private final Map<String, List<Item>> byOtherName = new HashMap<>();
  private final Map<String, String> aliases = new HashMap<>();
  private boolean hasPapers;
  private @Nullable Item overview;

  Items(Names names) {
    this.names = names;
  }

  /** Beside lists, a paper's identifier names it however it is written. */
  Item named(String name, Supplier<SourceLocation> place) {
    return (hasPapers && !has(name) ? find(name) : Optional.<Item>empty())
        .orElseGet(() -> exactly(name, place));
  }

  /** The item that a link names. */
  Item end(String name, Supplier<SourceLocation> place) {
    Item item =
        named(aliases.isEmpty() ? name : aliases.getOrDefault(Names.canonical(name), name), place);
    item.nameInLink();
    return item;
  }

  void letLinksCall(String id, String alias) {
    if (!id.isEmpty()) {
      aliases.put(Names.canonical(alias), id);
    }
  }

  Item exactly(String name, Supplier<SourceLocation> place) {
    String key = names.key(name);
    Item item =
        items.computeIfAbsent(
            key,
            absent ->
                new Item(names.kept(name).orElse(name), names.kept(name).isPresent(), place.get()));
    item.spelt(name);
    return item;
  }

  /** The paper that has this identifier, or else a new item of that name. */
  Item exactlyOrAs(String identifier, SourceLocation place) {
    List<Item> known = withName(identifier);
    return known.size() == 1 ? known.get(0) : exactly(identifier, () -> place);
  }

  /** From now on, names are also read as identifiers of papers. */
  void expectPapers() {
    hasPapers = true;
  }

  /** Lets other tables name a paper by any of its identifiers. */
  void alsoCall(Item paper, String name) {
    byOtherName.computeIfAbsent(names.key(name), key -> new ArrayList<>(1)).add(paper);
  }

  Optional<Item> find(String name) {
    return findAll(name).stream().findFirst();
  }

  /** The abstracts in one supplement may have one DOI. */
  List<Item> findAll(String name) {
    List<Item> found = withName(name);
    return found.isEmpty() && hasPapers ? withName(Identifiers.typed(name)) : found;
  }

  private List<Item> withName(String name) {
    String key = names.key(name);
    Item item = items.get(key);
    return item == null ? byOtherName.getOrDefault(key, List.of()) : List.of(item);
  }

  /**
   * A study came too late for a review that searched before it appeared, however a bare year is
   * read.
   */
  void markTooLate() {
    List<Item> reviews = all().stream().filter(Item::isReview).toList();
    if (reviews.stream().allMatch(review -> review.description().searched() == null)) {
      return;
    }
    NavigableMap<LocalDate, List<Item>> byFirstDay = new TreeMap<>();
    reviews.stream()
        .flatMap(Item::targets)
        .distinct()
        .forEach(
            study ->
                Optional.ofNullable(study.description().date())
                    .or(
                        () ->
                            study.isPaper()
                                ? Optional.empty()
                                : PartialDate.parse(
                                    Identifiers.year(study.id().contains(" ") ? study.id() : ""),
                                    true))
                    .ifPresent(
                        date ->
                            byFirstDay
                                .computeIfAbsent(date.firstDay(), day -> new ArrayList<>())
                                .add(study)));
    for (Item review : reviews) {
      PartialDate searched = review.description().searched();
      if (searched != null) {
        Set<Item> included = review.targets().collect(toSet());
        byFirstDay.tailMap(searched.lastDay(), false).values().stream()
            .flatMap(List::stream)
            .filter(study -> !included.contains(study))
            .forEach(review.asReview()::add);
      }
    }
  }

  boolean hasPapers() {
    return hasPapers;
  }

  boolean has(String name) {
    return items.containsKey(names.key(name));
  }

  long papersWithoutDoiOrPmid() {
    return items.values().stream().filter(item -> item.isPaper() && !item.hasDoiOrPmid()).count();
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
