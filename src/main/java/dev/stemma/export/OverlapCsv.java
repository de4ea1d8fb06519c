package dev.stemma.export;

import dev.stemma.model.Ref;
import dev.stemma.support.Overlap;
import dev.stemma.util.PageRequest;
import java.io.IOException;
import java.io.Writer;
import java.util.function.BiConsumer;
import org.apache.commons.csv.CSVPrinter;

/** An overlap's figures as CSV, for all members however many. */
record OverlapCsv(Overlap overlap, Redaction redaction) {

  void summary(Writer out) throws IOException {
    CSVPrinter csv =
        CsvExport.open(
            out,
            "members",
            "origins",
            "inclusions",
            "not_applicable",
            "corrected_covered_area",
            "with_decisions");
    BiConsumer<Overlap.Area, Boolean> row =
        (area, decided) ->
            CsvExport.print(
                csv,
                area.members(),
                area.origins(),
                area.inclusions(),
                area.notApplicable(),
                area.correctedCoveredArea(),
                decided);
    Overlap.Area asRecorded = overlap.asRecorded();
    row.accept(overlap.area(), asRecorded != null);
    if (asRecorded != null) {
      row.accept(asRecorded, false);
    }
  }

  void pairs(Writer out) throws IOException {
    CSVPrinter csv =
        CsvExport.open(
            out, "one", "other", "shared", "origins", "not_applicable", "corrected_covered_area");
    overlap
        .pairsAmong(Integer.MAX_VALUE)
        .forEach(
            pair ->
                CsvExport.print(
                    csv,
                    name(pair.one()),
                    name(pair.other()),
                    pair.shared(),
                    pair.area().origins(),
                    pair.area().notApplicable(),
                    pair.area().correctedCoveredArea()));
  }

  void unique(Writer out) throws IOException {
    CSVPrinter csv =
        CsvExport.open(out, "member", "origins", "unique_total", "unique_kind", "unique_id");
    overlap
        .shares(PageRequest.ALL)
        .forEach(
            share -> {
              if (share.unique().isEmpty()) {
                CsvExport.print(csv, name(share.member()), share.origins(), 0, "", "");
              }
              share
                  .unique()
                  .forEach(
                      origin ->
                          CsvExport.print(
                              csv,
                              name(share.member()),
                              share.origins(),
                              share.uniqueTotal(),
                              origin.kind(),
                              name(origin)));
            });
  }

  void without(Writer out) throws IOException {
    CSVPrinter csv =
        CsvExport.open(
            out,
            "left_out",
            "origins_lost",
            "members",
            "origins",
            "inclusions",
            "not_applicable",
            "corrected_covered_area");
    overlap
        .shares(PageRequest.first(1))
        .forEach(
            share -> {
              Overlap.Area area = share.without();
              CsvExport.print(
                  csv,
                  name(share.member()),
                  share.uniqueTotal(),
                  area.members(),
                  area.origins(),
                  area.inclusions(),
                  area.notApplicable(),
                  area.correctedCoveredArea());
            });
  }

  String name(Ref record) {
    Ref shown = redaction.ref(record);
    return (shown.label() == null ? "" : shown.label() + ": ") + shown.id();
  }
}
