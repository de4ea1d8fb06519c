package dev.stemma.format.spreadsheet;

import dev.stemma.format.InputErrors;
import dev.stemma.format.RecordSink;
import dev.stemma.model.LinkType;
import dev.stemma.model.Snapshot;
import dev.stemma.util.TextUtils;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Reads a sheet that has a row for each link. */
final class LinkList {
  private LinkList() {}

  static void read(Layout layout, Items items, RecordSink sink, InputErrors errors) {
    Sheet sheet = layout.sheet();
    boolean graphTool = layout.column("from") < 0 || layout.column("to") < 0;
    if (graphTool) {
      sink.notice(
          new Snapshot.Notice(
              sheet.file(),
              layout.header().number(),
              "`source` was read as `from` and `target` as `to`: each source rests on its target."
                  + " If your tool points the other way, swap the two headers."));
    }
    int from = layout.onlyColumn(graphTool ? "source" : "from", errors);
    int to = layout.onlyColumn(graphTool ? "target" : "to", errors);
    int verb = layout.onlyColumn("relation", errors);
    if (verb < 0) {
      refuseUnheadedRelations(layout, Set.of(from, to), errors);
    }
    Set<Integer> read = Set.of(from, to, verb);
    for (Sheet.Row row : layout.rows()) {
      String word = Sheet.word(row.unlessNa(verb));
      Optional<Relation> relation = Relation.of(word);
      Map<String, String> others = layout.others(row, read, errors);
      if (row.unlessNa(from).isEmpty() || row.unlessNa(to).isEmpty()) {
        int empty = row.unlessNa(from).isEmpty() ? from : to;
        errors.add(
            sheet.error(
                row,
                empty,
                "`%s` is empty or NA, and a link needs both its ends. Fill it in, or remove the row."
                    .formatted(layout.header().word(empty))));
      } else if (relation.isEmpty()) {
        errors.add(
            sheet.error(
                row,
                verb,
                TextUtils.quote(row.cell(verb))
                    + " is no relation that Stemma knows. "
                    + Relation.advice(word)));
      } else {
        int start = relation.get().reversed() ? to : from;
        int end = relation.get().reversed() ? from : to;
        items
            .named(row.cell(start), sheet.place(row, start))
            .link(relation.get(), row.cell(end), others);
        items.named(row.cell(end), sheet.place(row, end));
      }
    }
    if (layout.rows().isEmpty()) {
      errors.add(
          sheet.error(
              layout.header(), from, "there is no link below this header. Add a row for each."));
    }
  }

  /** Under another header, "contradicted by" would be kept as a remark on a derivation. */
  private static void refuseUnheadedRelations(
      Layout layout, Set<Integer> ends, InputErrors errors) {
    layout
        .header()
        .filled()
        .filter(column -> !ends.contains(column))
        .filter(
            column ->
                layout.rows().stream()
                    .flatMap(row -> Relation.of(row.word(column)).stream())
                    .anyMatch(relation -> relation.type() != LinkType.DERIVED_FROM))
        .forEach(
            column ->
                errors.add(
                    layout
                        .sheet()
                        .error(
                            layout.header(),
                            column,
                            "the cells below are relations. Head the column `relation`, or add an"
                                + " empty column of that name if every row is a derivation.")));
  }
}
