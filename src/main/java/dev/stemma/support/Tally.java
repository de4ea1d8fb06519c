package dev.stemma.support;

import java.util.List;
import java.util.function.ToIntFunction;

/** Some conclusions, counted by each {@link Figure}. Each of the last three takes in the next. */
public record Tally(int conclusions, int countTwice, int oneLine, int oneSource, int oneRecord) {
  static Tally of(List<Standing> some) {
    ToIntFunction<Figure> count =
        figure -> (int) some.stream().filter(each -> each.figures().contains(figure)).count();
    return new Tally(
        some.size(),
        count.applyAsInt(Figure.TWICE),
        count.applyAsInt(Figure.ONE_LINE),
        count.applyAsInt(Figure.ONE_SOURCE),
        count.applyAsInt(Figure.ONE_RECORD));
  }

  public int count(Figure figure) {
    return switch (figure) {
      case ALL -> conclusions;
      case TWICE -> countTwice;
      case ONE_LINE -> oneLine;
      case ONE_SOURCE -> oneSource;
      case ONE_RECORD -> oneRecord;
    };
  }
}
