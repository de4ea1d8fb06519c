package dev.stemma.figure;

import dev.stemma.browse.StoreTrends;
import dev.stemma.support.Figure;
import dev.stemma.util.English;
import java.util.Collections;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One figure over a store's snapshots, as a line in a box of 200 by 48 whose floor is 0. */
public record TrendLine(String label, List<Long> values) {
  /** A point of the line. */
  public record Point(long x, long y) {}

  public static List<TrendLine> of(List<StoreTrends.Step> steps) {
    BiFunction<String, ToLongFunction<StoreTrends.Step>, TrendLine> line =
        (label, figure) -> new TrendLine(label, steps.stream().map(figure::applyAsLong).toList());
    return Stream.concat(
            Figure.HEADLINE.stream()
                .map(figure -> line.apply(figure.label(), step -> step.byClaim().count(figure))),
            Stream.of(line.apply("Findings", StoreTrends.Step::findings)))
        .toList();
  }

  public long latest() {
    return values.get(values.size() - 1);
  }

  /** "up 3", "down 1" or "no change", since the snapshot before. */
  public String move() {
    long by = values.size() < 2 ? 0 : latest() - values.get(values.size() - 2);
    return by == 0 ? "no change" : (by > 0 ? "up " : "down ") + English.number(Math.abs(by));
  }

  public List<Point> points() {
    long most = Math.max(1, Collections.max(values));
    return IntStream.range(0, values.size())
        .mapToObj(
            i ->
                new Point(
                    4 + 192L * i / Math.max(1, values.size() - 1), 44 - 40 * values.get(i) / most))
        .toList();
  }
}
