package dev.stemma.explore;

import dev.stemma.graph.Cypher;
import dev.stemma.graph.Graph;
import dev.stemma.model.Bearing;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The records that are offered as one record's support, and with which bearing. */
record Members(List<Offer> offers) {
  /** One member link. For a claim, the holder is one of its evaluations. */
  record Offer(Ref holder, Ref member, @Nullable Bearing bearing) {}

  static Members of(Graph graph, Snapshot snapshot, Ref record) {
    return new Members(
        graph.read(
            Cypher.file("read/members").on(snapshot.key(), record),
            row ->
                new Offer(
                    row.row("holder").ref(),
                    row.row("member").ref(),
                    row.has("bearing") ? Bearing.parse(row.string("bearing")) : null)));
  }

  /** Distinct and in order. */
  List<Ref> all() {
    return with(null);
  }

  /** Those offered with this bearing, or with any if it is null. */
  List<Ref> with(@Nullable Bearing bearing) {
    return offers.stream()
        .filter(offer -> bearing == null || offer.bearing() == bearing)
        .map(Offer::member)
        .distinct()
        .sorted()
        .toList();
  }
}
