package dev.stemma.format.spreadsheet;

import dev.stemma.format.Faults;
import dev.stemma.format.RecordSink;
import dev.stemma.model.Snapshot;
import dev.stemma.model.Words;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads a sheet that has a row for each study and a column for each review. */
final class CitationMatrix {
  /** Totals of 0 and 1 would pass for marks. */
  private static final Set<String> TOTALS =
      Set.of("total", "totals", "total:", "grand total", "sum", "count");

  private CitationMatrix() {}

  static void read(Layout layout, Items items, RecordSink sink, Faults faults) {
    Sheet sheet = layout.sheet();
    Sheet.Row header = layout.header();
    int studies = layout.studyColumn();
    if (header.word(studies).equals("id")) {
      sink.notice(
          new Snapshot.Notice(
              sheet.file(),
              header.number(),
              "This was read as a citation matrix, since its cells are marks. If it describes"
                  + " items, give it a `label` column."));
    }
    Map<Integer, Items.Item> reviews = new HashMap<>();
    Set<String> names = new HashSet<>();
    for (int column : header.filled().filter(each -> each > studies).toArray()) {
      if (TOTALS.contains(header.word(column))) {
        faults.add(sheet.fault(header, column, "a total is no review. Remove this column."));
      } else if (!names.add(header.cell(column))) {
        faults.add(
            sheet.fault(
                header,
                column,
                "an earlier review is also called "
                    + Words.quote(header.cell(column))
                    + ". Give each its own name."));
      }
      Items.Item review = items.named(header.cell(column), sheet.place(header, column));
      review.asReview();
      reviews.put(column, review);
      items
          .overview(sheet.place(header, studies))
          .link(Relation.SUPPORTED_BY, header.cell(column), Map.of());
    }
    Map<String, Sheet.Row> seen = new HashMap<>();
    for (Sheet.Row row : layout.rows()) {
      String study = row.cell(studies);
      Sheet.Row earlier = seen.putIfAbsent(study, row);
      if (study.isEmpty()) {
        faults.add(sheet.fault(row, studies, "this row has no study. Name it, or remove the row."));
      } else if (TOTALS.contains(row.word(studies))) {
        faults.add(sheet.fault(row, studies, "a total is no study. Remove this row."));
      } else if (earlier != null
          && reviews.keySet().stream()
              .anyMatch(
                  column -> !Mark.of(earlier.word(column)).equals(Mark.of(row.word(column))))) {
        faults.add(
            sheet.fault(
                row,
                studies,
                "%s is also in row %d, with other marks. Merge the rows, or give each study its own name."
                    .formatted(Words.quote(study), earlier.number())));
      } else {
        items.named(study, sheet.place(row, studies));
        row.filled()
            .filter(column -> column > studies)
            .forEach(column -> mark(sheet, row, column, study, reviews.get(column), faults));
      }
    }
  }

  private static void mark(
      Sheet sheet,
      Sheet.Row row,
      int column,
      String study,
      Items.@Nullable Item review,
      Faults faults) {
    Mark mark = Mark.of(row.word(column)).orElse(null);
    if (review == null) {
      faults.add(sheet.fault(row, column, "this column has no header. Name its review."));
    } else if (mark == null) {
      faults.add(
          sheet.fault(
              row,
              column,
              Words.quote(row.cell(column))
                  + " is no mark. "
                  + Mark.ADVICE
                  + " Remove totals, and columns that are no review."));
    } else if (mark == Mark.INCLUDED) {
      review.link(Relation.INCLUDES, study, Map.of());
    } else if (mark == Mark.NOT_APPLICABLE) {
      review.asReview().add(study);
    }
  }
}
