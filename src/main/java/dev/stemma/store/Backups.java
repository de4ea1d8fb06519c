package dev.stemma.store;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.stemma.graph.Cypher;
import dev.stemma.graph.Graph;
import dev.stemma.model.Snapshot;
import dev.stemma.model.StoreName;
import dev.stemma.store.BackupFile.Part;
import dev.stemma.util.Problem;
import dev.stemma.util.TextUtils;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Writes and restores all that is published, and all that people have decided about it. */
public record Backups(Graph graph, Staging staging) {
  public void restore(Path backup) {
    new Restore(graph, staging, backup).run();
  }

  /**
   * Gives the snapshots that were written. Imports into stores wait meanwhile, so that each ledger
   * fits the snapshots beside it.
   */
  @CanIgnoreReturnValue
  public List<Snapshot> writeTo(OutputStream out) throws IOException {
    List<Staging.Lease> locks = new ArrayList<>();
    try {
      List<Snapshot> loose =
          new Snapshots(graph).all().stream().filter(each -> each.store() == null).toList();
      List<StoreName> stores = new Stores(graph).names();
      for (StoreName store : stores) {
        Staging.Lease lease = staging.begin();
        locks.add(lease);
        lease.lockLedger(store, () -> {});
      }
      var file = new BackupFile.Output(out);
      for (StoreName store : stores) {
        copy(file, Part.STORE, Cypher.file("store/backup/store").with("store", store.value()));
        copy(file, Part.LEDGER, Cypher.file("store/backup/ledger").with("ledger", store.ledger()));
        copy(file, Part.JOURNAL, Cypher.file("store/backup/journal").with("scope", store.ledger()));
      }
      List<Snapshot> snapshots =
          new Snapshots(graph)
              .all().stream()
                  .filter(each -> each.store() == null || stores.contains(each.store()))
                  .toList();
      snapshots.forEach(snapshot -> copy(file, snapshot));
      if (loose.stream()
          .anyMatch(
              each ->
                  new Snapshots(graph)
                      .withId(each.id())
                      .filter(now -> now.store() != null)
                      .isPresent())) {
        throw Problem.unavailable(
            "A snapshot was put in a store while the backup was being written, so its marks may be"
                + " missing. Back up again.");
      }
      file.finish();
      return snapshots;
    } finally {
      locks.forEach(Staging.Lease::close);
    }
  }

  private void copy(BackupFile.Output file, Snapshot snapshot) {
    for (Part part : List.of(Part.SNAPSHOT, Part.DOCUMENT, Part.RECORD, Part.LINK, Part.FINDING)) {
      copy(file, part, Cypher.file("store/backup/" + TextUtils.of(part)).in(snapshot.key()));
    }
    copy(
        file,
        Part.JOURNAL,
        Cypher.file("store/backup/journal").with("scope", snapshot.key().value()));
    new Snapshots(graph).requireStillThere(snapshot);
  }

  private void copy(BackupFile.Output file, Part part, Cypher query) {
    graph.stream(query, row -> file.write(part, row.row("line").asMap()));
  }

  /** Into a database that is empty, by way of a file. */
  public static void copy(Graph from, Graph to, Path file) throws IOException {
    try (var reading = new Staging(from);
        var writing = new Staging(to)) {
      // A ledger's lock that a dead process left would be waited for.
      reading.sweepBehind(true);
      reading.awaitPurges();
      try (OutputStream out = Files.newOutputStream(file)) {
        new Backups(from, reading).writeTo(out);
      }
      new Backups(to, writing).restore(file);
    } finally {
      Files.deleteIfExists(file);
    }
  }
}
