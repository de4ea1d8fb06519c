package dev.stemma.figure;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toCollection;

import dev.stemma.browse.Direction;
import dev.stemma.browse.DrawnRecord;
import dev.stemma.browse.FoldedGraph;
import dev.stemma.browse.Hidden;
import dev.stemma.browse.Neighbour;
import dev.stemma.browse.Subgraph;
import dev.stemma.model.Bearing;
import dev.stemma.model.Kind;
import dev.stemma.model.LinkType;
import dev.stemma.model.RecordSummary;
import dev.stemma.model.Ref;
import dev.stemma.util.English;
import dev.stemma.util.UserText;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.lang3.ObjectUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;

/** Turns records, links and folds into cards and arrows, and lets marks be put on them. */
final class DiagramBuilder {
  /** Of an id that is no name for people, such as a pasted page. */
  private static final int LONGEST_NAME = 300;

  /** It begins the id of a record's second card. */
  private static final String AGAIN = "again:";

  /** An arrow leads from a conclusion to what it assesses. */
  static final Map<String, String> BEARINGS =
      Map.of(
          Bearing.SUPPORTS.toString(),
          "supported by",
          Bearing.CONTRADICTS.toString(),
          "contradicted by");

  private final Map<Ref, DrawnRecord> records = new LinkedHashMap<>();
  private final Map<String, Card> cards = new LinkedHashMap<>();
  private final Map<List<Card>, Arrow> arrows = new LinkedHashMap<>();
  private final List<Diagram.Group> groups = new ArrayList<>();
  private final List<String> notes = new ArrayList<>();
  private final boolean severalSubjects;

  /** With no card as yet. */
  DiagramBuilder(List<DrawnRecord> known) {
    severalSubjects =
        known.stream()
                .flatMap(record -> Stream.ofNullable(record.summary().subject()))
                .distinct()
                .count()
            > 1;
    known.forEach(record -> records.put(record.ref(), record));
  }

  DiagramBuilder(List<DrawnRecord> drawn, List<Subgraph.Edge> edges) {
    this(drawn);
    records.keySet().forEach(this::addCardOf);
    edges.forEach(this::add);
  }

  private Card cardOf(String id, DrawnRecord record) {
    RecordSummary summary = record.summary();
    var card = new Card(id, record.ref(), UserText.abbreviate(record.name(), LONGEST_NAME));
    card.heading = UserText.abbreviate(record.heading(), LONGEST_NAME);
    // A card that leads with other words than its name has said all there is room for.
    card.title =
        record.heading().equals(record.name()) && !summary.title().equals(record.name())
            ? summary.title()
            : "";
    card.sign = record.kind().style();
    // Where one kind serves for conclusions and sources alike, its name says nothing.
    boolean isTelling =
        summary.missing()
            || summary.addedBy() != null
            || !record.kind().has(Kind.Trait.CONCLUSION_BY_LINKS);
    String kind =
        (summary.missing() ? "missing " : "")
            + English.spaced(summary.kind())
            + (summary.addedBy() == null ? "" : " by " + summary.addedBy())
            + (record.verdict() == null ? "" : ": " + English.spaced(record.verdict()));
    card.details.add(
        Stream.of(isTelling ? kind : "", Objects.toString(record.date(), ""))
            .filter(part -> !part.isEmpty())
            .collect(joining(", ")));
    if (severalSubjects && summary.subject() != null) {
      card.details.add("about " + summary.subject());
    }
    if (summary.addedBy() != null) {
      card.roles.add(Card.Role.ADDED);
    }
    if (summary.missing()) {
      card.roles.add(Card.Role.MISSING);
    }
    record.findings().forEach(found -> card.findings.add(found.severity()));
    return card;
  }

  /** A card for one of its records. It gets another id if that record has one already. */
  Card addCardOf(Ref record) {
    String id = record.typed();
    while (cards.containsKey(id)) {
      id = AGAIN + id;
    }
    return add(cardOf(id, requireNonNull(records.get(record.unlabelled()))));
  }

  private void add(Subgraph.Edge edge) {
    String bearing = Objects.toString(edge.properties().get(Bearing.PROPERTY), "");
    List<String> faults =
        edge.liesOnLoop()
            ? List.of("loop")
            : Stream.concat(
                    rulesBlaming(edge.from(), edge.to()), rulesBlaming(edge.to(), edge.from()))
                .toList();
    Arrow.Stroke stroke;
    if (!faults.isEmpty()) {
      stroke = Arrow.Stroke.FAULTY;
    } else if (bearing.equals(Bearing.CONTRADICTS.toString())) {
      stroke = Arrow.Stroke.AGAINST;
    } else {
      boolean carriesNothing =
          edge.type().has(LinkType.Trait.MAKERS)
              || !edge.type().has(LinkType.Trait.LINEAGE)
              || (!bearing.isEmpty() && !BEARINGS.containsKey(bearing));
      stroke = carriesNothing ? Arrow.Stroke.ASIDE : Arrow.Stroke.PLAIN;
    }
    // A claim rests on its evaluations, though the link is theirs.
    boolean turned = edge.type().has(LinkType.Trait.CLAIMS);
    Arrow arrow =
        link(
            card(turned ? edge.to() : edge.from()).orElseThrow(),
            card(turned ? edge.from() : edge.to()).orElseThrow(),
            stroke);

    String words;
    if (turned) {
      words = "evaluated by";
    } else if (!bearing.isEmpty()) {
      words = BEARINGS.getOrDefault(bearing, English.spaced(bearing));
    } else {
      words = edge.verb();
    }
    edge.addedBy().ifPresent(arrow.addedBy::add);
    arrow.words.add(words);
    arrow.types.put(edge.type(), words);
    if (edge.from().equals(edge.to())) {
      arrow.from().details.add(words + " itself");
    }
    faults.forEach(rule -> arrow.words.add("× " + rule.replace('-', ' ')));
  }

  private Stream<String> rulesBlaming(Ref holder, Ref other) {
    return requireNonNull(records.get(holder)).findings().stream()
        .filter(found -> found.blamed().contains(other))
        .map(DrawnRecord.Found::rule);
  }

  Card add(Card card) {
    cards.put(card.id(), card);
    return card;
  }

  /** The one arrow between two cards, which is added if there is none. */
  Arrow link(Card from, Card to, Arrow.Stroke stroke) {
    Arrow arrow = arrows.computeIfAbsent(List.of(from, to), ends -> new Arrow(from, to, stroke));
    arrow.stroke = ObjectUtils.max(arrow.stroke, stroke);
    return arrow;
  }

  void add(Hidden hidden, Set<Ref> holdersOfFindings) {
    List<String> kinds =
        hidden.records().stream().map(each -> each.record().kind()).distinct().limit(2).toList();
    long withFindings =
        holdersOfFindings.isEmpty()
            ? 0
            : hidden.records().stream()
                .map(Neighbour::record)
                .filter(holdersOfFindings::contains)
                .count();
    String noun =
        kinds.size() == 1
            ? Strings.CS.removeEnd(English.spaced(kinds.get(0)), " record") + " record"
            : "record";
    Card card =
        addFold(
            hidden.fold(),
            English.count(hidden.records().size(), "more " + noun)
                + (withFindings == 0
                    ? ""
                    : ", " + English.number(withFindings) + " with findings"));
    card.folded = hidden;
    if (hidden.depth() > 1) {
      card.details.add("over " + English.count(hidden.depth(), "step"));
    }
    Stream.concat(hidden.upFrom().stream(), hidden.downTo().stream())
        .forEach(above -> link(card(above).orElseThrow(), card, Arrow.Stroke.FOLDED));
    Stream.concat(hidden.downFrom().stream(), hidden.upTo().stream())
        .forEach(below -> link(card, card(below).orElseThrow(), Arrow.Stroke.FOLDED));
  }

  /** Has each fold say how many of its records pass a test, if any do. */
  void countInFolds(Predicate<Ref> test, String words) {
    for (Card card : cards.values()) {
      long count =
          (card.folded == null
                  ? card.standsFor.stream()
                      .filter(any -> card.is(Card.Role.FOLD) && card.column == 1)
                  : card.folded.records().stream().map(Neighbour::record))
              .filter(test)
              .count();
      if (count > 0) {
        card.details.add(English.number(count) + " " + words);
      }
    }
  }

  Card addFold(FoldedGraph.Fold fold, String name) {
    Card card = add(new Card(fold.direction() + ":" + fold.at().typed(), null, name));
    card.roles.add(Card.Role.FOLD);
    List<Card> stops =
        Stream.of(
                card(fold.at()),
                Optional.of(card),
                Optional.ofNullable(fold.end()).flatMap(this::card))
            .flatMap(Optional::stream)
            .collect(toCollection(ArrayList::new));
    if (fold.direction() == Direction.DOWN) {
      Collections.reverse(stops);
    }
    for (int i = 1; i < stops.size(); i++) {
      link(stops.get(i - 1), stops.get(i), Arrow.Stroke.FOLDED);
    }
    return card;
  }

  /**
   * The arrows along a path. Where it leaves the drawing and comes back, an arrow is added that
   * says how many records lie between.
   *
   * @param sameAs gives the records that a step stands for, itself among them
   */
  List<Arrow> along(List<Ref> path, Function<Ref, List<Ref>> sameAs) {
    List<Arrow> found = new ArrayList<>();
    List<Card> previous = List.of();
    int between = 0;
    for (Ref step : path) {
      List<Card> here = sameAs.apply(step).stream().flatMap(each -> card(each).stream()).toList();
      if (here.isEmpty()) {
        between++;
        continue;
      }
      for (Card same : here.subList(1, here.size())) {
        Arrow decided = link(same, here.get(0), Arrow.Stroke.SAME);
        decided.hasHead = !decided.types.isEmpty();
        decided.words.add("decided to be the same");
        found.add(decided);
      }
      if (!previous.isEmpty() && !previous.equals(here)) {
        found.addAll(
            between == 0
                ? arrowsJoining(previous, here)
                : across(previous.get(0), here.get(0), between));
      }
      previous = here;
      between = 0;
    }
    return found;
  }

  private List<Arrow> arrowsJoining(List<Card> some, List<Card> others) {
    return some.stream()
        .flatMap(
            one ->
                others.stream()
                    .flatMap(other -> arrow(one, other).or(() -> arrow(other, one)).stream()))
        .toList();
  }

  /** By way of a fold that has just these ends, if there is one. */
  private List<Arrow> across(Card from, Card to, int between) {
    for (Card fold : cards.values()) {
      if (fold.is(Card.Role.FOLD) && arrow(from, fold).isPresent() && arrow(fold, to).isPresent()) {
        return List.of(arrow(from, fold).get(), arrow(fold, to).get());
      }
    }
    Arrow arrow = link(from, to, Arrow.Stroke.FOLDED);
    arrow.words.add("by way of " + English.count(between, "record"));
    return List.of(arrow);
  }

  Optional<Arrow> arrow(Card from, Card to) {
    return Optional.ofNullable(arrows.get(List.of(from, to)));
  }

  Optional<Card> card(Ref record) {
    return records.containsKey(record.unlabelled())
        ? Optional.ofNullable(cards.get(record.typed()))
        : Optional.empty();
  }

  Set<Ref> records() {
    return records.keySet();
  }

  void mark(Ref record, Card.Role role) {
    for (Card card = cards.get(record.typed()); card != null; card = cards.get(AGAIN + card.id())) {
      card.roles.add(role);
    }
  }

  Diagram.Group addGroup(String meaning) {
    var group = new Diagram.Group(groups.size(), meaning);
    groups.add(group);
    return group;
  }

  void note(String note) {
    notes.add(note);
  }

  /**
   * A card also shows its id where the text beside it may use that, or where another card has the
   * same heading.
   */
  Diagram build(FigureView view, boolean withIds, String... caption) {
    Map<String, Long> uses =
        cards.values().stream()
            .filter(card -> !card.id().startsWith(AGAIN))
            .collect(groupingBy(card -> card.heading, counting()));
    String beside = String.join(" ", caption) + notes;
    for (Card card : cards.values()) {
      boolean isNamed =
          withIds
              || card.originOf != null
              || beside.contains(UserText.named(card.name()))
              || uses.getOrDefault(card.heading, 0L) > 1;
      if (isNamed && !card.heading.startsWith(StringUtils.stripEnd(card.name(), "…"))) {
        card.details.add(Math.min(1, card.details.size()), card.name());
      }
    }
    return new Diagram(
        List.copyOf(cards.values()),
        List.copyOf(arrows.values()),
        groups,
        List.of(caption),
        notes,
        view);
  }

  void noteIfFull() {
    if (records.size() >= FoldedGraph.MOST_RECORDS) {
      note(
          "A drawing holds "
              + English.count(FoldedGraph.MOST_RECORDS, "record")
              + ", so no more folds open.");
    }
  }
}
