package dev.stemma.origins;

import dev.stemma.graph.Cypher;
import dev.stemma.graph.Graph;
import dev.stemma.graph.Row;
import dev.stemma.model.Bearing;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The records that are offered as one record's support, and with which bearing. */
public record Members(List<Offer> offers) {
  /** One member link. For a claim, the holder is one of its evaluations. */
  record Offer(Ref holder, Ref member, Bearing side) {}

  public static Members of(Graph graph, Snapshot snapshot, Ref record) {
    return new Members(
        graph.read(
            Cypher.file("read/members").on(snapshot.key(), record),
            row -> new Offer(row.row("holder").ref(), row.row("member").member(), bearingOf(row))));
  }

  /** A basis or a citation has no bearing, and is offered in favour. */
  static Bearing bearingOf(Row link) {
    return link.has("bearing") ? Bearing.parse(link.string("bearing")) : Bearing.SUPPORTS;
  }

  /** Distinct and in order, as all these lists are. */
  public List<Ref> all() {
    return where(offer -> true);
  }

  /** Those on this side, or all if it is null. */
  List<Ref> with(@Nullable Bearing bearing) {
    return where(offer -> bearing == null || offer.side() == bearing);
  }

  List<Ref> where(Predicate<Offer> test) {
    return offers.stream().filter(test).map(Offer::member).distinct().sorted().toList();
  }

  /** For a claim, those of its evaluations that assess something relevant. */
  List<Ref> holders() {
    return offers.stream()
        .filter(offer -> offer.side() != Bearing.NOT_RELEVANT)
        .map(Offer::holder)
        .distinct()
        .sorted()
        .toList();
  }

  List<Ref> holdersBesides(Ref record) {
    return holders().stream().filter(holder -> !holder.equals(record)).toList();
  }
}
