package dev.stemma.format.table.read;

import static java.util.stream.Collectors.toSet;

import dev.stemma.format.table.mapping.Question;
import dev.stemma.format.table.mapping.TextList;
import dev.stemma.format.table.source.Row;
import dev.stemma.format.table.source.Spot;
import dev.stemma.model.Relation;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The reviews and studies of one table, and the overview that all its reviews support. */
final class Inclusions {
  private final TableReading reading;
  private final Set<String> apart;
  private final Set<Item> reviews = new HashSet<>();
  private final Map<Item, Spot> studies = new LinkedHashMap<>();
  private boolean includesItself;

  Inclusions(TableReading reading) {
    this.reading = reading;
    apart =
        reading.mapping().listed(TextList.NAMESAKES).stream()
            .map(Names::canonical)
            .collect(toSet());
  }

  Item review(String name, Row row, int column) {
    Item review = reading.end(name, row, column);
    if (reviews.add(review)) {
      review.asReview();
      reading
          .items()
          .overview(reading.grid().cell(row, 0).place())
          .link(Relation.SUPPORTED_BY, review, Map.of());
    }
    return review;
  }

  Item study(String name, Row row, int column) {
    Item study =
        reading.end(
            !apart.isEmpty() && apart.contains(Names.canonical(name)) ? name + " (study)" : name,
            row,
            column);
    studies.computeIfAbsent(
        study,
        key ->
            reading
                .grid()
                .cell(
                    new Row(
                        row.number(), List.of(), Map.of(), Map.of(), Row.Look.PLAIN, row.place()),
                    column));
    return study;
  }

  /** Notes that a review rests on a study. */
  void included(Item review, Item study) {
    includesItself |= review.equals(study);
  }

  void ask(Questions questions) {
    var namesakes = new Noticed();
    studies.forEach(
        (study, first) -> {
          if (reviews.contains(study)) {
            namesakes.add(first, study.id());
          }
        });

    questions.ask(
        "review-is-study",
        includesItself ? Question.Weight.PROBABLY_WRONG : Question.Weight.PLAUSIBLE,
        namesakes,
        namesakes.allQuoted()
            + " names both a review and a study. Read as one item, it passes its own studies on to"
            + " whatever includes it.",
        questions.list(TextList.NAMESAKES, namesakes, "The study is another publication"),
        questions.keep("review-is-study", "They are the same"));
  }
}
