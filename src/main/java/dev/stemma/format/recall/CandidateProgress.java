package dev.stemma.format.recall;

import static java.util.stream.Collectors.toSet;

import dev.stemma.format.view.Cell;
import dev.stemma.format.view.Section;
import dev.stemma.format.view.Table;
import dev.stemma.util.English;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** How far each of an event's candidates came, from being retrieved to being cited. */
final class CandidateProgress {
  private final Event event;
  private final List<Step> steps;

  /** {@code source} is the field that tells of the step, which may be an explicit unknown. */
  private record Step(String name, Field source, Set<String> keys, String dropped) {}

  CandidateProgress(Event event) {
    this.event = event;
    Field ranking = event.get("ranking");
    List<Field> orders =
        ranking.items().stream().map(each -> each.get("ordered_candidate_keys")).toList();
    Field use = event.get("use");
    steps =
        List.of(
            new Step("Retrieved", event.get("candidates"), event.all(Part.CANDIDATE).keySet(), ""),
            new Step(
                "Ranked",
                orders.stream().filter(Field::isExplicitUnknown).findFirst().orElse(ranking),
                orders.stream().flatMap(order -> order.texts().stream()).collect(toSet()),
                "not ranked"),
            listed("Selected", "handoff.selected_keys", "not selected"),
            listed("Delivered", "handoff.representation_refs", "selected, but not delivered"),
            new Step("Included", use, event.candidatesOf(event::includes), "use unknown"),
            new Step(
                "Cited", use, event.candidatesOf(event::cites), "included; no citation recorded"));
  }

  private Step listed(String name, String path, String dropped) {
    return new Step(name, event.get(path), Set.copyOf(event.get(path).texts()), dropped);
  }

  Section section() {
    var section = new Section("From retrieved to cited");
    Map<List<String>, String> carried = carriedOn();
    // One that went on under another key has not dropped out, and is counted under that.
    Set<String> all =
        event.all(Part.CANDIDATE).entrySet().stream()
            .filter(
                each ->
                    furthest(each.getKey()) >= 2
                        || successor(each.getValue(), carried)
                            .filter(later -> !later.equals(each.getKey()))
                            .isEmpty())
            .map(Map.Entry::getKey)
            .collect(toSet());
    long unasserted =
        steps.get(3).keys().stream().filter(key -> all.contains(key) && furthest(key) == 3).count();
    for (int i = 0; i < steps.size(); i++) {
      Step step = steps.get(i);
      long count = step.keys().stream().filter(all::contains).count();
      boolean partlyUnknown = i > 3 && unasserted > 0;
      if (step.source().isExplicitUnknown()
          || (i > 0 && steps.get(0).source().isExplicitUnknown())) {
        section.step(
            new Section.Step(
                step.name(),
                TraceRecordView.cell(
                    step.source().isExplicitUnknown() ? step.source() : steps.get(0).source()),
                null,
                ""));
      } else if (partlyUnknown && count == 0) {
        section.step(
            new Section.Step(step.name(), Cell.toned("use unknown", Cell.Tone.UNKNOWN), null, ""));
      } else if (!step.source().isPresent()) {
        section.step(
            new Section.Step(
                step.name(), Cell.toned("none recorded", Cell.Tone.UNKNOWN), null, ""));
      } else {
        section.step(
            new Section.Step(
                step.name(),
                Cell.of(English.number(count)),
                (int) (100 * count / Math.max(1, all.size())),
                partlyUnknown ? "use unknown for " + English.number(unasserted) + " more" : ""));
      }
    }
    return section.table(candidates(carried));
  }

  private Table candidates(Map<List<String>, String> carried) {
    var table = new Table("Candidate", "Stage", "Of", "Came as far as", "Then");
    Set<String> excluded = Set.copyOf(event.get("handoff.excluded_keys").texts());
    event
        .all(Part.CANDIDATE)
        .forEach(
            (key, candidate) -> {
              int furthest = furthest(key);
              String later = successor(candidate, carried).orElse(null);
              table.row(
                  Cell.to(event.ref(Part.CANDIDATE, key), key),
                  TraceRecordView.cell(candidate.get("stage_ref")),
                  event
                      .stored(Kinds.PASSAGE, candidate, "passage_ref")
                      .or(() -> event.stored(Kinds.ITEM, candidate, "item_ref"))
                      .map(Cell::to)
                      .orElseGet(() -> TraceRecordView.cell(candidate.get("item_ref"))),
                  Cell.of(steps.get(furthest).name().toLowerCase(Locale.ROOT)),
                  furthest < 2 && excluded.contains(key)
                      ? Cell.of("excluded")
                      : furthest < 2 && later != null
                          ? Cell.of("went on as " + later)
                          : dropped(furthest));
            });
    return table;
  }

  private Cell dropped(int furthest) {
    if (furthest == steps.size() - 1) {
      return Cell.of("");
    }
    // Ranking is optional, so without any it is selection that a candidate failed.
    Step next = steps.get(furthest == 0 && !steps.get(1).source().isPresent() ? 2 : furthest + 1);
    if (next.source().isExplicitUnknown()) {
      return TraceRecordView.cell(next.source());
    }
    return furthest == 3 ? Cell.toned(next.dropped(), Cell.Tone.UNKNOWN) : Cell.of(next.dropped());
  }

  private int furthest(String key) {
    return IntStream.range(0, steps.size())
        .filter(i -> steps.get(i).keys().contains(key))
        .max()
        .orElse(0);
  }

  /**
   * Each stage has keys of its own, so a candidate goes on as another with its item and passage.
   */
  private Map<List<String>, String> carriedOn() {
    Map<List<String>, String> carried = new HashMap<>();
    event
        .all(Part.CANDIDATE)
        .forEach(
            (key, candidate) -> {
              Field stage = event.all(Part.STAGE).get(candidate.get("stage_ref").text());
              if (stage != null && candidate.get("item_ref").isKnown()) {
                stage
                    .get("parent_stage_refs")
                    .texts()
                    .forEach(parent -> carried.putIfAbsent(place(parent, candidate), key));
              }
            });
    return carried;
  }

  private static Optional<String> successor(Field candidate, Map<List<String>, String> carried) {
    return Optional.ofNullable(
        carried.get(place(candidate.get("stage_ref").json().asText(), candidate)));
  }

  private static List<String> place(String stage, Field candidate) {
    return Arrays.asList(
        stage,
        candidate.get("store_scope.store_ref").text(),
        candidate.get("item_ref").text(),
        candidate.get("passage_ref").text());
  }
}
