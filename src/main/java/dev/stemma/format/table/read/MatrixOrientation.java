package dev.stemma.format.table.read;

import dev.stemma.format.table.mapping.ColumnRole;
import dev.stemma.format.table.mapping.Control;
import dev.stemma.format.table.mapping.MatrixRows;
import dev.stemma.format.table.mapping.Question;
import dev.stemma.format.table.source.Grid;
import dev.stemma.format.table.source.Table;
import dev.stemma.papers.Identifiers;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.collections4.SetUtils;
import org.apache.commons.lang3.math.NumberUtils;

/** Asks what the rows of a matrix are, where its names speak against their being studies. */
final class MatrixOrientation {
  private static final Pattern REVIEWS = Pattern.compile("review|meta ?analys|\\bsrs?\\b");
  private static final Pattern STUDIES = Pattern.compile("stud(y|ies)|trial|\\brcts?\\b|primary");

  private final TableReading reading;
  private final Grid grid;
  private final int id;

  MatrixOrientation(TableReading reading) {
    this.reading = reading;
    grid = reading.grid();
    id = reading.column(ColumnRole.ID);
  }

  void ask(List<String> columns) {
    List<String> rows = grid.values(id);
    int both = SetUtils.intersection(Set.copyOf(rows), Set.copyOf(columns)).size();
    boolean saysReviews = REVIEWS.matcher(grid.word(id)).find();
    int columnYear = medianYear(columns);
    int rowYear =
        medianYear(rows) > 0 ? medianYear(rows) : medianYear(grid.values(Headers.date(grid)));
    if (both > 1
        && 2 * both > Math.min(rows.size(), columns.size())
        && 2 * both > Math.min(Math.max(rows.size(), columns.size()), Table.SAMPLE_ROWS)) {
      ask(
          Question.Weight.NO_READING,
          MatrixRows.CITING,
          "rows and columns have the same names, as in a square matrix of who cites whom.");
    } else if (saysReviews != STUDIES.matcher(grid.word(id)).find()) {
      if (saysReviews) {
        ask(
            Question.Weight.NO_READING,
            MatrixRows.REVIEWS,
            "by the header %s, each row is a review. Usually it is a study."
                .formatted(grid.quoted(id)));
      }
    } else if (columnYear > 0 && rowYear > columnYear) {
      ask(
          Question.Weight.NO_READING,
          MatrixRows.REVIEWS,
          "the rows have later years than the columns, so each row seems to be a review. Usually it"
              + " is a study.");
    } else if (columns.size() > grid.sample().size()
        && rowYear >= columnYear
        && grid.sample().size() < Table.SAMPLE_ROWS - grid.header().number()) {
      ask(
          Question.Weight.PLAUSIBLE,
          MatrixRows.REVIEWS,
          "there are more columns than rows. Each row was read as a study, but may be a review.");
    }
  }

  private void ask(Question.Weight weight, MatrixRows proposed, String reason) {
    Control rows = CitationMatrix.rowsControl(reading.table());
    reading
        .questions()
        .ask(
            "rows",
            weight,
            Noticed.at(grid.heading(id)),
            reason,
            List.of(
                reading
                    .questions()
                    .control("rows", rows.label(), rows.options(), proposed.toString())));
  }

  /** 0 unless most names have a year. */
  private static int medianYear(List<String> names) {
    int[] years =
        names.stream()
            .mapToInt(name -> NumberUtils.toInt(Identifiers.year(name)))
            .filter(year -> year > 0)
            .sorted()
            .toArray();
    return 2 * years.length > names.size() ? years[years.length / 2] : 0;
  }
}
