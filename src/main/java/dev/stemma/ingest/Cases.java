package dev.stemma.ingest;

import dev.stemma.decisions.DecisionLog;
import dev.stemma.format.all.Formats;
import dev.stemma.format.mapping.MappedFormat;
import dev.stemma.graph.Graph;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.store.Snapshots;
import dev.stemma.store.Staging;
import dev.stemma.support.Edits;
import dev.stemma.util.Sha256;
import dev.stemma.util.UserText;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Begins a snapshot that has no file, for a claim that someone is about to look into. */
public record Cases(Graph graph, Staging staging, Edits edits) {
  private static final int NAME_LENGTH = 100;

  /** A new case, and its one record. */
  public record Begun(Snapshot snapshot, Ref claim) {}

  /**
   * It is of the family that reads link lists, so that its own download can follow it as a new
   * version.
   */
  public Begun begin(@Nullable String claim, DecisionLog.Signature signature) {
    String title = Edits.checkedTitle(claim);
    String family =
        Formats.all().stream()
            .filter(MappedFormat.class::isInstance)
            .findFirst()
            .orElseThrow()
            .family();
    try (Staging.Lease lease = staging.begin()) {
      Instant now = graph.now();
      var snapshot =
          new Snapshot(
              Sha256.of(lease.key().value()).substring(0, 32),
              UserText.abbreviate(title, NAME_LENGTH),
              null,
              Snapshot.Outcome.VALID,
              0,
              0,
              new Snapshot.Counts(0, 0, 0),
              List.of(),
              List.of(),
              List.of(),
              List.of(),
              List.of(),
              null,
              null,
              family,
              now,
              now,
              false,
              lease.key(),
              false);
      lease.publish(Snapshots.propertiesOf(snapshot, null), List.of());
      return new Begun(
          snapshot,
          edits.addRecord(snapshot, title, new Edits.Author(signature, false)).content().about());
    }
  }
}
