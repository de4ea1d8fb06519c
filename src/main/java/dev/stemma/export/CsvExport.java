package dev.stemma.export;

import dev.stemma.model.Bearing;
import dev.stemma.model.Caveat;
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
import java.util.Optional;

/** The findings and the double counts as CSV. */
final class CsvExport {

  /** Excel would split a longer cell across rows. */
  private static final int RELATED_CHARACTERS = 32_000;

  private CsvExport() {}

  static void findings(ExportData data, Writer out) throws IOException {
    try (var csv =
        new CsvTable(
            out,
            data.caveats(),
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
            "triage_reason")) {
      data.forEachFinding(
          item -> {
            Finding finding = item.finding();
            Optional<SourceLocation> place = Optional.ofNullable(finding.place());
            Optional<Triage> triage = Optional.ofNullable(finding.triage());
            csv.add(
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
  }

  static void doubleCounts(
      DoubleCounts counts, List<DoubleCount> rows, List<Caveat> caveats, Writer out)
      throws IOException {
    try (var csv =
        new CsvTable(
            out,
            caveats,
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
            "cut")) {
      for (DoubleCount row : rows) {
        counts.forEachShare(
            row,
            share -> {
              SupportCount count =
                  share.side() == Bearing.SUPPORTS ? row.support() : row.contradiction();
              Ref origin = share.origin();
              Ref member = share.member();
              csv.add(
                  row.record().kind(),
                  row.record().ref().id(),
                  row.record().subject(),
                  row.record().title(),
                  String.join("; ", row.conclusions()),
                  String.join("; ", row.policies()),
                  String.join("; ", row.evaluators()),
                  row.concept(),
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
  }

  private static String related(List<Ref> related) {
    int fitting = 0;
    for (int length = 0; fitting < related.size() && length < RELATED_CHARACTERS; fitting++) {
      length += related.get(fitting).toString().length() + 2;
    }
    return TextUtils.some(related, related.size(), fitting);
  }
}
