package dev.stemma.store;

import dev.stemma.graph.Batches;
import dev.stemma.graph.Cypher;
import dev.stemma.graph.Graph;
import dev.stemma.graph.Migrations;
import dev.stemma.model.SnapshotKey;
import dev.stemma.model.StoreName;
import dev.stemma.store.BackupFile.Part;
import dev.stemma.util.Enums;
import dev.stemma.util.Problem;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Loads a backup into a Stemma that has nothing else. Each snapshot is staged and published as an
 * import is, so a restore that was cut short shows no part of one, and can be run again.
 */
final class Restore {
  private static final Pattern NAMES = Pattern.compile("\\w+(:\\w+)*");

  private final Graph graph;
  private final Staging staging;
  private final Stores stores;
  private final Path file;

  private final Batches<Map<String, Object>> batches = new Batches<>(this::write);
  private Part batched = Part.HEADER;
  private Staging.@Nullable Lease lease;
  private Map<String, Object> snapshot = Map.of();

  Restore(Graph graph, Staging staging, Stores stores, Path file) {
    this.stores = stores;
    this.graph = graph;
    this.staging = staging;
    this.file = file;
  }

  void run() {
    checkFileAndTarget();
    try {
      BackupFile.read(file, this::accept);
      publish();
      Migrations.ofMarks(graph);
    } finally {
      Optional.ofNullable(lease).ifPresent(Staging.Lease::close);
    }
  }

  /** Two histories of one store cannot be merged, so nothing is ever written over. */
  private void checkFileAndTarget() {
    Set<Object> keys = new HashSet<>();
    Set<Map<String, Object>> stores = new HashSet<>();
    BackupFile.read(
        file,
        (part, line) -> {
          switch (part) {
            case SNAPSHOT -> keys.add(line.get("key"));
            case STORE -> stores.add(line);
            default -> {
              if (!NAMES.matcher(namesOf(part, line)).matches()) {
                throw BackupFile.refusal(
                    file, "has a label or a link type that Stemma never writes");
              }
            }
          }
        });
    if (!this.stores.snapshots().all().stream().allMatch(each -> keys.contains(each.key().value()))
        || !this.stores.names().stream().map(this::lineOf).allMatch(stores::contains)) {
      throw Problem.badRequest(
          "This Stemma has snapshots or stores that are not in the backup. Restore into an empty"
              + " one, as with --data and a new folder.");
    }
  }

  /** It has the store's id and how often it was cleared, so a namesake gives another. */
  private Map<String, Object> lineOf(StoreName store) {
    return graph
        .readFirst(Cypher.file("store/backup/store").with("store", store.value()))
        .map(row -> row.row("line").asMap())
        .orElse(Map.of());
  }

  private static String namesOf(Part part, Map<String, Object> line) {
    if (part == Part.RECORD && line.get("labels") instanceof List<?> labels) {
      return StringUtils.join(labels, ':');
    }
    return part == Part.LINK ? String.valueOf(line.get("type")) : Enums.word(part);
  }

  private void accept(Part part, Map<String, Object> line) {
    if (part == Part.SNAPSHOT) {
      publish();
      snapshot = Migrations.ofSnapshot(line);
      lease = staging.beginAgain(new SnapshotKey(String.valueOf(line.get("key")))).orElse(null);
    } else if (snapshot.isEmpty() || lease != null) {
      if (part != batched) {
        batches.flush();
        batched = part;
      }
      batches.add(
          namesOf(part, line),
          line,
          line.get("properties") instanceof Map<?, ?> properties ? properties : line);
    }
  }

  private void write(String names, List<Map<String, Object>> rows) {
    Cypher statement =
        Cypher.file("store/restore/" + Enums.word(batched)).fill("names", names).with("rows", rows);
    if (lease == null) {
      graph.write(statement);
    } else {
      lease.write(statement);
    }
  }

  private void publish() {
    batches.flush();
    if (lease != null) {
      lease.publish(snapshot, List.of());
      lease.close();
      lease = null;
    }
  }
}
