package dev.stemma.export;

import dev.stemma.model.Bearing;
import dev.stemma.model.Finding;
import dev.stemma.model.Ref;
import dev.stemma.model.SourceLocation;
import dev.stemma.model.Triage;
import dev.stemma.support.DoubleCount;
import dev.stemma.support.DoubleCounts;
import dev.stemma.support.SupportCount;
import dev.stemma.util.TextUtils;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** CSV that is safe to open in a spreadsheet. */
final class CsvExport {
  /** A spreadsheet runs such a cell as a formula, even after leading blanks. */
  private static final Pattern FORMULA = Pattern.compile("^[\\s\\p{Z}]*[=+\\-@＝＋－＠]|^[\\t\\r]");

  /** Excel would split a longer cell across rows. */
  private static final int RELATED_CHARACTERS = 32_000;

  private CsvExport() {}

  static void findings(FindingSource findings, Writer out) throws IOException {
    CSVPrinter csv =
        open(
            out,
            "key",
            "rule",
            "severity",
            "kind",
            "id",
            "subject",
            "message",
            "related_total",
            "related",
            "file",
            "line",
            "column",
            "triage",
            "triaged_by",
            "triaged_at",
            "triage_reason");
    findings.forEach(
        item -> {
          Finding finding = item.finding();
          Optional<SourceLocation> place = Optional.ofNullable(finding.place());
          Optional<Triage> triage = Optional.ofNullable(finding.triage());
          print(
              csv,
              finding.key(),
              finding.rule(),
              finding.severity(),
              finding.record().kind(),
              finding.record().id(),
              item.subject(),
              finding.message(),
              finding.relatedTotal(),
              related(finding.related()),
              place.map(SourceLocation::file),
              place.map(SourceLocation::line),
              place.map(SourceLocation::column),
              triage.map(Triage::status).orElse(Triage.Status.OPEN),
              triage.map(Triage::by),
              triage.map(Triage::at),
              triage.map(Triage::reason));
        });
  }

  static void doubleCounts(
      DoubleCounts counts, List<DoubleCount> rows, Redaction redaction, Writer out)
      throws IOException {
    CSVPrinter csv =
        open(
            out,
            "kind",
            "id",
            "subject",
            "title",
            "conclusion",
            "policy",
            "evaluator",
            "concept",
            "bearing",
            "members",
            "at_most",
            "at_most_with_decisions",
            "origin_kind",
            "origin_id",
            "member_kind",
            "member_id",
            "on_both_sides",
            "by_decision",
            "exact",
            "cut");
    for (DoubleCount row : rows) {
      counts.forEachShare(
          row,
          share -> {
            SupportCount count =
                share.side() == Bearing.SUPPORTS ? row.support() : row.contradiction();
            Ref origin = redaction.ref(share.origin());
            Ref member = redaction.ref(share.member());
            print(
                csv,
                row.record().kind(),
                redaction.ref(row.record().ref()).id(),
                redaction.nameOrNull(row.record().subject()),
                redaction.text(row.record().title()),
                String.join("; ", row.conclusions().stream().map(redaction::name).toList()),
                String.join("; ", row.policies().stream().map(redaction::name).toList()),
                String.join("; ", row.evaluators().stream().map(redaction::name).toList()),
                redaction.nameOrNull(row.concept()),
                share.side(),
                count.members(),
                count.atMost(),
                count.atMostWithDecisions(),
                origin.kind(),
                origin.id(),
                member.kind(),
                member.id(),
                share.onBothSides(),
                share.byDecision(),
                count.exact(),
                share.cut());
          });
    }
  }

  private static String related(List<Ref> related) {
    int fitting = 0;
    for (int length = 0; fitting < related.size() && length < RELATED_CHARACTERS; fitting++) {
      length += related.get(fitting).toString().length() + 2;
    }
    return TextUtils.some(related, related.size(), fitting);
  }

  /** Without a byte-order mark, Excel takes UTF-8 for the local code page. */
  static CSVPrinter open(Writer out, String... headings) throws IOException {
    out.write('\ufeff');
    CSVPrinter csv = CSVFormat.RFC4180.print(out);
    print(csv, (Object[]) headings);
    return csv;
  }

  static void print(CSVPrinter csv, @Nullable Object... cells) {
    Uncheck.run(() -> csv.printRecord(Stream.of(cells).map(CsvExport::inert).toList()));
  }

  private static String inert(@Nullable Object cell) {
    String text =
        cell instanceof Optional<?> optional
            ? optional.map(String::valueOf).orElse("")
            : Objects.toString(cell, "");
    return FORMULA.matcher(text).find() ? "'" + text : text;
  }
}
