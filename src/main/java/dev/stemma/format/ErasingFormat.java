package dev.stemma.format;

import dev.stemma.format.view.Statements;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.model.StoreName;
import java.util.List;

/** A family in which one snapshot of a store can ask that records be erased from the others. */
public interface ErasingFormat {
  /**
   * What an erasure did to one snapshot.
   *
   * @param removed how many records went with those that were erased
   * @param notice what the snapshot is to say of it from now on
   */
  record Erased(List<Ref> records, long removed, Snapshot.Notice notice) {}

  /** What erasing does, for whoever is about to ask for it. */
  String erasureWarning();

  /** The records that {@link #erase} would erase. */
  List<Ref> awaitingErasure(Statements snapshot, StoreName store);

  /** Runs in one transaction, on a snapshot in which some records await it. */
  Erased erase(Statements snapshot, StoreName store);

  /** Runs on every snapshot of the family in a store, once none has anything left to erase. */
  void finishErasing(Statements snapshot);
}
