package dev.stemma.figure;

import static java.util.stream.Collectors.joining;

import dev.stemma.model.Bearing;
import dev.stemma.model.Ref;
import dev.stemma.support.GroupPaths;
import dev.stemma.support.RecordAnalysis;
import dev.stemma.support.SharedOrigins;
import dev.stemma.util.TextUtils;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Shows a record's shared origins in its drawing: the largest groups, each with its paths, and the
 * cut.
 */
final class OriginMarks {
  /** Members of all groups together whose paths are always drawn. */
  private static final int MEMBERS_PINNED = 12;

  /** Of a longer path, only the ends and the meeting are always drawn. */
  private static final int LONGEST_PINNED = 7;

  private static final int LARGEST_CUT_PINNED = 5;

  private final List<GroupPaths> groups;
  private final long unmarked;
  private final SharedOrigins.Cut cut;

  /** Support comes first, then contradiction, then a claim's evaluations. */
  OriginMarks(RecordAnalysis.Sections sections) {
    List<RecordAnalysis.Explained> all =
        Stream.concat(sections.sides().stream(), Stream.ofNullable(sections.evaluations()))
            .toList();
    Set<List<GroupPaths.Origin>> origins = new HashSet<>();
    List<GroupPaths> distinct =
        all.stream()
            .flatMap(side -> side.groups().stream())
            .filter(group -> origins.add(group.origin()))
            .toList();
    groups = distinct.stream().limit(Ink.GROUPS.size()).toList();
    unmarked =
        distinct.size()
            - groups.size()
            + all.stream()
                .mapToLong(side -> side.why().total() - side.groups().size())
                .max()
                .orElse(0);
    cut =
        sections.sides().stream()
            .limit(1)
            .filter(
                side -> !side.groups().isEmpty() && side.shared().bearing() != Bearing.CONTRADICTS)
            .map(side -> side.shared().currentCut())
            .findFirst()
            .orElse(new SharedOrigins.Cut(0, List.of()));
  }

  /**
   * The records that must be drawn for the groups to be seen, wherever else the drawing is folded.
   */
  List<Ref> pinned() {
    Set<Ref> pinned = new LinkedHashSet<>();
    for (GroupPaths group : groups) {
      group.paths().stream()
          .limit(Math.max(2, MEMBERS_PINNED / groups.size()))
          .flatMap(
              trail ->
                  trail.length() <= LONGEST_PINNED
                      ? trail.whole().stream()
                      : Stream.of(
                          trail.member(), group.meetsAt(), trail.whole().get(trail.length() - 1)))
          .flatMap(step -> group.sameAs().apply(step).stream())
          .forEach(pinned::add);
    }
    if (cut.size() <= LARGEST_CUT_PINNED) {
      pinned.addAll(cut.records());
    }
    return List.copyOf(pinned);
  }

  /** {@code holders} put the members forward: the record itself, or a claim's evaluations. */
  void addTo(DiagramBuilder diagram, List<Ref> holders) {
    for (GroupPaths paths : groups) {
      List<Card> origins =
          paths.origin().stream().flatMap(origin -> diagram.card(origin.ref()).stream()).toList();
      List<Ref> members = paths.group().members();
      long drawn = members.stream().filter(member -> diagram.card(member).isPresent()).count();
      Diagram.Group group =
          diagram.addGroup(
              "%s draw on %s%s%s"
                  .formatted(
                      TextUtils.count(members.size(), "record"),
                      paths.group().loops().contains(paths.origin().get(0).ref())
                          ? "a loop through "
                          : "",
                      origins.stream()
                          .map(origin -> TextUtils.named(origin.name()))
                          .collect(joining(" = ")),
                      drawn < members.size() ? " (" + TextUtils.number(drawn) + " drawn)" : ""));
      origins.forEach(origin -> origin.originOf = group);
      List<Arrow> arrows = new ArrayList<>();
      for (Card member :
          members.stream().flatMap(each -> diagram.card(each).stream()).distinct().toList()) {
        member.memberOf.add(group);
        holders.stream()
            .flatMap(holder -> diagram.card(holder).stream())
            .forEach(holder -> diagram.arrow(holder, member).ifPresent(arrows::add));
      }
      paths.paths().stream()
          .filter(trail -> diagram.card(trail.member()).isPresent())
          .forEach(trail -> arrows.addAll(diagram.along(trail.whole(), paths.sameAs())));
      arrows.stream().filter(arrow -> arrow.group == null).forEach(arrow -> arrow.group = group);
    }
    if (unmarked > 0) {
      diagram.note(
          "Not marked: " + TextUtils.count(unmarked, "more group") + " with a shared origin.");
    }
    // A part of the cut would pass for the whole.
    if (cut.records().size() == cut.size() && diagram.records().containsAll(cut.records())) {
      cut.records().forEach(record -> diagram.mark(record, Card.Role.CUT));
    }
  }
}
