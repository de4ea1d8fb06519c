package dev.stemma.format.table.read;

import dev.stemma.format.table.bibliography.ReferenceList;
import dev.stemma.format.table.source.Source;
import dev.stemma.model.TableAccount;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Accounts for every row of a table. */
final class RowTally {
  private static final int ROWS_NAMED = 5;

  private final Map<Outcome, Long> counts = new LinkedHashMap<>();
  private final Map<Outcome, List<Integer>> firstRows = new HashMap<>();

  private int last;
  private long gaps;

  /** What became of a row. Any but the constants ends the phrase "3 rows ...". */
  record Outcome(String phrase) {
    static final Outcome READ = new Outcome("read");
    static final Outcome REPEATED = new Outcome("repeated");
    static final Outcome HEADER = new Outcome("header");
    static final Outcome LEFT_OUT = new Outcome("left out by the mapping");

    static Outcome of(boolean isNew) {
      return isNew ? READ : REPEATED;
    }
  }

  /**
   * The rows are numbered from 1. {@code shown} is the row or line by which a user would find it.
   */
  void add(int number, int shown, Outcome outcome) {
    gaps += number - last - 1;
    last = number;
    if (counts.merge(outcome, 1L, Long::sum) <= ROWS_NAMED) {
      firstRows.computeIfAbsent(outcome, key -> new ArrayList<>()).add(shown);
    }
  }

  TableAccount account(
      Source table,
      boolean network,
      String readAs,
      List<TableAccount.Columns> columns,
      @Nullable String joined,
      @Nullable String example) {
    Set<Outcome> plain = Set.of(Outcome.READ, Outcome.REPEATED, Outcome.HEADER);
    return new TableAccount(
        table.file(),
        table.name(),
        readAs,
        counts.getOrDefault(Outcome.READ, 0L),
        counts.getOrDefault(Outcome.REPEATED, 0L),
        gaps,
        counts.entrySet().stream()
            .filter(count -> !plain.contains(count.getKey()))
            .map(
                count ->
                    new TableAccount.Named(
                        count.getKey().phrase(),
                        count.getValue(),
                        firstRows.getOrDefault(count.getKey(), List.of())))
            .toList(),
        table instanceof ReferenceList,
        network,
        columns,
        joined,
        example);
  }
}
