package dev.stemma.export;

import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import dev.stemma.browse.Lineages;
import dev.stemma.browse.Subgraph;
import dev.stemma.format.Formats;
import dev.stemma.model.Finding;
import dev.stemma.model.Kind;
import dev.stemma.model.RecordSummary;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.store.WholeGraph;
import dev.stemma.support.SnapshotAnalysis;
import dev.stemma.support.Support;
import dev.stemma.util.TextUtils;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.collections4.ListUtils;
import org.apache.commons.lang3.StringUtils;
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

  /** What the report's conclusions rest on. */
  private final Set<Ref> behind = new HashSet<>();

  private final Set<String> otherSubjects;
  private final Predicate<Ref> crossing;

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
    List<String> all = isWhole() ? List.of() : sources.records().subjects(snapshot, null);
    if (subject != null && !all.contains(subject)) {
      throw Subset.noSuchSubject(subject, all);
    }
    otherSubjects =
        all.stream().filter(other -> !other.equals(subject)).collect(toCollection(HashSet::new));
    crossing = subject == null ? any -> false : analysis.restingOn(this::isAnothers);
    if (record != null) {
      for (Subgraph graph :
          List.of(
              sources.lineages().support(snapshot, record, Integer.MAX_VALUE),
              sources
                  .lineages()
                  .lineage(snapshot, record, new Lineages.Depth(null, 0), Integer.MAX_VALUE))) {
        graph.nodes().forEach(node -> behind.add(node.ref()));
      }
      if (subject == null) {
        otherSubjects.removeAll(sources.records().subjectsOf(snapshot, behind));
      }
    } else if (subject != null) {
      analysis
          .recordsBehind(
              analysis
                  .about(each -> Objects.equals(subject, each.subject()))
                  .conclusionRefs()
                  .filter(crossing.negate()))
          .forEach(behind::add);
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
      return subject == null
          || subject.equals(itsSubject)
          || (itsSubject == null && behind.contains(record));
    }
    return record.equals(conclusion.ref())
        || (behind.contains(record)
            && (itsSubject == null || subject == null || subject.equals(itsSubject))
            && Formats.of(snapshot.family()).kind(record.kind()).role() != Kind.Role.CLAIM);
  }

  boolean covers(RecordSummary record) {
    return covers(record.ref(), record.subject());
  }

  /**
   * A loop is one finding, held by one of its records. This gives it to the first that the report
   * covers, if another holds it.
   */
  Optional<Finding> within(Finding finding, @Nullable String itsSubject) {
    if (covers(finding.record(), itsSubject)) {
      return Optional.of(conceals(finding) ? concealed(finding, finding.record()) : finding);
    }
    return finding.related().stream()
        .filter(
            member ->
                !finding.path().isEmpty()
                    && covers(
                        member, analysis.subjectsOf(Stream.of(member)).findFirst().orElse(null)))
        .findFirst()
        .map(member -> concealed(finding, member));
  }

  /** Whether it may be named. */
  boolean shows(Ref record) {
    return !isAnothers(record.unlabelled())
        && (conclusion == null || behind.contains(record.unlabelled()));
  }

  /** A source belongs to those whose records name it. */
  private boolean isAnothers(Ref record) {
    List<String> subjects =
        subject == null ? List.of() : analysis.subjectsOf(Stream.of(record)).toList();
    return !subjects.isEmpty() && !subjects.contains(subject);
  }

  /** Whether some of a record's support is about another subject. */
  boolean crosses(Ref record) {
    return crossing.test(record);
  }

  /** A sentence on a record's support, unless it might name what lies outside. */
  String sentence(Ref record, String sentence) {
    return crosses(record)
        ? "Some of its support is about another subject, so how it stands is not shown here."
        : sentence;
  }

  /**
   * Whether saying more of a finding than its rule and its record could give away what lies
   * outside.
   */
  private boolean conceals(Finding finding) {
    List<Ref> involved = ListUtils.union(finding.related(), finding.path());
    return !isWhole()
        && (!involved.stream().allMatch(this::shows)
            || namesAnotherSubject(finding.message())
            || (Support.RULES.contains(finding.rule()) && crosses(finding.record()))
            || sources.records().subjectsOf(snapshot, involved).stream()
                .anyMatch(otherSubjects::contains));
  }

  private static Finding concealed(Finding finding, Ref holder) {
    return new Finding(
        finding.key(),
        finding.rule(),
        finding.severity(),
        holder,
        List.of(),
        0,
        CROSSES,
        List.of(),
        0,
        holder.equals(finding.record()) ? finding.place() : null,
        null,
        null);
  }

  static boolean isConcealed(Finding finding) {
    return finding.message().equals(CROSSES);
  }

  String reason(String reason) {
    return namesAnotherSubject(reason) ? "(The reason names another subject.)" : reason;
  }

  private boolean namesAnotherSubject(String text) {
    String rest = TextUtils.folded(StringUtils.normalizeSpace(text));
    String own = TextUtils.folded(Objects.toString(subject, ""));
    // A number as a subject would be found in every count, and a part of the subject's own name in
    // that.
    return otherSubjects.stream()
        .map(TextUtils::folded)
        .anyMatch(
            other ->
                rest.contains(other)
                    && !StringUtils.isNumeric(other)
                    && !own.contains(other)
                    && Pattern.compile("(?<![\\w-])" + Pattern.quote(other) + "(?![\\w-])")
                        .matcher(rest)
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
