package dev.stemma.figure;

import static java.util.Objects.requireNonNull;

import dev.stemma.topology.Components;
import dev.stemma.topology.Digraph;
import dev.stemma.topology.DisjointSets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToIntFunction;

/**
 * Chooses the arrows that can be laid out in good time. A layout's cost grows with the layers that
 * arrows pass through, and so do the crossings, so the longest and the least telling are left out
 * first.
 */
final class LinkBudget {
  /** Layers passed by arrows beyond those that hold the drawing together. */
  private static final int EXTRA_LAYERS = 400;

  private LinkBudget() {}

  static List<Arrow> within(List<Card> cards, List<Arrow> arrows) {
    Map<Card, Integer> numbers = Diagram.numbered(cards);
    ToIntFunction<Card> number = card -> requireNonNull(numbers.get(card));
    var links = new Digraph.Builder();
    arrows.forEach(
        arrow -> links.add(number.applyAsInt(arrow.from()), number.applyAsInt(arrow.to())));
    int[] layers = layersOf(links.build(numbers.size()));
    ToIntFunction<Arrow> span =
        arrow ->
            Math.max(
                1,
                Math.abs(
                    layers[number.applyAsInt(arrow.from())]
                        - layers[number.applyAsInt(arrow.to())]));

    var joined = new DisjointSets<String>();
    Set<Arrow> kept = new HashSet<>();
    List<Arrow> extra = new ArrayList<>();
    for (Arrow arrow : arrows.stream().sorted(Comparator.comparingInt(span)).toList()) {
      if (joined.leastWith(arrow.from().id()).equals(joined.leastWith(arrow.to().id()))) {
        extra.add(arrow);
      } else {
        joined.join(arrow.from().id(), arrow.to().id());
        kept.add(arrow);
      }
    }
    extra.sort(Comparator.comparing(arrow -> !arrow.isMarked()));
    int left = EXTRA_LAYERS;
    for (Arrow arrow : extra) {
      if (span.applyAsInt(arrow) <= left) {
        left -= span.applyAsInt(arrow);
        kept.add(arrow);
      }
    }
    return arrows.stream().filter(kept::contains).toList();
  }

  /** By the longest way to a card that rests on nothing. Within a loop this is an estimate. */
  private static int[] layersOf(Digraph links) {
    var components = new Components(links);
    int[] layers = new int[links.size()];
    for (int component = 0; component < components.count(); component++) {
      for (int card : components.nodes(component)) {
        layers[card] = 1 + links.targets(card).map(target -> layers[target]).max().orElse(0);
      }
    }
    return layers;
  }
}
