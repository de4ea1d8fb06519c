package dev.stemma.figure;

import static java.util.stream.Collectors.toMap;

import dev.stemma.browse.Neighbour;
import dev.stemma.model.Ref;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What a figure shows, before anything has a place.
 *
 * @param caption what it is of, and what it comes to
 * @param notes what else a reader must know, such as what is left out
 */
public record Diagram(
    List<Card> cards,
    List<Arrow> arrows,
    List<Group> groups,
    List<String> caption,
    List<String> notes,
    FigureView view) {
  /** Members that share an origin. {@code index} picks its letter and its colour. */
  record Group(int index, String meaning) {
    String letter() {
      return Character.toString('A' + index);
    }

    Ink ink() {
      return Ink.GROUPS.get(index % Ink.GROUPS.size());
    }
  }

  static Map<Card, Integer> numbered(List<Card> cards) {
    return IntStream.range(0, cards.size())
        .boxed()
        .collect(toMap(cards::get, position -> position));
  }

  /** The records that it names. */
  public Stream<Ref> records() {
    return cards.stream().flatMap(card -> Stream.ofNullable(card.record()));
  }

  /** The records that its folds count. */
  public Stream<Ref> folded() {
    return cards.stream()
        .flatMap(card -> Stream.ofNullable(card.folded()))
        .flatMap(fold -> fold.records().stream())
        .map(Neighbour::record);
  }

  public Optional<Card> card(String id) {
    return cards.stream().filter(card -> card.id().equals(id)).findFirst();
  }
}
