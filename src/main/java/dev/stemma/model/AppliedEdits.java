package dev.stemma.model;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * What the trail of edits comes to in one snapshot, with each record under the name that it has
 * there.
 */
public final class AppliedEdits {
  public static final AppliedEdits NONE = new AppliedEdits(List.of());

  private final List<Edit> all;
  private final Map<Ref, Edit> records = new TreeMap<>();
  private final Set<List<Ref>> struck = new HashSet<>();

  /** The oldest first. */
  public AppliedEdits(List<Edit> all) {
    this.all = all;
    standing(Edit.Action.RECORD).forEach(edit -> records.put(edit.content().about(), edit));
    standing(Edit.Action.UNLINK).forEach(edit -> struck.add(edit.content().ends()));
  }

  /** In whatever state, the oldest first. */
  public List<Edit> all() {
    return all;
  }

  public Stream<Edit> standing() {
    return all.stream().filter(Edit::stands);
  }

  public Stream<Edit> standing(Edit.Action action) {
    return standing().filter(edit -> edit.is(action));
  }

  /** Whether any record or link is not as the files have it. */
  public boolean changeTheGraph() {
    return standing().anyMatch(edit -> !edit.is(Edit.Action.NOTE));
  }

  /** In order. */
  public Set<Ref> addedRecords() {
    return records.keySet();
  }

  public Optional<RecordSummary> added(Ref record) {
    return Optional.ofNullable(records.get(record.unlabelled()))
        .map(
            edit ->
                new RecordSummary(record.kind(), record.id(), null, record.id(), false, edit.by()));
  }

  /** Whether the links that the files state from one to the other are struck. */
  public boolean isStruck(Ref from, Ref to) {
    return !struck.isEmpty() && struck.contains(List.of(from, to));
  }

  public Stream<Edit> notesOn(Ref record) {
    return standing(Edit.Action.NOTE).filter(edit -> edit.content().about().equals(record));
  }
}
