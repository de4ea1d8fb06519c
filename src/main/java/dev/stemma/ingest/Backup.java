package dev.stemma.ingest;

import dev.stemma.graph.Cypher;
import dev.stemma.graph.Graph;
import dev.stemma.ingest.BackupFile.Part;
import dev.stemma.model.Snapshot;
import dev.stemma.model.StoreName;
import dev.stemma.store.Snapshots;
import dev.stemma.store.Stores;
import dev.stemma.util.TextUtils;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;

/** Streams out all that is published, and all that people have decided about it. */
record Backup(Graph graph, Staging staging) {
  /** Imports into stores wait meanwhile, so that each ledger fits the snapshots beside it. */
  List<Snapshot> writeTo(OutputStream out) throws IOException {
    List<Staging.Lease> locks = new ArrayList<>();
    try {
      List<StoreName> stores = new Stores(graph).names();
      for (StoreName store : stores) {
        Staging.Lease lease = staging.begin();
        locks.add(lease);
        lease.lockLedger(store, () -> {});
      }
      var file = new BackupFile.Output(out);
      for (StoreName store : stores) {
        copy(file, Part.STORE, Cypher.file("backup/store").with("store", store.value()));
        copy(file, Part.LEDGER, Cypher.file("backup/ledger").with("ledger", store.ledger()));
        copy(file, Part.JOURNAL, Cypher.file("backup/journal").with("scope", store.ledger()));
      }
      List<Snapshot> snapshots =
          new Snapshots(graph)
              .all().stream()
                  .filter(each -> each.store() == null || stores.contains(each.store()))
                  .toList();
      snapshots.forEach(snapshot -> copy(file, snapshot));
      file.finish();
      return snapshots;
    } finally {
      locks.forEach(Staging.Lease::close);
    }
  }

  private void copy(BackupFile.Output file, Snapshot snapshot) {
    for (Part part : List.of(Part.SNAPSHOT, Part.DOCUMENT, Part.RECORD, Part.LINK, Part.FINDING)) {
      copy(file, part, Cypher.file("backup/" + TextUtils.of(part)).in(snapshot.key()));
    }
    copy(file, Part.JOURNAL, Cypher.file("backup/journal").with("scope", snapshot.key().value()));
    new Snapshots(graph).requireStillThere(snapshot);
  }

  private void copy(BackupFile.Output file, Part part, Cypher query) {
    graph.stream(query, row -> file.write(part, row.row("line").asMap()));
  }
}
