package dev.stemma.store;

import dev.stemma.graph.Cypher;
import dev.stemma.graph.Graph;
import dev.stemma.model.Snapshot;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.Collections;
import java.util.List;

/**
 * The tables of a snapshot whose reading left a question open, so that they can be read again. They
 * go when a new version follows it, or when it is deleted, and are in no backup.
 */
public record KeptFiles(Graph graph) {
  /** Of one snapshot. Whoever has more must give them again. */
  public static final long MOST_BYTES = 64L << 20;

  private static final int PART_BYTES = 4 << 20;

  /** {@code byName} is false for a file that only came along in a folder or a ZIP. */
  public record Kept(String name, boolean byName) {}

  public void keep(Staging.Lease lease, Kept file, InputStream content) throws IOException {
    for (int part = 0; ; part++) {
      byte[] bytes = content.readNBytes(PART_BYTES);
      lease.write(
          Cypher.file("store/kept-add")
              .in(lease.key())
              .with("name", file.name())
              .with("byName", file.byName())
              .with("part", part)
              .with("bytes", bytes));
      if (bytes.length < PART_BYTES) {
        return;
      }
    }
  }

  public List<Kept> of(Snapshot snapshot) {
    return graph.read(
        Cypher.file("store/kept-files").in(snapshot.key()),
        row -> new Kept(row.string("name"), row.flag("byName")));
  }

  public InputStream open(Snapshot snapshot, Kept file) {
    List<InputStream> parts =
        graph.read(
            Cypher.file("store/kept-parts").in(snapshot.key()).with("name", file.name()),
            row -> new ByteArrayInputStream(row.bytes("bytes")));
    return new SequenceInputStream(Collections.enumeration(parts));
  }

  public static Cypher dropping(Snapshot snapshot) {
    return Cypher.file("store/kept-drop").in(snapshot.key());
  }
}
