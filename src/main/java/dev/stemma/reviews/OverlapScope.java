package dev.stemma.reviews;

import static java.util.stream.Collectors.toSet;

import dev.stemma.model.Bearing;
import dev.stemma.model.Ref;
import dev.stemma.model.Tags;
import dev.stemma.util.English;
import dev.stemma.util.Enums;
import dev.stemma.util.UserText;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.commons.collections4.ListUtils;
import org.jspecify.annotations.Nullable;

/**
 * Which overlap of a record is asked for. An empty list leaves nothing out.
 *
 * @param members the ids of the members to compare
 * @param items the ids of what they include, or of what lies behind that
 * @param tags as "outcome: sleep". Each narrows the members that have it, or else what they include
 */
public record OverlapScope(
    @Nullable Bearing bearing,
    Unit unit,
    List<String> members,
    List<String> items,
    List<String> tags,
    Order order) {
  public static final OverlapScope WHOLE =
      new OverlapScope(null, Unit.STUDIES, List.of(), List.of(), List.of(), Order.NAME);

  /** What is counted. */
  public enum Unit {
    /** The origins, at the ends of all links. */
    STUDIES,
    /** What each member includes directly. */
    PAPERS;

    @Override
    public String toString() {
      return Enums.option(this);
    }
  }

  /** Of the members, in every table and figure. */
  public enum Order {
    NAME,
    /** The oldest first, and those without a date last. */
    YEAR,
    /** Those that include most first. */
    SIZE;

    @Override
    public String toString() {
      return Enums.option(this);
    }
  }

  public OverlapScope ofAllOutcomes() {
    return where(tags.stream().filter(each -> !Tags.isOutcome(Tags.parse(each))).toList());
  }

  /** With this outcome in place of any others. */
  OverlapScope having(String outcome) {
    return where(ListUtils.union(ofAllOutcomes().tags(), List.of(outcome)));
  }

  private OverlapScope where(List<String> others) {
    return new OverlapScope(bearing, unit, members, items, others, order);
  }

  public OverlapScope counting(Unit other) {
    return new OverlapScope(bearing, other, members, items, tags, order);
  }

  /** Without its choice of members, if that is all of these. */
  public OverlapScope among(List<Ref> all) {
    return Set.copyOf(members).equals(all.stream().map(Ref::id).collect(toSet()))
        ? new OverlapScope(bearing, unit, List.of(), items, tags, order)
        : this;
  }

  /** How it was narrowed, as a sentence; else empty. {@code names} may hide what users wrote. */
  public String inWords(UnaryOperator<String> names) {
    var parts = new StringJoiner("; ", "The analysis is limited to ", ".").setEmptyValue("");
    tags.forEach(tag -> parts.add(UserText.named(names.apply(tag))));
    Stream.of(members, items)
        .filter(ids -> !ids.isEmpty())
        .forEach(ids -> parts.add(English.some(ids.stream().map(names).toList(), 10)));
    return parts.toString();
  }
}
