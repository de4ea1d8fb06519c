package dev.stemma.audit;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.stemma.decisions.Corrections;
import dev.stemma.decisions.DecisionLog;
import dev.stemma.model.Finding;
import dev.stemma.model.Ref;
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
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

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
    /** Whether it is waiting to be accepted as the mending of a confirmed finding. */
    @JsonIgnore
    public boolean isOffered() {
      return !accepted && !mends.isEmpty();
    }
  }

  /** Those that nothing explains come first. */
  public List<Changed> in(Snapshot snapshot) {
    StoreName store = snapshot.store();
    List<Finding> reported = store == null ? List.of() : reportedIn(snapshot);
    if (store == null || reported.isEmpty()) {
      return List.of();
    }
    Set<Ref> changed = reported.stream().map(Finding::record).collect(toSet());
    Map<Ref, Diffs.Rewrite> rewrites = diffs.rewritesOf(snapshot, List.copyOf(changed));
    Map<Ref, List<Finding>> mends = new HashMap<>();
    Stream.concat(
            Stream.ofNullable(snapshot.changes())
                .flatMap(changes -> snapshots.withId(changes.base()).stream()),
            rewrites.values().stream().map(Diffs.Rewrite::earlier))
        .distinct()
        .flatMap(earlier -> findings.confirmedAndGone(earlier, snapshot).stream())
        .filter(gone -> !Corrections.canAnswer(gone))
        .collect(toMap(Finding::key, gone -> gone, (one, other) -> one, LinkedHashMap::new))
        .values()
        .forEach(
            gone ->
                menderOf(gone, changed)
                    .ifPresent(
                        record ->
                            mends
                                .computeIfAbsent(record, key -> new ArrayList<>())
                                .add(gone.abridged())));
    Set<String> accepted = corrections.answeredIn(store);
    return reported.stream()
        .map(
            finding ->
                new Changed(
                    finding,
                    Optional.ofNullable(rewrites.get(finding.record()))
                        .map(Diffs.Rewrite::fields)
                        .orElse(List.of()),
                    mends.getOrDefault(finding.record(), List.of()),
                    accepted.contains(finding.key())))
        .sorted(
            Comparator.comparing(Changed::accepted).thenComparing(each -> !each.mends().isEmpty()))
        .toList();
  }

  /** By their findings' keys, or the starts of those. Gives how many now stand as corrections. */
  public int accept(Snapshot snapshot, List<String> keys, DecisionLog.Signature signature) {
    return corrections.acceptAll(
        snapshot, keys.stream().map(key -> findings.get(snapshot, key)).toList(), signature);
  }

  private List<Finding> reportedIn(Snapshot snapshot) {
    return findings.rulesFound(snapshot).stream()
        .filter(rule -> rule.equals(Stores.ID_REUSED) || rule.equals(Stores.RECORD_REMOVED))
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

  /**
   * One finding explains one change at most, so that a second record cannot be tampered with under
   * its cover. Where it is not clear which, it explains none.
   */
  private static Optional<Ref> menderOf(Finding gone, Set<Ref> changed) {
    if (gone.path().isEmpty() && changed.contains(gone.record())) {
      return Optional.of(gone.record());
    }
    List<Ref> involved =
        Stream.concat(Stream.of(gone.record()), gone.related().stream())
            .distinct()
            .filter(changed::contains)
            .toList();
    return involved.size() == 1 ? Optional.of(involved.get(0)) : Optional.empty();
  }
}
