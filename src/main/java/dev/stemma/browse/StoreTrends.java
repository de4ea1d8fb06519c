package dev.stemma.browse;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonProperty;
import dev.stemma.audit.FindingFilter;
import dev.stemma.audit.FindingQueue;
import dev.stemma.audit.Findings;
import dev.stemma.model.Severity;
import dev.stemma.model.Snapshot;
import dev.stemma.store.Stores;
import dev.stemma.support.SnapshotSummary;
import dev.stemma.support.Tally;
import dev.stemma.util.PageRequest;
import dev.stemma.whatif.Summaries;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How a store's findings and figures have moved from one snapshot to the next. */
public record StoreTrends(Findings findings, Summaries summaries) {
  /** A year of monthly imports. */
  public static final int SNAPSHOTS_SHOWN = 12;

  /**
   * One snapshot, against the one before it.
   *
   * @param base the id of that one. Null if there is none, or no longer; all findings then count as
   *     added
   * @param gone the findings that were put right, or went with their records
   * @param acceptedAsIs the rewritten records that were not put right, and are no longer reported
   * @param open those that no one has confirmed or accepted
   */
  public record Step(
      @JsonIgnore Snapshot snapshot,
      @Nullable String base,
      long added,
      long gone,
      long acceptedAsIs,
      long open,
      SnapshotSummary summary) {
    /** By claim, where there are claims. */
    public Tally byClaim() {
      return requireNonNullElse(summary.byClaim(), summary.tally());
    }

    @JsonProperty
    public String id() {
      return snapshot.id();
    }

    @JsonProperty
    public String name() {
      return snapshot.name();
    }

    @JsonProperty
    public long findings() {
      return snapshot.findings().atLeast(Severity.NOTE);
    }
  }

  /**
   * For the snapshots on one page of a store's, counted from the latest. The oldest comes first.
   */
  public List<Step> of(Stores.Store store, PageRequest latest) {
    List<Snapshot> all = store.snapshots();
    int end = (int) Math.max(0, all.size() - latest.offset());
    return all.subList(Math.max(0, end - latest.limit()), end).stream()
        .map(snapshot -> step(snapshot, all))
        .toList();
  }

  private Step step(Snapshot snapshot, List<Snapshot> all) {
    Optional<Snapshot> base =
        all.stream()
            .filter(
                other -> snapshot.changes() != null && other.id().equals(snapshot.changes().base()))
            .findFirst();
    FindingQueue.Progress progress = findings.queue(snapshot, FindingFilter.NONE).progress();
    long acceptedAsIs =
        base.map(earlier -> findings.countAcceptedAsIs(earlier, snapshot)).orElse(0L);
    return new Step(
        snapshot,
        base.map(Snapshot::id).orElse(null),
        base.map(earlier -> findings.countNew(earlier, snapshot)).orElse(progress.total()),
        base.map(earlier -> findings.countGone(earlier, snapshot)).orElse(0L) - acceptedAsIs,
        acceptedAsIs,
        progress.total() - progress.decided(),
        summaries.of(snapshot));
  }
}
