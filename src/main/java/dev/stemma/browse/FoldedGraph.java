package dev.stemma.browse;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonProperty;
import dev.stemma.model.LinkType;
import dev.stemma.model.RecordSummary;
import dev.stemma.model.Ref;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A lineage small enough to draw, in which what is left out shows as folds that can be opened. */
public record FoldedGraph(
    List<RecordSummary> nodes, List<Subgraph.Edge> edges, @JsonIgnore List<Hidden> hidden) {
  @JsonProperty
  public List<Fold> folds() {
    return hidden.stream().map(Hidden::fold).toList();
  }

  /** Once it has this many records, nothing more opens. */
  public static final int MOST_RECORDS = 1200;

  /** How many more records each opening of a fold shows. */
  public static final int OPENED_AT_ONCE = 100;

  /**
   * Records that are not shown, next to one that is.
   *
   * @param count how many it holds, at any depth
   * @param end a record beyond it that is shown, as the far end of a chain is
   */
  public record Fold(Ref at, Direction direction, long count, @Nullable Ref end) {}

  /**
   * Records that are shown however far away they lie.
   *
   * @param leading those that a fan also shows first, in place of others
   */
  public record Pins(List<Ref> leading, List<Ref> others) {
    public static final Pins NONE = new Pins(List.of(), List.of());
  }

  /**
   * What to show.
   *
   * @param support whether to go by way of a claim's evaluations, and towards the sources only
   * @param opened for each direction, the records whose folds were opened, once for each time
   * @param stepped the records whose neighbours are wanted, on both sides
   * @param traced the records to follow all the way to their origins
   * @param hidden the types of link not to follow
   * @param narrow whether it is for a phone or a single column, and so opens with fewer records
   *     side by side
   */
  public record View(
      Ref focus,
      boolean support,
      Map<Direction, List<Ref>> opened,
      List<Ref> stepped,
      List<Ref> traced,
      Set<LinkType> hidden,
      boolean narrow) {
    /** Whether it has only what lies up and down from its record. */
    public boolean isAsItOpens() {
      return opened.values().stream().allMatch(List::isEmpty)
          && stepped.isEmpty()
          && traced.isEmpty();
    }

    List<LinkType> followed() {
      return Stream.of(LinkType.values())
          .filter(type -> type.has(LinkType.Trait.LINEAGE) && !hidden.contains(type))
          // Who made a record is no part of its support.
          .filter(
              type ->
                  !support
                      || !type.has(LinkType.Trait.MAKERS)
                      || type.has(LinkType.Trait.ACTIVITIES))
          .toList();
    }

    public static View of(Ref focus, boolean support) {
      return new View(focus, support, Map.of(), List.of(), List.of(), Set.of(), false);
    }
  }

  /** Whether it opens without a fold, which is known without walking far. */
  public static boolean isDrawnWhole(RecordSource source, View view) {
    return new FoldedGraphBuilder(source, view, Pins.NONE).isSmall();
  }

  public static FoldedGraph of(RecordSource source, View view, Pins pins) {
    return new FoldedGraphBuilder(source, view, pins).outline();
  }
}
