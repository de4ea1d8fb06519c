package dev.stemma.figure;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toCollection;

import dev.stemma.browse.Direction;
import dev.stemma.browse.DrawnRecord;
import dev.stemma.browse.FoldedGraph;
import dev.stemma.browse.Neighbour;
import dev.stemma.browse.Subgraph;
import dev.stemma.model.Bearing;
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

/** Turns records, links and folds into cards and arrows, and lets marks be put on them. */
final class DiagramBuilder {
  /** Of an id that is no name for people, such as a pasted page. */
  private static final int LONGEST_NAME = 300;

  /** An arrow leads from a conclusion to what it assesses. */
  private static final Map<String, String> BEARINGS =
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

  DiagramBuilder(List<DrawnRecord> drawn, List<Subgraph.Edge> edges) {
    boolean severalSubjects =
        drawn.stream()
                .flatMap(record -> Stream.ofNullable(record.summary().subject()))
                .distinct()
                .count()
            > 1;
    for (DrawnRecord record : drawn) {
      records.put(record.ref(), record);
      add(cardOf(record, severalSubjects));
    }
    edges.forEach(this::add);
  }

  private Card cardOf(DrawnRecord record, boolean withSubject) {
    RecordSummary summary = record.summary();
    // A name that is the start of the title gives way to it.
    boolean isTitle = UserText.caption(summary.title()).equals(UserText.caption(record.name()));
    String name =
        UserText.abbreviate(
            isTitle && summary.title().length() > record.name().length()
                ? summary.title()
                : record.name(),
            LONGEST_NAME);
    var card = new Card(record.ref().typed(), record.ref(), name);
    card.title = isTitle ? "" : summary.title();
    card.sign = record.kind().style();

    card.details.add(
        (summary.missing() ? "missing " : "")
            + English.spaced(summary.kind())
            + (summary.addedBy() == null ? "" : " by " + summary.addedBy())
            + (record.date() == null ? "" : " " + record.date()));
    if (withSubject && summary.subject() != null) {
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

  void add(FoldedGraph.Fold fold, List<Neighbour> contents) {
    List<String> kinds =
        contents.stream().map(each -> each.record().kind()).distinct().limit(2).toList();
    long withFindings = contents.stream().filter(Neighbour::hasFindings).count();
    String name =
        English.count(
                contents.size(),
                "more " + (kinds.size() == 1 ? English.spaced(kinds.get(0)) + " " : "") + "record")
            + (withFindings == 0 ? "" : ", " + English.number(withFindings) + " with findings");
    Card card = addFold(fold, name);
    card.folded = new Card.Folded(fold, contents);
    if (fold.end() != null) {
      card.details.add("over " + English.count(fold.count(), "step"));
    }
  }

  /** Has each fold say how many of its records pass a test, if any do. */
  void countInFolds(Predicate<Ref> test, String words) {
    for (Card card : cards.values()) {
      long count =
          card.folded == null
              ? 0
              : card.folded.contents().stream().map(Neighbour::record).filter(test).count();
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
    card(record).ifPresent(card -> card.roles.add(role));
  }

  Diagram.Group addGroup(String meaning) {
    var group = new Diagram.Group(groups.size(), meaning);
    groups.add(group);
    return group;
  }

  void note(String note) {
    notes.add(note);
  }

  Diagram build(String... caption) {
    return new Diagram(
        List.copyOf(cards.values()), List.copyOf(arrows.values()), groups, List.of(caption), notes);
  }
}
