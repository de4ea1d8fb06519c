package dev.stemma.audit;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.stemma.decisions.Correction;
import dev.stemma.decisions.Corrections;
import dev.stemma.decisions.DecisionLog;
import dev.stemma.model.Finding;
import dev.stemma.model.Ref;
import dev.stemma.model.Severity;
import dev.stemma.model.Snapshot;
import dev.stemma.model.StoreName;
import dev.stemma.store.Diffs;
import dev.stemma.store.FieldChange;
import dev.stemma.store.Snapshots;
import dev.stemma.store.Stores;
import dev.stemma.util.PageRequest;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * Tells, among the records that were rewritten or removed, those that mend a confirmed finding from
 * those that nothing explains.
 */
public record ChangedRecords(
    Snapshots snapshots, Diffs diffs, Findings findings, Corrections corrections) {
  /**
   * One such record.
   *
   * @param fields those that differ, if it was rewritten and its earlier content is still there
   * @param mends the confirmed findings of an earlier version that went with this change
   * @param accepted whether it stands as a correction
   */
  public record Changed(
      Finding finding, List<FieldChange> fields, List<Finding> mends, boolean accepted) {
    /**
     * Whether it is waiting to be accepted as the mending of a confirmed finding. One that differs
     * in several parts of its record may do more than mend, and has to be chosen by hand.
     */
    @JsonProperty
    public boolean isOffered() {
      return !accepted
          && !mends.isEmpty()
          && fields.stream()
                  .map(each -> StringUtils.substringBefore(each.field(), "/"))
                  .distinct()
                  .count()
              < 2;
    }
  }

  /** Those that nothing explains come first. */
  public List<Changed> in(Snapshot snapshot) {
    StoreName store = snapshot.store();
    List<Finding> reported = store == null ? List.of() : reportedIn(snapshot);
    if (store == null || reported.isEmpty()) {
      return List.of();
    }
    Map<Ref, Diffs.Rewrite> rewrites =
        diffs.rewritesOf(snapshot, reported.stream().map(Finding::record).toList());
    Map<Ref, List<Finding>> mends = mendedBy(snapshot, reported);
    // The ledger has moved on from what an accepted rewrite was, and only its correction still
    // knows.
    Map<String, List<FieldChange>> corrected =
        corrections.in(store).stream()
            .collect(toMap(Correction::finding, Correction::fields, (older, newer) -> newer));
    Set<String> accepted = corrections.answeredIn(store, snapshot.follows());
    return reported.stream()
        .map(
            finding ->
                new Changed(
                    finding,
                    Optional.ofNullable(rewrites.get(finding.record()))
                        .map(Diffs.Rewrite::fields)
                        .orElse(corrected.getOrDefault(finding.key(), List.of())),
                    mends.getOrDefault(finding.record(), List.of()),
                    accepted.contains(finding.key())))
        .sorted(
            Comparator.comparing(Changed::accepted)
                .thenComparing(Changed::isOffered)
                .thenComparing(each -> !each.mends().isEmpty()))
        .toList();
  }

  /** By their findings' keys, or the starts of those. Gives how many now stand as corrections. */
  public int accept(Snapshot snapshot, List<String> keys, DecisionLog.Signature signature) {
    return corrections.acceptAll(
        snapshot, keys.stream().map(key -> findings.get(snapshot, key)).toList(), signature);
  }

  private List<Finding> reportedIn(Snapshot snapshot) {
    return findings.rulesFound(snapshot).stream()
        .filter(Stores.ON_CHANGES::contains)
        .flatMap(
            rule ->
                findings
                    .list(
                        snapshot,
                        new FindingFilter(rule, null, null, null, null, null, null),
                        PageRequest.ALL)
                    .items()
                    .stream())
        .toList();
  }

  /** A rewrite is reported until it is accepted, and is judged by the version that first had it. */
  private Map<Ref, List<Finding>> mendedBy(Snapshot snapshot, List<Finding> reported) {
    Map<Ref, List<Finding>> mends = new HashMap<>();
    List<Finding> open = reported;
    Snapshot later = snapshot;
    Optional<Snapshot> earlier = before(later);
    while (earlier.isPresent() && !open.isEmpty()) {
      Set<String> known = reportedIn(earlier.get()).stream().map(Finding::key).collect(toSet());
      Map<Ref, Finding> fresh =
          open.stream()
              .filter(each -> !known.contains(each.key()))
              .collect(toMap(Finding::record, each -> each));
      if (!fresh.isEmpty()) {
        Set<Ref> differing = diffs.recordsThatDiffer(earlier.get(), later);
        for (Finding gone : findings.confirmedAndGone(earlier.get(), later)) {
          menderOf(gone, differing)
              .map(fresh::get)
              .filter(change -> canMend(change, gone))
              .ifPresent(
                  change ->
                      mends
                          .computeIfAbsent(change.record(), key -> new ArrayList<>())
                          .add(gone.abridged()));
        }
      }
      open = open.stream().filter(each -> known.contains(each.key())).toList();
      later = earlier.get();
      earlier = before(later);
    }
    return mends;
  }

  private Optional<Snapshot> before(Snapshot snapshot) {
    return Optional.ofNullable(snapshot.changes())
        .flatMap(changes -> snapshots.withId(changes.base()));
  }

  /**
   * The one record of a finding that differs. Where several do, any may have been tampered with
   * under the cover of another, so the finding explains none.
   */
  private static Optional<Ref> menderOf(Finding gone, Set<Ref> differing) {
    List<Ref> involved =
        Stream.concat(Stream.of(gone.record()), gone.related().stream())
            .distinct()
            .filter(differing::contains)
            .toList();
    return involved.size() == 1 ? Optional.of(involved.get(0)) : Optional.empty();
  }

  /** A warning is no reason to remove a record, and one change is no reason for another. */
  private static boolean canMend(Finding change, Finding gone) {
    return !Corrections.canAnswer(gone)
        && (change.rule().equals(Stores.ID_REUSED) || gone.severity() == Severity.ERROR);
  }
}
