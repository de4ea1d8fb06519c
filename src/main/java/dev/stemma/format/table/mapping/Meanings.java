package dev.stemma.format.table.mapping;

import static java.util.Objects.requireNonNullElse;

import dev.stemma.format.table.source.Row;
import dev.stemma.util.Enums;
import dev.stemma.util.UserText;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a table's cells mean, where that is not as usual.
 *
 * @param words the file's own relation words, each with one of Stemma's
 * @param split what separates several names in a cell
 * @param positions the number by which links name the first of its rows, if they name them so
 */
public record Meanings(
    Map<String, String> words,
    Map<String, Mark> marks,
    @Nullable MatrixRows rows,
    @Nullable DateOrder dates,
    @Nullable String split,
    @Nullable Integer positions) {
  public static final Meanings USUAL = new Meanings(Map.of(), Map.of(), null, null, null, null);

  /** How 03/04/2019 is read. */
  public enum DateOrder {
    DAY_FIRST,
    MONTH_FIRST;

    @Override
    public String toString() {
      return Enums.option(this);
    }
  }

  public Meanings {
    words = requireNonNullElse(words, Map.of());
    marks = requireNonNullElse(marks, Map.of());
  }

  public Meanings withWord(String word, String meaning) {
    Map<String, String> all = new LinkedHashMap<>(words);
    all.keySet().removeIf(other -> UserText.word(Row.clean(other)).equals(word));
    all.put(word, meaning);
    return new Meanings(all, marks, rows, dates, split, positions);
  }

  public Meanings withMark(String mark, Mark meaning) {
    Map<String, Mark> all = new LinkedHashMap<>(marks);
    all.put(mark, meaning);
    return new Meanings(words, all, rows, dates, split, positions);
  }

  public Meanings withRows(MatrixRows other) {
    return new Meanings(words, marks, other, dates, split, positions);
  }

  public Meanings withDates(DateOrder other) {
    return new Meanings(words, marks, rows, other, split, positions);
  }

  public Meanings withSplit(@Nullable String other) {
    return new Meanings(words, marks, rows, dates, other, positions);
  }

  public Meanings withPositions(int first) {
    return new Meanings(words, marks, rows, dates, split, first);
  }
}
