package dev.stemma.format;

import dev.stemma.model.Fault;
import dev.stemma.model.Place;
import dev.stemma.model.Refusal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Gathers the reasons to refuse an import, so that the user can mend them all in one go. */
public final class Faults {
  public static final int LIMIT = 100;

  private final List<Fault> found = new ArrayList<>();

  /** Notes a fault. One past the limit ends the reading with a {@link Refusal}. */
  public void add(Fault fault) {
    if (found.size() == LIMIT) {
      throw refusal(true);
    }
    found.add(fault);
  }

  public void add(Place place, String message) {
    add(new Fault(place, message));
  }

  public int count() {
    return found.size();
  }

  public Optional<Fault> first() {
    return found.stream().findFirst();
  }

  public void refuseIfAny() {
    if (!found.isEmpty()) {
      throw refusal(false);
    }
  }

  private Refusal refusal(boolean truncated) {
    Comparator<Place> readingOrder =
        Comparator.comparing(Place::file)
            .thenComparingInt(Place::line)
            .thenComparingInt(Place::column);
    return new Refusal(
        found.stream().sorted(Comparator.comparing(Fault::place, readingOrder)).toList(),
        truncated);
  }
}
