package dev.stemma.store;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.stemma.graph.Cypher;
import dev.stemma.graph.Graph;
import dev.stemma.model.Snapshot;
import dev.stemma.model.StoreName;
import dev.stemma.store.BackupFile.Part;
import dev.stemma.util.Enums;
import dev.stemma.util.Problem;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Writes and restores all that is published, and all that people have decided about it. */
public record Backups(Graph graph, Staging staging, Snapshots snapshots, Stores stores) {
  public void restore(Path backup) {
    new Restore(graph, staging, stores, backup).run();
  }

  /**
   * Gives the snapshots that were written. Imports into stores wait meanwhile, so that each ledger
   * fits the snapshots beside it.
   */
  @CanIgnoreReturnValue
  public List<Snapshot> writeTo(OutputStream out) throws IOException {
    List<Staging.Lease> locks = new ArrayList<>();
    try {
      List<Snapshot> loose = snapshots.all().stream().filter(each -> each.store() == null).toList();
      List<StoreName> names = stores.names();
      for (StoreName store : names) {
        Staging.Lease lease = staging.begin();
        locks.add(lease);
        lease.lockLedger(store, () -> {});
      }
      var file = new BackupFile.Output(out);
      for (StoreName store : names) {
        copy(file, Part.STORE, Cypher.file("store/backup/store").with("store", store.value()));
        copy(file, Part.LEDGER, Cypher.file("store/backup/ledger").with("ledger", store.ledger()));
        copy(file, Part.JOURNAL, Cypher.file("store/backup/journal").with("scope", store.ledger()));
      }
      List<Snapshot> written =
          snapshots.all().stream()
              .filter(each -> each.store() == null || names.contains(each.store()))
              .toList();
      written.forEach(snapshot -> copy(file, snapshot));
      if (loose.stream()
          .anyMatch(
              each -> snapshots.withId(each.id()).filter(now -> now.store() != null).isPresent())) {
        throw Problem.unavailable(
            "A snapshot was put in a store while the backup was being written, so its marks may be"
                + " missing. Back up again.");
      }
      file.finish();
      return written;
    } finally {
      locks.forEach(Staging.Lease::close);
    }
  }

  private void copy(BackupFile.Output file, Snapshot snapshot) {
    for (Part part : List.of(Part.SNAPSHOT, Part.DOCUMENT, Part.RECORD, Part.LINK, Part.FINDING)) {
      copy(file, part, Cypher.file("store/backup/" + Enums.word(part)).in(snapshot.key()));
    }
    copy(
        file,
        Part.JOURNAL,
        Cypher.file("store/backup/journal").with("scope", snapshot.key().value()));
    snapshots.requireStillThere(snapshot);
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
        on(from, reading).writeTo(out);
      }
      on(to, writing).restore(file);
    } finally {
      Files.deleteIfExists(file);
    }
  }

  private static Backups on(Graph graph, Staging staging) {
    var snapshots = new Snapshots(graph);
    return new Backups(graph, staging, snapshots, new Stores(graph, snapshots));
  }
}
