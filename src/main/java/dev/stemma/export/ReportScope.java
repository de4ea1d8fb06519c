package dev.stemma.export;

import static java.util.Objects.requireNonNull;

import dev.stemma.model.Edit;
import dev.stemma.model.Finding;
import dev.stemma.model.Kind;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.support.RecordAnalysis;
import dev.stemma.support.SnapshotAnalysis;
import dev.stemma.support.SnapshotPart;
import dev.stemma.support.Support;
import dev.stemma.util.Lazy;
import dev.stemma.util.UserText;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * Cuts what is to be exported down to one subject or one conclusion.
 *
 * <p>A finding's message, a reason and a file's name were written with the whole snapshot in view,
 * and no search of them could tell whom they speak of. So a subject's report quotes none of them:
 * it words each finding anew from the part alone, and has the others only if the auditor asks.
 */
final class ReportScope {
  private static final String CROSSES =
      "A link from here crosses to a record outside this report, so no more is said of it.";

  private final SnapshotPart part;
  private final SnapshotAnalysis analysis;
  private final ExportRequest request;
  private final boolean withReasons;
  private final boolean withFileNames;

  ReportScope(SnapshotAnalysis whole, ExportRequest request) {
    this.request = request;
    part =
        request.record() == null
            ? SnapshotPart.ofSubject(whole, requireNonNull(request.subject()))
            : SnapshotPart.ofRecord(whole, request.record());
    analysis = part.analysis();
    boolean isAboutNobody = analysis.graph().subjects().isEmpty();
    withReasons = isAboutNobody || request.extras().contains(ExportRequest.Extra.REASONS);
    withFileNames = isAboutNobody || request.extras().contains(ExportRequest.Extra.FILE_NAMES);
  }

  /** {@code filesOf} names those that hold a subject's records. */
  ExportData cut(ExportData whole, Function<String, Set<String>> filesOf) {
    Supplier<List<ExportData.Item>> findings =
        Lazy.of(
            () -> {
              List<ExportData.Item> covered = new ArrayList<>();
              whole.findings().accept(item -> within(item).ifPresent(covered::add));
              return covered;
            });
    return new ExportData(
        whole.snapshot().cutDown("", documents(whole.snapshot(), filesOf)),
        analysis.caveats(),
        action -> findings.get().forEach(action),
        () -> List.copyOf(analysis.graph().subjects()),
        () -> analysis,
        () ->
            whole.decisions().get().stream()
                .filter(each -> each.entry().both().allMatch(part::holds))
                .map(each -> withReasons ? each : each.reworded(UnaryOperator.identity(), ""))
                .toList(),
        () ->
            whole.retracted().get().stream()
                .filter(each -> part.holds(each.record()))
                .map(each -> withReasons ? each : each.givingAsReason(""))
                .toList(),
        () ->
            whole.resting().get().stream()
                .filter(each -> part.holds(each.record().ref()))
                .map(
                    each ->
                        each.renamed(
                            record -> part.holds(record) ? record : SnapshotPart.SOME_STAND_IN))
                .toList(),
        () ->
            whole.edits().get().stream()
                .filter(edit -> part.holds(edit.content().about()))
                .filter(edit -> withReasons || !edit.is(Edit.Action.NOTE))
                .map(this::cutDown)
                .toList(),
        () -> whole.records().get().cutDownTo(analysis.graph()),
        whole.marks(),
        whole.earlier().map(earlier -> earlier.with(ExportData.THE_LAST_VERSION, part::sameIn)),
        false);
  }

  private List<Snapshot.Document> documents(
      Snapshot snapshot, Function<String, Set<String>> filesOf) {
    Predicate<String> holdsTheirs =
        part.subject() == null ? name -> true : filesOf.apply(part.subject())::contains;
    return snapshot.documents().stream()
        .filter(document -> holdsTheirs.test(document.name()))
        .map(
            document ->
                withFileNames
                    ? document
                    : new Snapshot.Document(
                        "(name left out)",
                        document.format(),
                        document.sha256(),
                        document.fingerprint()))
        .toList();
  }

  /** A link may lead out of the part, as a struck one often does. */
  private Edit cutDown(Edit edit) {
    Edit cut = edit.renamed(record -> part.holds(record) ? record : SnapshotPart.SOME_STAND_IN);
    return withReasons ? cut : cut.givingAsText("");
  }

  /** A loop is one finding, held by one of its records, and concerns each. */
  private Optional<ExportData.Item> within(ExportData.Item item) {
    Finding finding = item.finding();
    Optional<Ref> holder =
        covers(finding.record())
                || (request.subject() != null && request.subject().equals(item.subject()))
            ? Optional.of(finding.record())
            : finding.related().stream()
                .filter(member -> !finding.path().isEmpty() && covers(member))
                .findFirst();
    return holder
        .map(
            record ->
                new ExportData.Item(
                    heldBy(record, finding),
                    record.equals(finding.record()) ? item.subject() : null,
                    item.trail()))
        .map(cut -> withReasons ? cut : cut.givingAsReason(""));
  }

  /** The findings on a conclusion's claim are about all its evaluations. */
  private boolean covers(Ref record) {
    return part.holds(record)
        && (request.record() == null
            || record.equals(request.record())
            || analysis.graph().node(record).kind().role() != Kind.Role.CLAIM);
  }

  private Finding heldBy(Ref holder, Finding finding) {
    List<Ref> related =
        finding.related().stream()
            .filter(other -> part.holds(other) && !other.equals(holder))
            .toList();
    boolean isItsOwn = holder.equals(finding.record());
    boolean crosses = !isItsOwn || !finding.related().stream().allMatch(part::holds);
    List<Ref> path = crosses ? List.of() : finding.path();
    return new Finding(
        // A key is a hash of all the records involved.
        crosses ? "" : finding.key(),
        finding.rule(),
        finding.severity(),
        holder,
        related,
        related.size(),
        part.subject() == null && !crosses
            ? finding.message()
            : messageOn(holder, finding) + (crosses ? " " + CROSSES : ""),
        path,
        path.size(),
        isItsOwn && withFileNames ? finding.place() : null,
        finding.triage(),
        finding.lapsed());
  }

  private String messageOn(Ref holder, Finding finding) {
    String name = UserText.named(analysis.graph().nameOf(holder));
    String shared =
        Support.RULES.contains(finding.rule()) && part.holds(holder)
            ? new RecordAnalysis(analysis, holder).sections().about(finding).sharing()
            : "";
    return shared.isEmpty() ? name + " does not meet this rule." : name + ": " + shared;
  }
}
