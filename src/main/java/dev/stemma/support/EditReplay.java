package dev.stemma.support;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;

import dev.stemma.model.AppliedEdits;
import dev.stemma.model.Edit;
import dev.stemma.model.LinkType;
import dev.stemma.model.Ref;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;

/**
 * Works out what each edit comes to in one snapshot, by taking them in the order in which they were
 * made.
 */
final class EditReplay {
  private static final String GONE = "A record that it names is not in this snapshot.";

  private final SupportGraph recorded;
  private final BiPredicate<Ref, Ref> hasOtherLink;
  private final List<Edit> edits = new ArrayList<>();

  /** The records that have been added so far and are in no file, by their names. */
  private final Map<String, Ref> added = new HashMap<>();

  private final Set<List<Ref>> struck = new HashSet<>();

  /** The positions of the added links that have not been struck so far, by their ends. */
  private final Map<List<Ref>, List<Integer>> links = new HashMap<>();

  /**
   * {@code hasOtherLink} tells whether the files join two records by a link that carries no
   * lineage.
   */
  static AppliedEdits of(
      List<Edit> trail, SupportGraph recorded, BiPredicate<Ref, Ref> hasOtherLink) {
    var replay = new EditReplay(recorded, hasOtherLink);
    trail.forEach(edit -> replay.edits.add(replay.underNamesNow(edit)));
    Map<List<Ref>, List<SupportGraph.Edge>> stated = replay.statedLinks();
    for (int position = 0; position < trail.size(); position++) {
      Edit edit = replay.edits.get(position);
      if (edit.stands() && edit.content().concernsALink()) {
        List<SupportGraph.Edge> inFiles = stated.getOrDefault(edit.content().ends(), List.of());
        replay.edits.set(
            position,
            edit.is(Edit.Action.LINK)
                ? replay.link(edit, position, inFiles)
                : replay.strike(edit, inFiles));
      }
    }
    return new AppliedEdits(List.copyOf(replay.edits));
  }

  private EditReplay(SupportGraph recorded, BiPredicate<Ref, Ref> hasOtherLink) {
    this.recorded = recorded;
    this.hasOtherLink = hasOtherLink;
  }

  private Edit underNamesNow(Edit edit) {
    if (edit.is(Edit.Action.RECORD)) {
      return add(edit);
    }
    Edit renamed = edit.renamed(record -> find(record).orElse(record));
    return edit.stands() && edit.content().ends().stream().anyMatch(end -> find(end).isEmpty())
        ? renamed.lapsing(GONE)
        : renamed;
  }

  private Edit add(Edit edit) {
    Ref record = edit.content().about();
    Optional<Ref> inFiles = new RecordNames(recorded).confirming(record);
    if (edit.stands() && inFiles.isEmpty()) {
      added.putIfAbsent(RecordNames.keyOf(record.id()), record);
    }
    return inFiles
        .filter(any -> edit.stands())
        .map(here -> edit.renamed(any -> here).in(Edit.State.CONFIRMED))
        .orElse(edit);
  }

  /**
   * The files' record takes the place of an added one of its name, and gives it back if it goes
   * again.
   */
  private Optional<Ref> find(Ref record) {
    return Optional.of(recorded.namesNow(record))
        .filter(names -> names.size() == 1)
        .map(names -> names.get(0))
        .filter(recorded::has)
        .or(() -> Optional.ofNullable(added.get(RecordNames.keyOf(record.id()))));
  }

  /** In one pass, since a thousand edits may all be on one record with a great many links. */
  private Map<List<Ref>, List<SupportGraph.Edge>> statedLinks() {
    var named = new BitSet();
    edits.stream()
        .flatMap(edit -> edit.content().ends().stream())
        .filter(recorded::has)
        .forEach(end -> named.set(recorded.numberOf(end)));
    return recorded.edges().stream()
        .filter(edge -> named.get(edge.from()) && named.get(edge.to()))
        .collect(groupingBy(edge -> List.of(recorded.ref(edge.from()), recorded.ref(edge.to()))));
  }

  private Edit link(Edit edit, int position, List<SupportGraph.Edge> inFiles) {
    Edit.Content link = edit.content();
    links.computeIfAbsent(link.ends(), ends -> new ArrayList<>()).add(position);
    boolean isStated =
        link.meaning().type().has(LinkType.Trait.LINEAGE)
            ? inFiles.stream().anyMatch(edge -> edge.means(link.meaning()))
            : hasOtherLink.test(link.about(), link.target());
    return isStated && !struck.contains(link.ends()) ? edit.in(Edit.State.CONFIRMED) : edit;
  }

  private Edit strike(Edit edit, List<SupportGraph.Edge> inFiles) {
    Edit.Content link = edit.content();
    List<Integer> earlier = requireNonNullElse(links.remove(link.ends()), List.of());
    earlier.forEach(position -> edits.set(position, edits.get(position).in(Edit.State.STRUCK)));
    struck.add(link.ends());
    return earlier.isEmpty() && inFiles.isEmpty() && !hasOtherLink.test(link.about(), link.target())
        ? edit.in(Edit.State.CONFIRMED)
        : edit;
  }
}
