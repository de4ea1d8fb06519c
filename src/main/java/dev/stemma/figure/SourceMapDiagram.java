package dev.stemma.figure;

import dev.stemma.browse.DrawnRecord;
import dev.stemma.model.Ref;
import dev.stemma.support.SnapshotAnalysis;
import dev.stemma.util.English;
import dev.stemma.util.UserText;
import dev.stemma.whatif.Exposure;
import dev.stemma.whatif.Headline;
import dev.stemma.whatif.RetractionEffects;
import dev.stemma.whatif.SourceMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A whole snapshot in a few cards: the sources that matter most, and the conclusions by which of
 * them they draw on.
 */
final class SourceMapDiagram {
  /** Smaller groups are merged into one. */
  private static final int GROUPS_DRAWN = 6;

  private final SourceMap map;
  private final DiagramBuilder diagram;
  private final int drawnConclusions;

  private SourceMapDiagram(SourceMap map, DiagramBuilder diagram) {
    this.map = map;
    this.diagram = diagram;
    drawnConclusions =
        map.groups().stream()
            .filter(group -> !group.sources().isEmpty())
            .mapToInt(SourceMap.Group::conclusions)
            .sum();
  }

  /** {@code describe} reads what cards show of records. */
  static Diagram of(SnapshotAnalysis analysis, Function<List<Ref>, List<DrawnRecord>> describe) {
    SourceMap map = SourceMap.of(analysis);
    List<SourceMap.Group> drawing =
        map.groups().stream().filter(group -> !group.sources().isEmpty()).toList();
    int own = drawing.size() <= GROUPS_DRAWN + 1 ? drawing.size() : GROUPS_DRAWN;
    List<SourceMap.Group> apart = drawing.subList(0, own);
    List<Ref> records =
        Stream.concat(
                map.sources().stream().map(source -> source.record().ref()),
                apart.stream()
                    .filter(group -> group.conclusions() == 1)
                    .map(SourceMap.Group::first))
            .distinct()
            .toList();
    var building =
        new SourceMapDiagram(map, new DiagramBuilder(describe.apply(records), List.of()));
    building.addSources();
    apart.forEach(group -> building.addGroup(group, analysis));
    building.addMerged(drawing.subList(own, drawing.size()));
    building.addNotes();
    new RetractionMarks(Optional.of(RetractionEffects.in(analysis))).addTo(building.diagram, true);
    return building.diagram.build(
        FigureView.SUPPORT,
        false,
        (Headline.of(analysis).sentence() + " " + Headline.of(analysis).retractions()).strip());
  }

  private void addSources() {
    for (Exposure source : map.sources()) {
      Card card = diagram.card(source.record().ref()).orElseThrow();
      card.roles.add(Card.Role.SOURCE);
      if (source.byClaim().falls() > 0) {
        card.details.add(
            (source.byClaim().exact() ? "" : "at least ")
                + English.number(source.byClaim().falls())
                + " would fall with it");
      }
    }
  }

  private void addGroup(SourceMap.Group group, SnapshotAnalysis analysis) {
    Card card;
    if (group.conclusions() == 1) {
      card = diagram.card(group.first()).orElseThrow();
    } else {
      card =
          diagram.add(
              new Card(
                  "like:" + group.first().typed(),
                  null,
                  English.count(group.conclusions(), "conclusion")));
      card.standsFor = group.sources();
      card.title = "such as " + UserText.named(analysis.graph().nameOf(group.first()));
    }
    group.sources().forEach(source -> link(card, source, group.conclusions()));
  }

  private void addMerged(List<SourceMap.Group> groups) {
    if (groups.isEmpty()) {
      return;
    }
    Card card =
        diagram.add(
            new Card(
                "smaller-groups",
                null,
                English.count(
                    groups.stream().mapToInt(SourceMap.Group::conclusions).sum(),
                    "more conclusion")));
    card.title = "in " + English.count(groups.size(), "smaller group");
    Map<Ref, Integer> drawingOn = new TreeMap<>();
    groups.forEach(
        group ->
            group
                .sources()
                .forEach(source -> drawingOn.merge(source, group.conclusions(), Integer::sum)));
    card.standsFor = List.copyOf(drawingOn.keySet());
    drawingOn.forEach((source, count) -> link(card, source, count));
  }

  private void link(Card conclusions, Ref source, int count) {
    Arrow arrow = diagram.link(conclusions, diagram.card(source).orElseThrow(), Arrow.Stroke.PLAIN);
    arrow.words.add(count == 1 ? "draws on" : English.number(count) + " draw on");
    arrow.weight = (count - 1.0) / drawnConclusions;
  }

  private void addNotes() {
    diagram.note(
        "Drawn: the %s at the top of the ranking. Supported conclusions are grouped by which of them they draw on, directly or through other records, whatever else they draw on."
            .formatted(English.count(map.sources().size(), "source")));
    map.groups().stream()
        .filter(group -> group.sources().isEmpty())
        .forEach(
            group ->
                diagram.note(
                    "Not drawn: "
                        + English.count(group.conclusions(), "conclusion")
                        + " resting on other sources only."));
  }
}
