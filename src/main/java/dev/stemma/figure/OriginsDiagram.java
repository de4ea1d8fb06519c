package dev.stemma.figure;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.stemma.browse.RecordSource;
import dev.stemma.model.Bearing;
import dev.stemma.model.Ref;
import dev.stemma.support.SharedOrigins;
import dev.stemma.support.SupportGraph;
import dev.stemma.support.SupportRoutes;
import dev.stemma.util.English;
import dev.stemma.util.UserText;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The condensed figure: a conclusion, its members, and the sources that they come to. */
final class OriginsDiagram {
  static final double BAND = 0.35;

  private final SupportRoutes routes;
  private final SupportGraph graph;
  private final DiagramBuilder diagram;
  private final Card focus;
  private final List<Card> sources = new ArrayList<>();

  static DiagramBuilder of(RecordSource source, Ref focus, SupportRoutes routes) {
    return new OriginsDiagram(source, focus, routes).build();
  }

  private OriginsDiagram(RecordSource source, Ref record, SupportRoutes routes) {
    this.routes = routes;

    graph = source.graph();
    diagram =
        new DiagramBuilder(
            source.describe(
                Stream.of(
                        Stream.of(record),
                        routes.rows().stream()
                            .filter(row -> row.members().size() == 1)
                            .map(row -> row.members().get(0).unlabelled()),
                        routes.sources().stream()
                            .flatMap(
                                each ->
                                    Stream.concat(
                                        Stream.of(each.records().get(0)),
                                        Stream.ofNullable(each.origin()))))
                    .flatMap(some -> some)
                    .distinct()
                    .toList()));
    focus = diagram.addCardOf(record);
    focus.roles.add(Card.Role.FOCUS);
  }

  private DiagramBuilder build() {
    List<Card> members = routes.rows().stream().map(this::addRow).toList();
    routes.sources().forEach(this::addSource);
    IntStream.range(0, members.size()).forEach(i -> addBands(routes.rows().get(i), members.get(i)));
    diagram.note("Condensed from " + English.count(routes.behind() + 1L, "record") + ".");
    if (routes.rows().stream().anyMatch(row -> row.toSources().size() > 1)) {
      diagram.note(
          "A record may draw on several origins. The number of lines is the fewest origins that"
              + " touch all the records.");
    }
    if (routes.unlistedGroups() > 0) {
      diagram.note(
          "Not drawn: the shared origins of "
              + English.count(routes.unlistedGroups(), "more group")
              + ".");
    }
    if (routes.aside() > 0) {
      diagram.note("Not drawn: " + English.count(routes.aside(), "record") + " on neither side.");
    }
    return diagram;
  }

  private Card addRow(SupportRoutes.Row row) {
    Ref first = row.members().get(0);
    Card card;
    if (row.members().size() == 1) {
      card = diagram.addCardOf(first);
      Optional.ofNullable(first.label()).ifPresent(entry -> card.details.add("as " + entry));
    } else {
      card =
          diagram.add(
              new Card(
                  "like:" + row.side().bearing() + ":" + first.label() + ":" + first.typed(),
                  null,
                  English.count(row.members().size(), "record")
                      + (row.alike() ? "" : ", which go different ways")));
      card.roles.add(Card.Role.FOLD);
      card.standsFor = row.members().stream().map(Ref::unlabelled).toList();
      card.title = "such as " + UserText.named(nameOf(first));
    }
    card.column = 1;
    card.under = headingOf(row.side());
    Arrow arrow =
        diagram.link(
            focus,
            card,
            row.side().bearing() == Bearing.CONTRADICTS
                ? Arrow.Stroke.AGAINST
                : Arrow.Stroke.PLAIN);
    Optional.ofNullable(DiagramBuilder.BEARINGS.get(String.valueOf(row.side().bearing())))
        .ifPresent(arrow.words::add);
    Set<Ref> members = row.members().stream().map(Ref::unlabelled).collect(toSet());
    graph.addedLinks().stream()
        .filter(edge -> members.contains(graph.ref(edge.to())) && isHolder(edge.from()))
        .forEach(edge -> arrow.addedBy.add(requireNonNull(edge.added()).by()));
    return card;
  }

  private boolean isHolder(int node) {
    int record = graph.numberOf(requireNonNull(focus.record()));
    return node == record || graph.evaluationsOf(record).anyMatch(evaluation -> evaluation == node);
  }

  /** It says what the rows under it come to. */
  private static String headingOf(SharedOrigins side) {
    String count =
        (side.bearing() == null
                ? "Concerned: "
                : side.bearing() == Bearing.SUPPORTS ? "Supported by " : "Contradicted by ")
            + English.number(side.members());
    return side.groups().isEmpty()
        ? count
        : count + ": at most " + English.count(side.atMost(), "line");
  }

  private void addSource(SupportRoutes.Source end) {
    Card card = inLastColumn(diagram.addCardOf(end.records().get(0)));
    sources.add(card);
    if (end.members() > 1) {
      card.originOf = diagram.addGroup("");
      card.details.add(
          English.number(end.members())
              + " draw on it"
              + (end.against() == 0
                  ? ""
                  : ", " + English.number(end.against()) + " of them against"));
    } else if (end.members() == 0) {
      card.details.add("shared by records on neither side");
    }
    if (end.isSole()) {
      card.roles.add(Card.Role.CUT);
    }
    if (end.inLoop() > 0) {
      card.details.add("in a loop of " + English.count(end.inLoop(), "record"));
    }
    if (end.records().size() > 1) {
      card.details.add(
          "decided to be one with "
              + English.some(
                  end.records().stream().skip(1).map(this::nameOf).map(UserText::named).toList(),
                  1));
    }
    Optional.ofNullable(end.meeting())
        .ifPresent(meeting -> card.details.add("by way of " + UserText.named(nameOf(meeting))));
    Optional.ofNullable(end.origin())
        .ifPresent(
            origin -> {
              card.roles.add(Card.Role.SOURCE);
              if (routes.sources().stream().anyMatch(other -> other.records().contains(origin))) {
                card.details.add("its origins include " + UserText.named(nameOf(origin)));
                return;
              }
              Card beyond = inLastColumn(diagram.addCardOf(origin));
              beyond.details.add("one of its origins");
              diagram.link(card, beyond, Arrow.Stroke.FOLDED);
            });
  }

  private Card inLastColumn(Card card) {
    card.column = 2;
    card.under = "Traced back to";
    return card;
  }

  private void addBands(SupportRoutes.Row row, Card card) {
    row.toSources()
        .forEach(
            (position, route) -> {
              Card end = sources.get(position);
              Arrow band = band(row, card, end, route);
              band.group = end.originOf;
              Optional.ofNullable(end.originOf).ifPresent(card.memberOf::add);
            });
    SupportRoutes.Route toOthers = row.toOthers();
    if (row.otherOrigins() == 0) {
      return;
    }
    if (!row.toSources().isEmpty()) {
      card.details.add(
          (row.members().size() == 1 ? "also has " : "together also ")
              + English.count(row.otherOrigins(), "other origin"));
    } else if (toOthers == null) {
      card.details.add(
          row.members().size() == 1 ? "no source is recorded" : "none has a recorded source");
    } else {
      Card others =
          inLastColumn(
              diagram.add(
                  new Card(
                      "others:" + card.id(),
                      null,
                      English.count(
                          row.otherOrigins(),
                          routes.sources().isEmpty() ? "origin" : "other origin"))));
      others.roles.add(Card.Role.FOLD);
      others.standsFor = row.members().stream().map(Ref::unlabelled).toList();
      band(row, card, others, toOthers);
    }
  }

  @CanIgnoreReturnValue
  private Arrow band(SupportRoutes.Row row, Card from, Card to, SupportRoutes.Route route) {
    Arrow band = diagram.link(from, to, Arrow.Stroke.PLAIN);
    band.weight = BAND;
    band.pathsOf = row.members().stream().map(Ref::unlabelled).toList();
    band.addedBy.addAll(route.addedBy());
    // In grey, a band that crosses others is told by its letter.
    boolean needsLetter = routes.sources().stream().filter(each -> each.members() > 1).count() > 1;
    band.words.add(
        (needsLetter && to.originOf != null ? to.originOf.letter() + ": " : "")
            + (route.members() < row.members().size()
                ? English.number(route.members()) + " of them, "
                : "")
            + inWords(route, Objects.equals(from.record(), to.record())));
    return band;
  }

  private static String inWords(SupportRoutes.Route route, boolean toItself) {
    int steps = route.steps();
    if (steps == 0) {
      return toItself ? "is itself" : route.members() == 1 ? "is part of" : "are part of";
    }
    // With more records on them than the shortest has, some may be longer.
    String length =
        route.between() < steps ? English.count(steps, "step") : English.number(steps) + "+ steps";
    return route.between() == 0
        ? length
        : length + ", via " + English.count(route.between(), "record");
  }

  /** As its card would call it. */
  private String nameOf(Ref record) {
    return graph.headingOf(record);
  }
}
