package dev.stemma.support;

import static java.util.stream.Collectors.joining;

import dev.stemma.model.Bearing;
import dev.stemma.model.Ref;
import dev.stemma.topology.OriginGroups;
import dev.stemma.util.English;
import dev.stemma.util.Page;
import dev.stemma.util.PageRequest;
import dev.stemma.util.UserText;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.StringJoiner;
import java.util.function.Function;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;
import org.apache.commons.text.WordUtils;
import org.jspecify.annotations.Nullable;

/**
 * Says what some members' {@link SeparateLines} come to, for findings, pages and reports alike. It
 * never speaks of independence: only sharing can be recorded.
 *
 * @param names what to call each record
 * @param titles what its own text says of an origin whose name is only an id; else empty
 */
public record Sentences(Function<Ref, String> names, Function<Ref, String> titles) {
  /** What a page calls the record that it is about. */
  static final String THIS = "this";

  static final int GROUPS_NAMED = 3;
  private static final int TITLE_LENGTH = 45;

  /** What the members are, and what they do: "record", "support". */
  public record Role(String noun, String verb) {
    public static final Role EVALUATIONS = new Role("evaluation", "weigh");

    public static Role of(@Nullable Bearing side) {
      return new Role(
          "record",
          side == Bearing.SUPPORTS
              ? "support"
              : side == Bearing.CONTRADICTS ? "contradict" : "concern");
    }
  }

  /** In the words of the records themselves. */
  public static Sentences of(SupportGraph graph) {
    return new Sentences(
        graph::nameOf,
        ref -> {
          SupportGraph.Node record = graph.node(ref);
          return UserText.caption(record.name()).equals(UserText.caption(record.title()))
              ? ""
              : record.title();
        });
  }

  String about(String subject, Role role, SeparateLines recorded, SeparateLines decided) {
    List<Members.Member> members = recorded.members();
    if (members.isEmpty()) {
      return "No %s %ss %s.".formatted(role.noun(), role.verb(), subject);
    }
    var text = new StringJoiner(" ");
    text.add(
        members.size() == 1
            ? "Only %s %ss %s.".formatted(quoted(members.get(0).ref()), role.verb(), subject)
            : "%s %s %s."
                .formatted(English.count(members.size(), role.noun()), role.verb(), subject));
    if (decided.saysTheSameAs(recorded)) {
      finding(decided).ifPresent(clause -> text.add(StringUtils.capitalize(clause) + "."));
    } else {
      boolean isEdited = recorded.origins().originGraph().graph().edits().changeTheGraph();
      finding(decided)
          .ifPresent(clause -> text.add("With the same-origin decisions, " + clause + "."));
      finding(recorded)
          .ifPresent(
              clause -> text.add((isEdited ? "Without them, " : "As recorded, ") + clause + "."));
    }
    if (!recorded.isExact() || !decided.isExact()) {
      text.add("The search for the lowest count ended at its limit, so it may be lower still.");
    }
    return text.toString();
  }

  /** By what the records say, where their names are only ids. */
  static Sentences inOwnWords(SupportGraph graph) {
    return new Sentences(ref -> Strings.CS.removeEnd(graph.headingOf(ref), "."), ref -> "");
  }

  /** What some supporting members come to, for a reader who knows none of Stemma's terms. */
  String inShort(SeparateLines lines) {
    int count = lines.members().size();
    OriginGraph originGraph = lines.origins().originGraph();
    if (count == 0) {
      return "No record supports it.";
    }
    OptionalInt sole = lines.soleSource();
    if (count == 1) {
      Members.Member only = lines.members().get(0);
      return sole.orElseThrow() == originGraph.unitOf(only.node())
          ? "Its only support is %s.".formatted(quoted(only.ref()))
          : "Its only support is one record, which goes back to %s."
              .formatted(name(originGraph, sole.getAsInt()));
    }
    String all = count == 2 ? "Both" : "All " + English.number(count);
    if (sole.isPresent()) {
      if (originGraph.isLoop(sole.getAsInt())) {
        return "%s supporting records go back to a circle of records that rest on each other, such as %s."
            .formatted(all, quoted(originGraph.first(sole.getAsInt()).ref()));
      }
      return "%s supporting records go back to %s alone."
          .formatted(all, name(originGraph, sole.getAsInt()));
    }
    if (lines.groups().isEmpty()) {
      return "No shared source is recorded among its %s."
          .formatted(English.count(count, "supporting record"));
    }
    OriginGroups.Group largest = lines.groups().get(0);
    String source = name(originGraph, lines.originOf(largest));
    return largest.size() == count
        ? "%s supporting records share %s, so they count as one, though they have other sources too."
            .formatted(all, source)
        : "It has %s, but %s share %s%s, so they count as %s at most."
            .formatted(
                English.count(count, "supporting record"),
                English.number(largest.size()),
                source,
                lines.groups().size() > 1 ? " and some share other sources" : "",
                English.number(lines.atMost()));
  }

  /** Empty for a single member that is its own source. */
  private Optional<String> finding(SeparateLines lines) {
    int count = lines.members().size();
    OptionalInt sole = lines.soleSource();
    OriginGraph originGraph = lines.origins().originGraph();
    if (count == 1) {
      int source = sole.orElseThrow();
      return source == originGraph.unitOf(lines.members().get(0).node())
              && !originGraph.isLoop(source)
          ? Optional.empty()
          : Optional.of("it rests on " + name(originGraph, source) + " alone");
    }
    if (lines.groups().isEmpty()) {
      return Optional.of("no shared source is recorded among them");
    }
    if (lines.atMost() > 1) {
      return Optional.of(
          "they count as at most %s: %s"
              .formatted(English.count(lines.atMost(), "separate line"), largestGroups(lines)));
    }
    String all = count == 2 ? "both" : "all " + English.number(count);
    OriginGroups.Group group = lines.groups().get(0);
    if (sole.isEmpty()) {
      return Optional.of(
          "%s draw on %s, so they count as at most 1 line, though they would not all fall with it"
              .formatted(all, originOf(lines, group)));
    }
    int source = sole.getAsInt();
    return Optional.of(
        "%s rest on %s alone%s, %sso they count as at most 1 line"
            .formatted(
                all,
                name(originGraph, source),
                wayTo(source, lines, group),
                originGraph.isOrigin(source)
                    ? ""
                    : "whose origins include " + name(originGraph, lines.originOf(group)) + ", "));
  }

  private String largestGroups(SeparateLines lines) {
    List<String> parts = new ArrayList<>();
    for (OriginGroups.Group group :
        Page.of(lines.groups(), PageRequest.first(GROUPS_NAMED)).items()) {
      parts.add(
          English.number(group.size())
              + (parts.isEmpty() ? " draw on " : " on ")
              + originOf(lines, group));
    }
    int more = lines.groups().size() - parts.size();
    if (more > 0) {
      parts.add(English.count(more, "more group") + " on other origins");
    }
    String last = parts.remove(parts.size() - 1);
    return parts.isEmpty() ? last : String.join(", ", parts) + " and " + last;
  }

  private String originOf(SeparateLines lines, OriginGroups.Group group) {
    int origin = lines.originOf(group);
    return name(lines.origins().originGraph(), origin) + wayTo(origin, lines, group);
  }

  /** Three copies of one note are better told by the note than by the notebook that it names. */
  private String wayTo(int unit, SeparateLines lines, OriginGroups.Group group) {
    return lines.meetingOf(group).stream()
        .filter(meeting -> meeting != unit)
        .mapToObj(meeting -> " by way of " + name(lines.origins().originGraph(), meeting))
        .collect(joining());
  }

  private String name(OriginGraph originGraph, int unit) {
    List<Ref> records = originGraph.refsOf(unit);
    String name = records.stream().map(this::quoted).collect(joining(" = "));
    if (originGraph.isLoop(unit)) {
      return "a loop through " + name;
    }
    String title =
        records.size() > 1
            ? ""
            : Strings.CS.removeEnd(StringUtils.normalizeSpace(titles.apply(records.get(0))), ".");
    return title.isEmpty() ? name : name + " (" + shortened(title) + ")";
  }

  /** At the end of a word, if one comes soon. */
  private static String shortened(String title) {
    return UserText.abbreviate(
        WordUtils.abbreviate(title, TITLE_LENGTH, -1, "…"), 2 * TITLE_LENGTH);
  }

  public String quoted(Ref record) {
    return UserText.named(names.apply(record));
  }
}
