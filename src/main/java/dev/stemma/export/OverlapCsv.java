package dev.stemma.export;

import dev.stemma.model.Ref;
import dev.stemma.reviews.OutcomeOverlap;
import dev.stemma.reviews.Overlap;
import dev.stemma.util.Columns;
import dev.stemma.util.PageRequest;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** An overlap's figures as CSV, for all members however many. */
record OverlapCsv(Overlap overlap, OverlapNames names) {
  void summary(Writer out) throws IOException {
    Overlap.Area asRecorded = overlap.asRecorded();
    write(
        out,
        withArea(new Columns<Map.Entry<Overlap.Area, Boolean>>(), Map.Entry::getKey)
            .add("with_decisions", Map.Entry::getValue),
        asRecorded == null
            ? Stream.of(Map.entry(overlap.area(), false))
            : Stream.of(Map.entry(overlap.area(), true), Map.entry(asRecorded, false)));
  }

  void outcomes(Writer out, List<OutcomeOverlap> outcomes) throws IOException {
    write(
        out,
        withArea(
                new Columns<OutcomeOverlap>().add("outcome", OutcomeOverlap::outcome),
                OutcomeOverlap::area)
            .add("assumes_outcome", row -> row.basis().assumesOutcome())
            .add("without_outcome", row -> row.basis().withoutOutcome()),
        outcomes.stream());
  }

  void pairs(Writer out) throws IOException {
    write(
        out,
        new Columns<Overlap.MemberPair>()
            .add("one", pair -> name(pair.one()))
            .add("other", pair -> name(pair.other()))
            .add("shared", Overlap.MemberPair::shared)
            .add("origins", pair -> pair.area().origins())
            .add("not_applicable", pair -> pair.area().notApplicable())
            .add("corrected_covered_area", pair -> pair.area().correctedCoveredArea()),
        overlap.pairsAmong(Integer.MAX_VALUE));
  }

  /** A member that reaches nothing alone has one row, with no origin. */
  void unique(Writer out) throws IOException {
    record Unique(Overlap.Share share, Ref origin) {}
    write(
        out,
        new Columns<Unique>()
            .add("member", row -> name(row.share().member()))
            .add("origins", row -> row.share().origins())
            .add("unique_total", row -> row.share().uniqueTotal())
            .add("unique_kind", row -> row.origin().kind())
            .add("unique_id", row -> name(row.origin())),
        overlap
            .shares(PageRequest.ALL)
            .flatMap(
                share ->
                    (share.unique().isEmpty() ? List.of(new Ref("", "")) : share.unique())
                        .stream().map(origin -> new Unique(share, origin))));
  }

  void without(Writer out) throws IOException {
    Columns<Overlap.Share> columns =
        new Columns<Overlap.Share>()
            .add("left_out", share -> name(share.member()))
            .add("origins_lost", Overlap.Share::uniqueTotal);
    write(out, withArea(columns, Overlap.Share::without), overlap.shares(PageRequest.first(1)));
  }

  private static <T> Columns<T> withArea(Columns<T> columns, Function<T, Overlap.Area> area) {
    return columns
        .add("members", row -> area.apply(row).members())
        .add("origins", row -> area.apply(row).origins())
        .add("inclusions", row -> area.apply(row).inclusions())
        .add("not_applicable", row -> area.apply(row).notApplicable())
        .add("corrected_covered_area", row -> area.apply(row).correctedCoveredArea());
  }

  private <T> void write(Writer out, Columns<T> columns, Stream<T> rows) throws IOException {
    CsvTable.write(out, overlap.caveats(), columns, rows::forEach);
  }

  /** Empty for no record. */
  private String name(Ref record) {
    return record.id().isEmpty() ? "" : names.apply(record);
  }
}
