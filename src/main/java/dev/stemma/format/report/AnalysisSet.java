package dev.stemma.format.report;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.stemma.model.Ref;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A report and those of its siblings that were given, taken apart. */
record AnalysisSet(
    ReportFile report,
    Map<ReportFileType, ReportFile> members,
    List<Declaration> declarations,
    List<Tables.Row> inventory,
    List<LedgerRow> ledger,
    List<Tables.Row> comparison) {
  static final Ref REPORT = Kinds.REPORT.ref("report");

  static AnalysisSet of(Map<ReportFileType, ReportFile> members) {
    ReportFile report = requireNonNull(members.get(ReportFileType.EPISTEMIC));
    return new AnalysisSet(
        report,
        members,
        members.entrySet().stream()
            .flatMap(member -> Declaration.allIn(member.getValue(), member.getKey()).stream())
            .toList(),
        Tables.among(report.section(ReportFile.INVENTORY)).rows(),
        LedgerRow.allIn(report.section(ReportFile.LEDGER)),
        Tables.among(report.section(ReportFile.COMPARISON)).rows());
  }

  /** The system that was analysed, at one revision. */
  String subject() {
    return report.frontMatter().getOrDefault("run-id", report.title());
  }

  /** {@code index} counts from 0. */
  static Ref row(int index) {
    return Kinds.ROW.ref("row:" + (index + 1));
  }

  /** Of two declarations of one id, the one in its home, or else the first. */
  Map<String, Declaration> declared() {
    return declarations.stream()
        .collect(
            toMap(
                Declaration::id,
                each -> each,
                (first, second) ->
                    first.member() != ReportFileType.homeOf(first.id())
                            && second.member() == ReportFileType.homeOf(second.id())
                        ? second
                        : first,
                LinkedHashMap::new));
  }
}
