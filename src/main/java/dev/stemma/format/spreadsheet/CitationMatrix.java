package dev.stemma.format.spreadsheet;

import dev.stemma.format.InputErrors;
import dev.stemma.format.RecordSink;
import dev.stemma.model.Snapshot;
import dev.stemma.util.TextUtils;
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

  static void read(Layout layout, Items items, RecordSink sink, InputErrors errors) {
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
        errors.add(sheet.error(header, column, "a total is no review. Remove this column."));
      } else if (!names.add(header.cell(column))) {
        errors.add(
            sheet.error(
                header,
                column,
                "an earlier review is also called "
                    + TextUtils.quote(header.cell(column))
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
        errors.add(sheet.error(row, studies, "this row has no study. Name it, or remove the row."));
      } else if (TOTALS.contains(row.word(studies))) {
        errors.add(sheet.error(row, studies, "a total is no study. Remove this row."));
      } else if (earlier != null
          && reviews.keySet().stream()
              .anyMatch(
                  column ->
                      !MatrixCell.of(earlier.word(column))
                          .equals(MatrixCell.of(row.word(column))))) {
        errors.add(
            sheet.error(
                row,
                studies,
                "%s is also in row %d, with other marks. Merge the rows, or give each study its own name."
                    .formatted(TextUtils.quote(study), earlier.number())));
      } else {
        items.named(study, sheet.place(row, studies));
        row.filled()
            .filter(column -> column > studies)
            .forEach(column -> mark(sheet, row, column, study, reviews.get(column), errors));
      }
    }
  }

  private static void mark(
      Sheet sheet,
      Sheet.Row row,
      int column,
      String study,
      Items.@Nullable Item review,
      InputErrors errors) {
    MatrixCell mark = MatrixCell.of(row.word(column)).orElse(null);
    if (review == null) {
      errors.add(sheet.error(row, column, "this column has no header. Name its review."));
    } else if (mark == null) {
      errors.add(
          sheet.error(
              row,
              column,
              TextUtils.quote(row.cell(column))
                  + " is no mark. "
                  + MatrixCell.ADVICE
                  + " Remove totals, and columns that are no review."));
    } else if (mark == MatrixCell.INCLUDED) {
      review.link(Relation.INCLUDES, study, Map.of());
    } else if (mark == MatrixCell.NOT_APPLICABLE) {
      review.asReview().add(study);
    }
  }
}
