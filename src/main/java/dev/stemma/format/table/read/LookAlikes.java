package dev.stemma.format.table.read;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import dev.stemma.format.table.mapping.Control;
import dev.stemma.format.table.mapping.Mapping;
import dev.stemma.format.table.mapping.Question;
import dev.stemma.model.NameSkeleton;
import dev.stemma.util.English;
import dev.stemma.util.Sha256;
import dev.stemma.util.UserText;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.roaringbitmap.RoaringBitmap;

/** Finds names that may be one item's. Left apart, they would hide a source that is shared. */
final class LookAlikes {
  private static final int MOST_OFFERED = 500;
  private static final int NAMED = 5;

  private LookAlikes() {}

  static Optional<Question> among(Items items, Mapping mapping) {
    // First by their hashes, since millions of skeletons would take half as much room as the items.
    var seen = new RoaringBitmap();
    var again = new RoaringBitmap();
    for (Item item : items.all()) {
      int hash = NameSkeleton.of(item.id()).hashCode();
      if (!seen.checkedAdd(hash)) {
        again.add(hash);
      }
    }
    Map<String, List<Item>> bySkeleton =
        items.all().stream()
            .filter(item -> again.contains(NameSkeleton.of(item.id()).hashCode()))
            .collect(groupingBy(item -> NameSkeleton.of(item.id()), LinkedHashMap::new, toList()));
    bySkeleton.remove("");
    Set<Set<String>> different = mapping.different().stream().map(Set::copyOf).collect(toSet());
    List<List<Item>> groups =
        bySkeleton.values().stream()
            .filter(
                group ->
                    group.size() > 1
                        // Papers are compared by more than their names, and after the import.
                        && !group.stream().allMatch(Item::isPaper)
                        && !different.contains(Set.copyOf(namesOf(group))))
            .toList();
    if (groups.isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(
        new Question(
            "look-alikes",
            Question.Weight.PLAUSIBLE,
            groups.get(0).get(1).place(),
            "Some names look alike, and were read as different items: %s%s. If they are one, a shared source is hidden. Join them, or keep them apart, in the preview or under `same` and `different` in a mapping."
                .formatted(
                    groups.stream().limit(NAMED).map(LookAlikes::sideBySide).collect(joining("; ")),
                    groups.size() > NAMED
                        ? "; and " + English.count(groups.size() - NAMED, "more group")
                        : ""),
            groups.stream()
                .limit(MOST_OFFERED)
                .map(
                    group ->
                        new Control(
                            "alike:" + Sha256.of(group.get(0).id()).substring(0, 16),
                            sideBySide(group),
                            List.of(
                                new Control.Option(
                                    "same", "One item", before -> before.joining(namesOf(group))),
                                new Control.Option(
                                    Question.KEEP,
                                    "Different items",
                                    before -> before.keepingApart(namesOf(group)))),
                            ""))
                .toList(),
            groups.size() > MOST_OFFERED
                ? List.of()
                : groups.stream()
                    .map(group -> namesOf(group).stream().map(Items.ITEM::ref).toList())
                    .toList()));
  }

  private static List<String> namesOf(List<Item> group) {
    return group.stream().map(Item::id).toList();
  }

  private static String sideBySide(List<Item> group) {
    return English.some(namesOf(group).stream().map(UserText::quote).toList(), group.size(), NAMED);
  }
}
