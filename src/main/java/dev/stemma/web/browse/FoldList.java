package dev.stemma.web.browse;

import dev.stemma.browse.DrawnRecord;
import dev.stemma.browse.Hidden;
import dev.stemma.browse.Neighbour;
import dev.stemma.browse.RecordSource;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.util.Page;
import dev.stemma.util.PageRequest;
import dev.stemma.web.html.Pager;
import dev.stemma.web.http.Url;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A page of what a fold holds, or of those records in it that have some words.
 *
 * @param opening draws the next of them. Null if the drawing is full
 * @param address that of the list, without its words and its page
 */
public record FoldList(
    String words, List<Item> items, Pager<?> pager, Steps.@Nullable Action opening, Url address) {
  private static final int PAGE = 20;

  /** {@code showing} draws this one alone. */
  public record Item(DrawnRecord drawn, Url showing) {}

  static FoldList of(
      Explorer.Sources sources,
      Snapshot snapshot,
      Hidden folded,
      Steps.@Nullable Action opening,
      Url address,
      String words,
      int offset) {
    // Those with findings come first, since the fold has pointed them out.
    RecordSource records = sources.lineages().recordsOf(snapshot);
    Set<Ref> holders = records.holdersOfFindings();
    List<Ref> held =
        folded.records().stream()
            .map(Neighbour::record)
            .sorted(Comparator.comparing(record -> !holders.contains(record)))
            .toList();
    Page<Ref> page =
        Page.of(sources.search().among(snapshot, held, words), new PageRequest(offset, PAGE));
    return new FoldList(
        words,
        records.describe(page.items()).stream()
            .map(
                record ->
                    new Item(
                        record,
                        address
                            .adding("show", List.of(record.ref().brief()))
                            .with("selected", record.ref().typed())))
            .toList(),
        Pager.of(
            page, other -> address.with("held", words).with("from", other.offset()).toString()),
        opening,
        address);
  }
}
