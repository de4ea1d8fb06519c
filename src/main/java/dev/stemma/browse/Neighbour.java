package dev.stemma.browse;

import dev.stemma.model.Ref;
import java.util.Comparator;

/** A record, and how many links away it is. */
public record Neighbour(Ref record, int steps) {
  static final Comparator<Neighbour> NEAREST_FIRST =
      Comparator.comparingInt(Neighbour::steps).thenComparing(Neighbour::record);
}
