package dev.stemma.format.report;

import dev.stemma.format.RecordSink;
import dev.stemma.model.Ref;
import dev.stemma.util.UserText;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Holds a set to the contract of its type. */
record ReportChecks(AnalysisSet set, RecordSink sink) {
  void run() {
    ReportFile report = set.report();
    ReportFile.SECTIONS.stream()
        .filter(section -> !report.has(section))
        .forEach(
            section -> onReport("missing-field", "The report lacks the section " + section + "."));
    Tables.among(report.lines())
        .malformed()
        .forEach(
            line ->
                onReport(
                    "malformed-table",
                    "The row on line "
                        + line
                        + " has no header, or another number of cells than that."));
    report.citations().forEach(this::checkCitation);
    set.members().values().forEach(this::checkRun);
    Set<String> seen = new HashSet<>();
    set.declarations()
        .forEach(declaration -> checkDeclaration(declaration, !seen.add(declaration.id())));
    IntStream.range(0, set.ledger().size())
        .forEach(index -> checkRow(AnalysisSet.row(index), set.ledger().get(index)));
  }

  private void onReport(String rule, String message) {
    sink.finding(rule, AnalysisSet.REPORT, message);
  }

  private void checkCitation(ReportFile.Citation citation) {
    String id = citation.id();
    String file =
        StringUtils.substringBefore(citation.destination(), "#").replaceFirst("^\\./", "");
    String anchor = StringUtils.substringAfter(citation.destination(), "#");
    // A source is a row of a table, and may have no anchor of its own.
    boolean anchored =
        anchor.equals(id.toLowerCase(Locale.ROOT))
            || (Kinds.of(id).equals(Kinds.SOURCE) && anchor.equals("source-register"));
    if (!anchored
        || !StringUtils.defaultIfEmpty(file, ReportFileType.EPISTEMIC.fileName())
            .equals(ReportFileType.homeOf(id).fileName())) {
      onReport(
          "citation-mismatch",
          "On line %d, the link %s points to %s."
              .formatted(citation.line(), id, UserText.named(citation.destination())));
    }
  }

  private void checkRun(ReportFile member) {
    for (String key : List.of("run-id", "reviewed-boundary")) {
      String own = set.report().frontMatter().get(key);
      String other = member.frontMatter().get(key);
      if (own != null && other != null && !own.equals(other)) {
        onReport(
            "cross-subject-link",
            "The report has the %s %s, but %s has %s.".formatted(key, own, member.file(), other));
      }
    }
  }

  private void checkDeclaration(Declaration declaration, boolean repeated) {
    String id = declaration.id();
    Ref record = Kinds.ref(id);
    if (repeated) {
      sink.finding(
          "duplicate-id",
          record,
          "%s is declared again on line %d of %s."
              .formatted(id, declaration.place().line(), declaration.place().file()));
    }
    if (declaration.member() != ReportFileType.homeOf(id)) {
      sink.finding(
          "misplaced-declaration",
          record,
          "%s is declared in %s, but belongs in %s."
              .formatted(id, declaration.place().file(), ReportFileType.homeOf(id).fileName()));
    }
    declaration
        .statuses()
        .forEach(
            status -> checkCode(record, "conclusion status", status, ReportTerms::isConclusion));
    if (Kinds.of(id).equals(Kinds.ROUTE)) {
      List<String> missing =
          Stream.concat(
                  declaration.statuses().isEmpty()
                      ? Stream.of("a conclusion status")
                      : Stream.empty(),
                  Declaration.BULLETS.stream().filter(bullet -> !declaration.answers(bullet)))
              .toList();
      if (!missing.isEmpty()) {
        sink.finding("missing-field", record, id + " lacks " + String.join(", ", missing) + ".");
      }
    }
  }

  private void checkRow(Ref record, LedgerRow row) {
    Map.<String, Predicate<String>>of(
            LedgerRow.FUNCTION,
            ReportTerms::isFunction,
            LedgerRow.STATUS,
            ReportTerms::isStatus,
            LedgerRow.RELATION,
            ReportTerms::isRelation)
        .forEach(
            (field, allowed) -> {
              if (!row.compact() || !row.code(field).isEmpty()) {
                checkCode(record, field.toLowerCase(Locale.ROOT), row.code(field), allowed);
              } else if (!field.equals(LedgerRow.RELATION)) {
                sink.finding(
                    "missing-field",
                    record,
                    record.id() + " lacks its " + field.toLowerCase(Locale.ROOT) + ".");
              }
            });
  }

  private void checkCode(Ref record, String field, String value, Predicate<String> allowed) {
    if (!allowed.test(value)) {
      sink.finding(
          "invalid-vocabulary",
          record,
          "%s has the %s %s, which is not one of its values."
              .formatted(record.id(), field, UserText.named(value)));
    }
  }
}
