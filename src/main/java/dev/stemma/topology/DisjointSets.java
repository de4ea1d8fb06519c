package dev.stemma.topology;

import java.util.HashMap;
import java.util.Map;
import org.apache.commons.lang3.ObjectUtils;

/** A union-find forest, in which the least member of each set stands for it. */
public final class DisjointSets<T extends Comparable<T>> {
  private final Map<T, T> parents = new HashMap<>();

  /** A member that was never joined is a set by itself. */
  public T leastWith(T member) {
    T least = member;
    for (T next = parents.get(least); next != null; next = parents.get(least)) {
      parents.put(least, parents.getOrDefault(next, next));
      least = next;
    }
    return least;
  }

  public void join(T one, T other) {
    T first = leastWith(one);
    T second = leastWith(other);
    if (!first.equals(second)) {
      parents.put(ObjectUtils.max(first, second), ObjectUtils.min(first, second));
    }
  }
}
