package dev.stemma.decisions;

import dev.stemma.model.Finding;
import dev.stemma.model.Ref;
import dev.stemma.model.Triage;
import dev.stemma.util.Sha256;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The latest mark on each finding of a snapshot, and on its earlier versions. */
public record Marks(Map<String, Triage> byKey, Map<String, Triage> bySlot) {
  public static final Marks NONE = new Marks(Map.of(), Map.of());

  /**
   * What stays the same when a finding's record is rewritten. It is a hash, since an id may be
   * erased.
   */
  public static String slotOf(String rule, Ref record) {
    return Sha256.ofParts(List.of(rule, record.kind(), record.id())).substring(0, 32);
  }

  public Triage.Status statusOf(String key) {
    Triage mark = byKey.get(key);
    return mark == null ? Triage.Status.OPEN : mark.status();
  }

  /** For a finding without a mark, the one that the same rule's finding on its record last had. */
  public @Nullable Triage lapsed(String key, String slot) {
    Triage earlier = byKey.containsKey(key) ? null : bySlot.get(slot);
    return earlier == null || earlier.status() == Triage.Status.OPEN ? null : earlier;
  }

  public Finding appliedTo(Finding finding) {
    return finding.marked(
        byKey.get(finding.key()),
        bySlot.isEmpty() ? null : lapsed(finding.key(), slotOf(finding.rule(), finding.record())));
  }
}
