package dev.stemma.audit;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toMap;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.stemma.decisions.Marks;
import dev.stemma.decisions.TriageTrail;
import dev.stemma.model.Ref;
import dev.stemma.model.Severity;
import dev.stemma.model.Triage;
import dev.stemma.util.English;
import dev.stemma.util.Page;
import dev.stemma.util.PageRequest;
import dev.stemma.util.SearchText;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.apache.commons.lang3.tuple.Pair;
import org.jspecify.annotations.Nullable;

/** The findings that a filter lets through, with the marks that they have now. */
public final class FindingQueue {
  private final List<FindingIndex.Entry> entries;
  private final Marks marks;
  private final FindingIndex index;

  /** Findings of one rule with one cause, or the rest of that rule's if {@code cause} is null. */
  public record Group(String rule, Severity severity, @Nullable Ref cause, long count, long open) {
    /** What to filter by to get just these. */
    @JsonProperty
    public String filter() {
      return cause == null ? FindingFilter.NO_CAUSE : cause.typed();
    }
  }

  /** How far triage has come. {@code lapsed} are among those that are not decided. */
  public record Progress(long total, long decided, long lapsed) {
    @Override
    public String toString() {
      return English.number(decided) + " of " + English.number(total) + " decided";
    }
  }

  /** The keys of the findings before and after one. */
  public record Neighbours(@Nullable String previous, @Nullable String next) {}

  /** {@code earlier} gives the keys of the snapshot before. */
  FindingQueue(
      FindingIndex index, FindingFilter filter, Marks marks, Supplier<Set<String>> earlier) {
    this.marks = marks;
    this.index = index;
    List<String> words = SearchText.foldedWords(requireNonNullElse(filter.text(), ""));
    FindingFilter.Age change = filter.change();
    Predicate<FindingIndex.Entry> ofAge = entry -> true;
    if (change == FindingFilter.Age.LAPSED) {
      ofAge = this::hasLapsed;
    } else if (change != null) {
      Set<String> known = earlier.get();
      ofAge = entry -> known.contains(entry.key()) == (change == FindingFilter.Age.KNOWN);
    }
    entries =
        index.entries().stream()
            .filter(ofAge)
            .filter(
                entry ->
                    allows(filter.rule(), entry.rule())
                        && allows(filter.severity(), entry.severity())
                        && allows(filter.subject(), entry.subject())
                        && (filter.triage() == null
                            || filter.triage() == marks.statusOf(entry.key()))
                        && (filter.cause() == null
                            || filter
                                .cause()
                                .equals(
                                    entry.cause() == null
                                        ? FindingFilter.NO_CAUSE
                                        : entry.cause().typed()))
                        && words.stream().allMatch(entry.text()::contains))
            .toList();
  }

  private static boolean allows(@Nullable Object wanted, @Nullable Object value) {
    return wanted == null || wanted.equals(value);
  }

  private boolean hasLapsed(FindingIndex.Entry entry) {
    return marks.lapsed(entry.key(), entry.slot()) != null;
  }

  private boolean isOpen(FindingIndex.Entry entry) {
    return marks.statusOf(entry.key()) == Triage.Status.OPEN;
  }

  Page<Integer> positions(PageRequest pageRequest) {
    return Page.of(entries, pageRequest).map(FindingIndex.Entry::position);
  }

  Marks marks() {
    return marks;
  }

  public Progress progress() {
    return progressOf(entries);
  }

  /** Of all the snapshot's findings, whatever the filter. */
  public Progress wholeProgress() {
    return progressOf(index.entries());
  }

  private Progress progressOf(List<FindingIndex.Entry> some) {
    return new Progress(
        some.size(),
        some.stream().filter(entry -> !isOpen(entry)).count(),
        some.stream().filter(this::hasLapsed).count());
  }

  /** The gravest first, and of those the largest. */
  public List<Group> groups() {
    return entries.stream()
        .collect(
            groupingBy(entry -> Pair.of(entry.rule(), entry.cause()), LinkedHashMap::new, toList()))
        .values()
        .stream()
        .map(
            group ->
                new Group(
                    group.get(0).rule(),
                    group.get(0).severity(),
                    group.get(0).cause(),
                    group.size(),
                    group.stream().filter(this::isOpen).count()))
        .sorted(Comparator.comparing(Group::severity).thenComparingLong(group -> -group.count()))
        .toList();
  }

  public List<TriageTrail.Target> all() {
    return entries.stream()
        .map(entry -> new TriageTrail.Target(entry.key(), entry.slot()))
        .toList();
  }

  /** Fails unless each key, or start of a key, is that of just one of these findings. */
  public List<TriageTrail.Target> named(List<String> keys) {
    NavigableMap<String, TriageTrail.Target> byKey =
        all().stream()
            .collect(
                toMap(
                    TriageTrail.Target::key, target -> target, (one, other) -> one, TreeMap::new));
    return keys.stream()
        .map(
            key -> {
              Collection<TriageTrail.Target> meant =
                  key.length() < Findings.SHORT_KEY
                      ? List.of()
                      : byKey.subMap(key, key + Character.MAX_VALUE).values();
              if (meant.size() != 1) {
                throw Findings.noSuchKey(key);
              }
              return meant.iterator().next();
            })
        .toList();
  }

  Neighbours around(int position) {
    return new Neighbours(
        entries.stream()
            .takeWhile(entry -> entry.position() < position)
            .reduce((one, next) -> next)
            .map(FindingIndex.Entry::key)
            .orElse(null),
        entries.stream()
            .filter(entry -> entry.position() > position)
            .findFirst()
            .map(FindingIndex.Entry::key)
            .orElse(null));
  }
}
