package dev.stemma.figure;

import static java.util.stream.Collectors.joining;

import dev.stemma.browse.FoldedGraph;
import dev.stemma.browse.Neighbour;
import dev.stemma.model.NodeStyle;
import dev.stemma.model.Ref;
import dev.stemma.model.Severity;
import dev.stemma.util.English;
import dev.stemma.util.Enums;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A record, or several that are not drawn one by one. It is filled in while its diagram is built.
 */
public final class Card {
  private final String id;
  private final @Nullable Ref record;
  private final String name;
  final Set<Role> roles = EnumSet.noneOf(Role.class);
  final List<String> details = new ArrayList<>();
  final List<Diagram.Group> memberOf = new ArrayList<>();
  final List<Severity> findings = new ArrayList<>();
  String title = "";
  @Nullable NodeStyle sign;
  Diagram.@Nullable Group originOf;
  @Nullable Folded folded;

  /** What the drawing marks on a card. */
  enum Role {
    FOCUS,
    MISSING,
    ADDED,
    FOLD,
    SOURCE,
    CUT,
    ON_PATH,
    RETRACTED,
    DOUBTED,
    FALLS,
    WEAKENED
  }

  /** A fold, and the records that it holds. */
  public record Folded(FoldedGraph.Fold fold, List<Neighbour> contents) {}

  Card(String id, @Nullable Ref record, String name) {
    this.id = id;
    this.record = record;
    this.name = name;
  }

  /** For a record, {@code kind/id}. */
  public String id() {
    return id;
  }

  public @Nullable Ref record() {
    return record;
  }

  public String name() {
    return name;
  }

  public @Nullable Folded folded() {
    return folded;
  }

  boolean is(Role role) {
    return roles.contains(role);
  }

  /** All that it shows, marks included, for someone who cannot see it. */
  public String description() {
    Stream<String> marks =
        Stream.of(
                Stream.ofNullable(originOf).map(group -> "shared origin " + group.letter()),
                memberOf.stream().map(group -> "draws on origin " + group.letter()),
                Stream.of(
                        Role.MISSING,
                        Role.CUT,
                        Role.ON_PATH,
                        Role.RETRACTED,
                        Role.DOUBTED,
                        Role.FALLS,
                        Role.WEAKENED)
                    .filter(this::is)
                    .map(role -> English.spaced(Enums.word(role))),
                Stream.of(findingsInWords()))
            .flatMap(each -> each);
    return Stream.of(Stream.of(name, title), details.stream(), marks)
        .flatMap(each -> each)
        .filter(part -> !part.isEmpty())
        .collect(joining("; "));
  }

  /** Empty if it has none. */
  String findingsInWords() {
    if (findings.isEmpty()) {
      return "";
    }
    return English.count(
        findings.size(), Set.copyOf(findings).size() == 1 ? findings.get(0).toString() : "finding");
  }
}
