package dev.stemma.export;

import dev.stemma.model.Ref;
import dev.stemma.support.Overlap;
import dev.stemma.util.PageRequest;
import java.io.IOException;
import java.io.Writer;
import java.util.function.BiConsumer;

/** An overlap's figures as CSV, for all members however many. */
record OverlapCsv(Overlap overlap) {
  void summary(Writer out) throws IOException {
    try (var csv =
        new CsvTable(
            out,
            overlap.caveats(),
            "members",
            "origins",
            "inclusions",
            "not_applicable",
            "corrected_covered_area",
            "with_decisions")) {
      BiConsumer<Overlap.Area, Boolean> row =
          (area, decided) ->
              csv.add(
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
  }

  void pairs(Writer out) throws IOException {
    try (var csv =
        new CsvTable(
            out,
            overlap.caveats(),
            "one",
            "other",
            "shared",
            "origins",
            "not_applicable",
            "corrected_covered_area")) {
      overlap
          .pairsAmong(Integer.MAX_VALUE)
          .forEach(
              pair ->
                  csv.add(
                      name(pair.one()),
                      name(pair.other()),
                      pair.shared(),
                      pair.area().origins(),
                      pair.area().notApplicable(),
                      pair.area().correctedCoveredArea()));
    }
  }

  void unique(Writer out) throws IOException {
    try (var csv =
        new CsvTable(
            out,
            overlap.caveats(),
            "member",
            "origins",
            "unique_total",
            "unique_kind",
            "unique_id")) {
      overlap
          .shares(PageRequest.ALL)
          .forEach(
              share -> {
                if (share.unique().isEmpty()) {
                  csv.add(name(share.member()), share.origins(), 0, "", "");
                }
                share
                    .unique()
                    .forEach(
                        origin ->
                            csv.add(
                                name(share.member()),
                                share.origins(),
                                share.uniqueTotal(),
                                origin.kind(),
                                name(origin)));
              });
    }
  }

  void without(Writer out) throws IOException {
    try (var csv =
        new CsvTable(
            out,
            overlap.caveats(),
            "left_out",
            "origins_lost",
            "members",
            "origins",
            "inclusions",
            "not_applicable",
            "corrected_covered_area")) {
      overlap
          .shares(PageRequest.first(1))
          .forEach(
              share -> {
                Overlap.Area area = share.without();
                csv.add(
                    name(share.member()),
                    share.uniqueTotal(),
                    area.members(),
                    area.origins(),
                    area.inclusions(),
                    area.notApplicable(),
                    area.correctedCoveredArea());
              });
    }
  }

  static String name(Ref record) {
    return (record.label() == null ? "" : record.label() + ": ") + record.id();
  }
}
