package dev.stemma.decisions;

import static java.util.stream.Collectors.toMap;

import dev.stemma.graph.Cypher;
import dev.stemma.graph.Graph;
import dev.stemma.model.Edit;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.model.StoreName;
import dev.stemma.store.SnapshotCache;
import dev.stemma.util.Enums;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.RandomStringUtils;
import org.jspecify.annotations.Nullable;

/** The edits as they are stored: an entry for each, and one for each withdrawal. */
public final class EditTrail {
  private static final int ID_LENGTH = 10;
  private static final SnapshotCache.Sort<List<Edit>> EDITS =
      new SnapshotCache.Sort<>("edits", edits -> 300L * edits.size());

  private final DecisionLog log;
  private final SnapshotCache cache;

  public EditTrail(Graph graph, SnapshotCache cache) {
    this.cache = cache;
    log = new DecisionLog(graph, cache, "edit");
  }

  /** All or nothing. Gives their ids. */
  public List<String> append(
      Snapshot snapshot, List<Edit.Content> edits, DecisionLog.Signature signature) {
    List<DecisionLog.Draft> drafts =
        edits.stream()
            .map(
                edit ->
                    new DecisionLog.Draft(
                        List.of(
                            RandomStringUtils.secure().next(ID_LENGTH, "0123456789abcdef"),
                            edit.about().kind(),
                            edit.about().id(),
                            edit.target().kind(),
                            edit.target().id(),
                            edit.words()),
                        null,
                        edit.action().toString(),
                        signature))
            .toList();
    log.append(snapshot, drafts);
    return drafts.stream().map(draft -> draft.about().get(0)).toList();
  }

  public void withdraw(Snapshot snapshot, List<String> ids, DecisionLog.Signature signature) {
    log.append(snapshot, withdrawals(ids, signature));
  }

  private static List<DecisionLog.Draft> withdrawals(
      List<String> ids, DecisionLog.Signature signature) {
    return ids.stream()
        .map(id -> new DecisionLog.Draft(List.of(id), null, DecisionLog.WITHDRAWN, signature))
        .toList();
  }

  /** Those in a store, whichever of its snapshots they were written on. */
  public List<Edit> notesIn(StoreName store) {
    return editsIn(log.entries(store)).stream().filter(edit -> edit.is(Edit.Action.NOTE)).toList();
  }

  /**
   * A note may quote its record, so it goes when that is erased. The withdrawal tells every process
   * that the log has changed.
   */
  public void eraseNotes(Graph.Transaction tx, Snapshot snapshot, List<String> ids) {
    tx.run(Cypher.file("decisions/erase-notes").with("scope", snapshot.scope()).with("ids", ids));
    log.append(
        tx,
        snapshot,
        withdrawals(ids, new DecisionLog.Signature("an erasure", "Its record was erased.")));
  }

  /**
   * The oldest first, each standing or withdrawn. It is the same list until there is a new entry.
   */
  public List<Edit> of(Snapshot snapshot) {
    List<DecisionLog.Entry> entries = log.entries(snapshot);
    return entries.isEmpty()
        ? List.of()
        : cache.part(snapshot, EDITS, entries, () -> editsIn(entries));
  }

  private static List<Edit> editsIn(List<DecisionLog.Entry> entries) {
    Map<String, Edit.Withdrawal> withdrawals =
        entries.stream()
            .filter(entry -> entry.decision().equals(DecisionLog.WITHDRAWN))
            .collect(
                toMap(
                    entry -> entry.about().get(0),
                    entry -> new Edit.Withdrawal(entry.by(), entry.reason(), entry.at()),
                    (first, racing) -> first));
    return entries.stream()
        .filter(entry -> !entry.decision().equals(DecisionLog.WITHDRAWN))
        .map(entry -> edit(entry, withdrawals.get(entry.about().get(0))))
        // What is saved together has one time, and a record must come before its links.
        .sorted(Comparator.comparing(Edit::at).thenComparing(edit -> !edit.is(Edit.Action.RECORD)))
        .toList();
  }

  private static Edit edit(DecisionLog.Entry entry, Edit.@Nullable Withdrawal withdrawal) {
    List<String> parts = entry.about();
    return new Edit(
        parts.get(0),
        new Edit.Content(
            Enums.parse(Edit.Action.class, entry.decision()),
            new Ref(parts.get(1), parts.get(2)),
            new Ref(parts.get(3), parts.get(4)),
            parts.get(5)),
        entry.by(),
        entry.reason(),
        entry.at(),
        withdrawal == null ? Edit.State.STANDING : Edit.State.WITHDRAWN,
        null,
        withdrawal);
  }
}
