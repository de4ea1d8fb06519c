package dev.stemma.util;

/** Which stretch of a list is wanted. Snapshots never change, so an offset stays true. */
public record PageRequest(long offset, int limit) {
  public static final PageRequest ALL = new PageRequest(0, Integer.MAX_VALUE);

  public PageRequest {
    if (offset < 0) {
      throw Problem.badRequest("The offset must be 0 or more.");
    }
    if (limit < 1) {
      throw Problem.badRequest("The limit must be 1 or more.");
    }
  }

  public static PageRequest first(int limit) {
    return new PageRequest(0, limit);
  }
}
