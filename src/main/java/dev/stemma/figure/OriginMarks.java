package dev.stemma.figure;

import static java.util.stream.Collectors.joining;

import dev.stemma.model.Bearing;
import dev.stemma.model.Ref;
import dev.stemma.support.GroupPaths;
import dev.stemma.support.RecordAnalysis;
import dev.stemma.support.SharedOrigins;
import dev.stemma.util.English;
import dev.stemma.util.UserText;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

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

  /** An origin has one letter, even if it is shared on both sides. */
  private final Map<List<GroupPaths.Origin>, List<Sharing>> byOrigin = new LinkedHashMap<>();

  private final List<String> notes = new ArrayList<>();
  private final SharedOrigins.@Nullable Cut cut;

  /** {@code noun} is what the members are: "contradicting record". */
  private record Sharing(GroupPaths paths, String noun) {}

  /**
   * A claim's evaluations are marked only if its records share nothing, since they would carry the
   * same letters.
   */
  OriginMarks(RecordAnalysis.Sections sections) {
    for (RecordAnalysis.Explained side : sections.sides()) {
      Bearing bearing = side.shared().bearing();
      boolean needsNoSide =
          bearing == null || (bearing == Bearing.SUPPORTS && sections.sides().size() == 1);
      take(
          side,
          needsNoSide
              ? "record"
              : bearing == Bearing.SUPPORTS ? "supporting record" : "contradicting record");
    }
    if (byOrigin.isEmpty() && sections.evaluations() != null) {
      take(sections.evaluations(), "evaluation");
    }
    cut =
        sections.sides().stream()
            .limit(1)
            .filter(side -> !side.why().isEmpty() && side.shared().bearing() == Bearing.SUPPORTS)
            .map(side -> side.shared().cut())
            .findFirst()
            .orElse(null);
  }

  private void take(RecordAnalysis.Explained side, String noun) {
    long unmarked = side.paths().total();
    for (GroupPaths group : side.why()) {
      if (byOrigin.size() < Ink.GROUPS.size() || byOrigin.containsKey(group.origin())) {
        List<Sharing> known = byOrigin.computeIfAbsent(group.origin(), origin -> new ArrayList<>());
        if (known.stream()
            .noneMatch(each -> each.paths().group().members().equals(group.group().members()))) {
          known.add(new Sharing(group, noun));
        }
        unmarked--;
      }
    }
    if (unmarked > 0) {
      notes.add(
          "Not marked: %s of %ss with a shared origin."
              .formatted(English.count(unmarked, "more group"), noun));
    }
  }

  /**
   * The records that must be drawn for the groups to be seen, wherever else the drawing is folded.
   */
  List<Ref> pinned() {
    Set<Ref> pinned = new LinkedHashSet<>();
    List<GroupPaths> groups =
        byOrigin.values().stream().flatMap(List::stream).map(Sharing::paths).toList();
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
    if (cut != null && cut.size() <= LARGEST_CUT_PINNED) {
      pinned.addAll(cut.records());
    }
    return List.copyOf(pinned);
  }

  /** {@code holders} put the members forward: the record itself, or a claim's evaluations. */
  void addTo(DiagramBuilder diagram, List<Ref> holders) {
    byOrigin.forEach(
        (origin, sharings) -> {
          List<Card> cards =
              origin.stream().flatMap(each -> diagram.card(each.ref()).stream()).toList();
          Diagram.Group group =
              diagram.addGroup(
                  "%s draw on %s%s"
                      .formatted(
                          sharings.stream()
                              .map(
                                  each ->
                                      membersInWords(each, diagram)
                                          + (sharings.size() > 1 && each.noun().equals("record")
                                              ? " in all"
                                              : ""))
                              .collect(joining(", and ")),
                          sharings.get(0).paths().group().loops().contains(origin.get(0).ref())
                              ? "a loop through "
                              : "",
                          cards.stream()
                              .map(card -> UserText.named(card.name()))
                              .collect(joining(" = "))));
          cards.forEach(card -> card.originOf = group);
          sharings.forEach(each -> markPaths(diagram, each.paths(), group, holders));
        });
    notes.forEach(diagram::note);
    if (cut != null) {
      markCut(diagram, cut);
    }
  }

  private static String membersInWords(Sharing sharing, DiagramBuilder diagram) {
    List<Ref> members = sharing.paths().group().members();
    long drawn = members.stream().filter(member -> diagram.card(member).isPresent()).count();
    return English.count(members.size(), sharing.noun())
        + (drawn < members.size() ? " (" + English.number(drawn) + " drawn)" : "");
  }

  private static void markPaths(
      DiagramBuilder diagram, GroupPaths paths, Diagram.Group group, List<Ref> holders) {
    List<Arrow> arrows = new ArrayList<>();
    for (Card member :
        paths.group().members().stream().flatMap(each -> diagram.card(each).stream()).toList()) {
      if (!member.memberOf.contains(group)) {
        member.memberOf.add(group);
      }
      holders.stream()
          .flatMap(holder -> diagram.card(holder).stream())
          .forEach(holder -> diagram.arrow(holder, member).ifPresent(arrows::add));
    }
    paths.paths().stream()
        .filter(trail -> diagram.card(trail.member()).isPresent())
        .forEach(trail -> arrows.addAll(diagram.along(trail.whole(), paths.sameAs())));
    arrows.stream().filter(arrow -> arrow.group == null).forEach(arrow -> arrow.group = group);
  }

  /** A part of the cut would pass for the whole. */
  private static void markCut(DiagramBuilder diagram, SharedOrigins.Cut cut) {
    if (cut.records().size() >= cut.size() && diagram.records().containsAll(cut.records())) {
      cut.records().forEach(record -> diagram.mark(record, Card.Role.CUT));
    } else {
      diagram.note(
          "For no support to be left, "
              + English.count(cut.size(), "record")
              + " would have to be wrong. Some are not drawn, so none is marked.");
    }
  }
}
