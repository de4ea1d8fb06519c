package dev.stemma.figure;

import static java.util.stream.Collectors.joining;

import dev.stemma.browse.Hidden;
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

  /** What it leads with: its name, unless that is a mere id. */
  String heading;

  String title = "";

  /** In a drawing of three columns: which it stands in, and under what words. */
  int column;

  String under = "";

  /** The records to which a click on it leads, if it has none of its own. */
  List<Ref> standsFor = List.of();

  @Nullable NodeStyle sign;
  Diagram.@Nullable Group originOf;
  @Nullable Hidden folded;

  /** What the drawing marks on a card. */
  enum Role {
    FOCUS,
    MISSING,
    ADDED,
    FOLD,
    /** Words above a group of cards. */
    HEADING,
    SOURCE,
    CUT,
    ON_PATH,
    RETRACTED,
    DOUBTED,
    FALLS,
    WEAKENED
  }

  Card(String id, @Nullable Ref record, String name) {
    this.id = id;
    this.record = record;
    this.name = name;
    heading = name;
  }

  static Card heading(String words) {
    var card = new Card("", null, words);
    card.roles.add(Role.HEADING);
    return card;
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

  public List<Ref> standsFor() {
    return standsFor;
  }

  public @Nullable Hidden folded() {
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
    return Stream.of(Stream.of(heading, title), details.stream(), Stream.of(name), marks)
        .flatMap(each -> each)
        .filter(part -> !part.isEmpty())
        .distinct()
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
