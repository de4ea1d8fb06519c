package dev.stemma.model;

/** Which stretch of a list is wanted. Snapshots never change, so an offset stays true. */
public record Window(long offset, int limit) {
  public static final Window ALL = new Window(0, Integer.MAX_VALUE);

  public Window {
    if (offset < 0) {
      throw Problem.badRequest("The offset must be 0 or more.");
    }
    if (limit < 1) {
      throw Problem.badRequest("The limit must be 1 or more.");
    }
  }

  public static Window first(int limit) {
    return new Window(0, limit);
  }
}
