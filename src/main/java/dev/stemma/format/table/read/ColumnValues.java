package dev.stemma.format.table.read;

import dev.stemma.format.table.mapping.Mark;
import dev.stemma.model.NameSkeleton;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.RoaringBitmap;

/** Enough of the values in a column to tell what it may be, however many rows there are. */
final class ColumnValues {
  private static final int MOST_KEPT = 1000;
  private static final int LONGEST_NAME = 300;
  private static final String SEPARATORS = ";|,\n";

  private final Map<String, Integer> first = new LinkedHashMap<>();

  /** Null unless a name that recurs anywhere in the column is worth knowing. */
  private final @Nullable RoaringBitmap hashes;

  private @Nullable String recurring;

  ColumnValues(boolean seeksRecurring) {
    hashes = seeksRecurring ? new RoaringBitmap() : null;
  }

  boolean wantsMore() {
    return first.size() < MOST_KEPT || (hashes != null && recurring == null);
  }

  void addWhole(String cell) {
    if (!NameCells.isNoName(cell)) {
      first.merge(cell, 1, Integer::sum);
    }
  }

  /** A cell may be one name or several, so both it and its parts count, but for the row's own. */
  void add(List<String> cells, Collection<String> own) {
    if (cells.size() == 1 && first.getOrDefault(cells.get(0), 0) > 1) {
      return;
    }
    Set<String> names = new LinkedHashSet<>(cells);
    for (String cell : cells) {
      if (StringUtils.containsAny(cell, SEPARATORS) || cell.startsWith("[")) {
        Stream.of(StringUtils.split(cell, SEPARATORS))
            .forEach(part -> names.add(StringUtils.strip(part, " '\"[]")));
      }
    }
    List<String> ownNames =
        own.stream().map(NameSkeleton::of).filter(name -> !name.isEmpty()).toList();
    names.removeIf(
        name ->
            name.length() > LONGEST_NAME
                || NameCells.isNoName(name)
                || ownNames.contains(NameSkeleton.of(name)));
    for (String name : names) {
      if (first.size() < MOST_KEPT) {
        first.merge(name, 1, Integer::sum);
      }
      if (hashes != null
          && recurring == null
          && !hashes.checkedAdd(NameSkeleton.of(Names.canonical(name)).hashCode())
          && mayBeName(name)) {
        recurring = name;
      }
    }
  }

  /** Not a count, a date or a tick. */
  static boolean mayBeName(String value) {
    return !value.matches("[\\d.,]{1,4}")
        && Mark.of(value).isEmpty()
        && !PartialDate.mayBeOne(value);
  }

  /** The first thousand that differ. */
  Set<String> some() {
    return first.keySet();
  }

  Optional<String> recurringName() {
    return Optional.ofNullable(recurring);
  }

  Optional<String> recurringAddress() {
    Set<String> seen = new HashSet<>();
    return first.keySet().stream()
        .filter(
            value ->
                Names.isAddress(value)
                    && (first.getOrDefault(value, 0) > 1 || !seen.add(Names.canonical(value))))
        .findFirst();
  }

  /** One that is such a name. Any small number is some item's id, so numbers must mostly be. */
  Optional<String> naming(Predicate<String> isName) {
    Predicate<String> isSmall = value -> value.matches("\\d{1,4}(\\.0)?");
    Predicate<String> isId =
        value -> isName.test(Strings.CS.removeEnd(value, ".0")) || isName.test(value);
    List<String> small = some().stream().filter(isSmall).toList();
    boolean numbersCount =
        2 * small.stream().filter(isId).count() > small.size()
            && some().stream().noneMatch(value -> value.matches("\\d*\\.\\d*[1-9]\\d*"));
    return some().stream()
        .filter(
            value -> isSmall.test(value) ? numbersCount && isId.test(value) : isName.test(value))
        .findFirst();
  }
}
