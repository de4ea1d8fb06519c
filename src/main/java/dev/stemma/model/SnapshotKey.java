package dev.stemma.model;

import dev.stemma.util.Sha256;
import java.security.SecureRandom;
import java.util.Collection;
import java.util.HexFormat;
import java.util.List;

/**
 * The value of the {@code snapshot} property on everything that one import wrote. It is random, so
 * that two imports of the same files cannot write over each other before one of them is published.
 */
public record SnapshotKey(String value) {
  public static SnapshotKey random() {
    // Short, since every node and index entry carries a copy.
    byte[] bytes = new byte[8];
    new SecureRandom().nextBytes(bytes);
    return new SnapshotKey(HexFormat.of().formatHex(bytes));
  }

  /**
   * The unique {@code key} of a record's node. It is a hash because an id can be longer than an
   * index key, and has the snapshot in front so that one import's index entries lie together.
   */
  public String keyOf(Ref ref) {
    return value + Sha256.ofParts(List.of(ref.kind(), ref.id())).substring(0, 32);
  }

  public List<String> keysOf(Collection<Ref> refs) {
    return refs.stream().map(this::keyOf).toList();
  }
}
