package dev.stemma.format.view;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One of several things that are shown alike: side by side or, if they have times, on a timeline.
 */
public final class Card {
  private final List<List<Cell>> lines = new ArrayList<>();
  private @Nullable Instant time;

  public Card at(Instant newTime) {
    time = newTime;
    return this;
  }

  /** Left out if it has no value. */
  public Card line(Stream<Cell> cells) {
    List<Cell> given = cells.filter(cell -> !cell.isEmpty()).toList();
    if (!given.isEmpty()) {
      lines.add(given);
    }
    return this;
  }

  public Card line(Cell... cells) {
    return line(Stream.of(cells));
  }

  public List<List<Cell>> lines() {
    return lines;
  }

  public @Nullable Instant time() {
    return time;
  }
}
