package dev.stemma.figure;

import static java.util.Objects.requireNonNull;

import dev.stemma.model.LinkType;
import dev.stemma.topology.Components;
import dev.stemma.topology.Digraph;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;

/**
 * Finds the derivations that say nothing new, since a longer drawn path of derivations has the same
 * ends.
 */
final class ImpliedLinks {
  private ImpliedLinks() {}

  /** Those that are marked or added stay, and so do the focus's own, since they are its members. */
  static List<Arrow> without(Diagram diagram) {
    Map<Card, Integer> numbers = Diagram.numbered(diagram.cards());
    ToIntFunction<Card> number = card -> requireNonNull(numbers.get(card));
    var builder = new Digraph.Builder();
    diagram.arrows().stream()
        .filter(ImpliedLinks::isDerivation)
        .forEach(
            arrow -> builder.add(number.applyAsInt(arrow.from()), number.applyAsInt(arrow.to())));
    Digraph links = builder.build(numbers.size());
    var loops = new Components(links);
    Digraph steps = loops.between(links);
    // No step leads to a higher component, so those of each one's targets are known by then.
    List<BitSet> inTwoOrMore = new ArrayList<>();
    List<BitSet> inOneOrMore = new ArrayList<>();
    for (int component = 0; component < loops.count(); component++) {
      var far = new BitSet();
      steps.targets(component).forEach(next -> far.or(inOneOrMore.get(next)));
      var any = (BitSet) far.clone();
      steps.targets(component).forEach(any::set);
      inTwoOrMore.add(far);
      inOneOrMore.add(any);
    }
    return diagram.arrows().stream()
        .filter(
            arrow ->
                !isDerivation(arrow)
                    || arrow.isMarked()
                    || !arrow.addedBy.isEmpty()
                    || arrow.from().is(Card.Role.FOCUS)
                    || !inTwoOrMore
                        .get(loops.of(number.applyAsInt(arrow.from())))
                        .get(loops.of(number.applyAsInt(arrow.to()))))
        .toList();
  }

  private static boolean isDerivation(Arrow arrow) {
    return arrow.stroke == Arrow.Stroke.PLAIN
        && !arrow.types.isEmpty()
        && arrow.types.keySet().stream().allMatch(type -> type.has(LinkType.Trait.ORIGINS));
  }
}
