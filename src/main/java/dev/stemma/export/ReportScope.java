package dev.stemma.export;

import static java.util.stream.Collectors.toSet;

import dev.stemma.browse.Lineages;
import dev.stemma.format.Formats;
import dev.stemma.model.Finding;
import dev.stemma.model.Kind;
import dev.stemma.model.RecordSummary;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.store.WholeGraph;
import dev.stemma.support.SnapshotAnalysis;
import dev.stemma.support.Support;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.collections4.ListUtils;
import org.apache.commons.lang3.Strings;
import org.jspecify.annotations.Nullable;

/**
 * What a report may speak of, if it is for one subject or on one conclusion. Whatever lies outside
 * is never named.
 */
final class ReportScope {
  private static final String CROSSES =
      "A link from here crosses to a record outside this report, so no more is said of it.";

  private final Exports.Sources sources;
  private final Snapshot snapshot;
  private final SnapshotAnalysis analysis;
  private final @Nullable String subject;
  private final @Nullable RecordSummary conclusion;
  private final Set<Ref> behindConclusion = new HashSet<>();
  private final Set<String> otherSubjects;

  ReportScope(
      Exports.Sources sources,
      Snapshot snapshot,
      SnapshotAnalysis analysis,
      ExportRequest request) {
    this.sources = sources;
    this.snapshot = snapshot;
    this.analysis = analysis;
    Ref record = request.record();
    conclusion = record == null ? null : sources.records().get(snapshot, record).summary();
    subject = conclusion == null ? request.subject() : conclusion.subject();
    List<String> all = subject == null ? List.of() : sources.records().subjects(snapshot, null);
    if (subject != null && !all.contains(subject)) {
      throw Subset.noSuchSubject(subject, all);
    }
    otherSubjects = all.stream().filter(other -> !other.equals(subject)).collect(toSet());
    if (record != null) {
      Stream.of(
              sources.lineages().support(snapshot, record, Integer.MAX_VALUE),
              sources
                  .lineages()
                  .lineage(snapshot, record, new Lineages.Depth(null, 0), Integer.MAX_VALUE))
          .forEach(graph -> graph.nodes().forEach(node -> behindConclusion.add(node.ref())));
    }
  }

  boolean isWhole() {
    return subject == null && conclusion == null;
  }

  @Nullable String subject() {
    return subject;
  }

  @Nullable RecordSummary conclusion() {
    return conclusion;
  }

  /**
   * Whether the report is about this record. A claim is, only if it is the conclusion itself: its
   * findings are about all its evaluations.
   */
  boolean covers(Ref record, @Nullable String itsSubject) {
    if (conclusion == null) {
      return subject == null || subject.equals(itsSubject);
    }
    return record.equals(conclusion.ref())
        || (behindConclusion.contains(record)
            && (itsSubject == null || subject == null || subject.equals(itsSubject))
            && Formats.of(snapshot.family()).kind(record.kind()).role() != Kind.Role.CLAIM);
  }

  boolean covers(RecordSummary record) {
    return covers(record.ref(), record.subject());
  }

  /** Whether it may be named. A source belongs to those whose records name it. */
  boolean shows(Ref record) {
    List<String> subjects =
        subject == null ? List.of() : analysis.subjectsOf(Stream.of(record.unlabelled())).toList();
    return (subjects.isEmpty() || subjects.contains(subject))
        && (conclusion == null || behindConclusion.contains(record.unlabelled()));
  }

  /** Whether some of a record's support is about another subject. */
  boolean crosses(Ref record) {
    return subject != null
        && analysis.subjectsBehind(Stream.of(record)).stream().anyMatch(otherSubjects::contains);
  }

  /** A sentence on a record's support, unless it might name what lies outside. */
  String sentence(Ref record, String sentence) {
    return crosses(record) || namesAnotherSubject(sentence) ? CROSSES : sentence;
  }

  /**
   * Whether saying more of a finding than its rule and its record could give away what lies
   * outside.
   */
  boolean conceals(Finding finding) {
    List<Ref> involved = ListUtils.union(finding.related(), finding.path());
    return !isWhole()
        && (!involved.stream().allMatch(this::shows)
            || namesAnotherSubject(finding.message())
            || (Support.RULES.contains(finding.rule()) && crosses(finding.record()))
            || sources.records().subjectsOf(snapshot, involved).stream()
                .anyMatch(otherSubjects::contains));
  }

  static Finding concealed(Finding finding) {
    return new Finding(
        finding.key(),
        finding.rule(),
        finding.severity(),
        finding.record(),
        List.of(),
        0,
        CROSSES,
        List.of(),
        0,
        finding.place(),
        finding.triage(),
        null);
  }

  /** One reason may have been given for many subjects' findings. */
  String reason(String reason) {
    return namesAnotherSubject(reason) ? "(The reason names another subject.)" : reason;
  }

  private boolean namesAnotherSubject(String text) {
    return otherSubjects.stream()
        .anyMatch(
            other ->
                Strings.CI.contains(text, other)
                    && Pattern.compile(
                            "(?<![\\w-])" + Pattern.quote(other) + "(?![\\w-])",
                            Pattern.CASE_INSENSITIVE)
                        .matcher(text)
                        .find());
  }

  /** Those that hold the subject's records. */
  List<Snapshot.Document> documents() {
    Set<String> names =
        subject == null
            ? Set.of()
            : sources.graph().about(snapshot, subject).values().stream()
                .map(WholeGraph.Linked::document)
                .collect(toSet());
    return snapshot.documents().stream()
        .filter(document -> subject == null || names.contains(document.name()))
        .toList();
  }
}
