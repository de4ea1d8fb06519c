package dev.stemma.support;

import dev.stemma.decisions.Marks;
import dev.stemma.decisions.TriageTrail;
import dev.stemma.model.Bearing;
import dev.stemma.model.Ref;
import dev.stemma.util.Sha256;
import java.util.EnumSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.RoaringBitmap;

/**
 * A conclusion with what the summary counts of it. None of this takes a search.
 *
 * @param members those that support it
 * @param onRetracted whether any of them leads to something retracted
 */
record Standing(
    Conclusion conclusion,
    List<Members.Member> members,
    Set<Figure> figures,
    @Nullable Ref oneSource,
    boolean onRetracted) {
  /** A mark on a conclusion is kept as one on a finding of a rule of this name would be. */
  private static final String MARKED_AS = "(conclusion)";

  /** {@code resting} has the units that lead to something retracted. */
  static Standing of(Conclusion conclusion, OriginSets origins, RoaringBitmap resting) {
    List<Members.Member> members = conclusion.members().on(Bearing.SUPPORTS);
    OriginGraph originGraph = origins.originGraph();
    int[] units = originGraph.unitsOf(members);
    Set<Figure> figures = EnumSet.of(Figure.ALL);
    if (members.size() > 1 && origins.shareAnyOrigin(members)) {
      figures.add(Figure.TWICE);
    }
    OptionalInt sole = originGraph.soleSource(units);
    if (sole.isPresent()) {
      figures.addAll(List.of(Figure.ONE_LINE, Figure.ONE_SOURCE));
      long distinct =
          members.stream()
              .map(each -> originGraph.sameAs(each.node()).get(0).labelled(each.ref().label()))
              .distinct()
              .count();
      if (distinct == 1) {
        figures.add(Figure.ONE_RECORD);
      }
    } else if (origins.shareOneOrigin(members)) {
      figures.add(Figure.ONE_LINE);
    }
    return new Standing(
        conclusion,
        members,
        figures,
        sole.isEmpty() ? null : originGraph.first(sole.getAsInt()).ref(),
        IntStream.of(units).anyMatch(resting::contains));
  }

  Ref ref() {
    return conclusion.record().ref();
  }

  boolean isIn(Figure figure) {
    return figures.contains(figure);
  }

  /** How many separate lines it has at most. Only sharing in part takes a search. */
  int lines(OriginSets origins) {
    if (isIn(Figure.ONE_LINE)) {
      return 1;
    }
    return isIn(Figure.TWICE) ? new SeparateLines(origins, members).atMost() : members.size();
  }

  /** Its key changes with its words and its support, so a mark lapses when either does. */
  TriageTrail.Target target() {
    Stream<Object> parts =
        Stream.concat(
            Stream.of(
                MARKED_AS,
                ref(),
                conclusion.record().title(),
                figures,
                String.valueOf(oneSource),
                onRetracted),
            Members.refs(members).stream());
    return new TriageTrail.Target(
        Sha256.ofParts(parts.map(Object::toString).toList()).substring(0, 32),
        Marks.slotOf(MARKED_AS, ref()));
  }
}
