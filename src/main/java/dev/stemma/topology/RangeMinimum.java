package dev.stemma.topology;

import java.util.Comparator;
import org.roaringbitmap.RoaringBitmap;

/**
 * Finds the first of a set of numbers in some order, in time that grows with the set's runs and not
 * with its size. It is a segment tree, laid out as a binary heap is.
 */
public final class RangeMinimum {
  private final Comparator<Integer> order;
  private final int size;
  private final int[] least;

  /** For the numbers from zero up to {@code size}. */
  public RangeMinimum(int size, Comparator<Integer> order) {
    this.order = order;
    this.size = size;
    least = new int[2 * size];
    for (int at = least.length - 1; at > 0; at--) {
      least[at] = at >= size ? at - size : lesser(least[2 * at], least[2 * at + 1]);
    }
  }

  /** The set must not be empty. */
  public int of(RoaringBitmap numbers) {
    int[] found = {numbers.first()};
    ReachIndex.forEachRun(
        numbers,
        (begin, end) -> {
          for (int left = begin + size, right = end + size; left < right; left /= 2, right /= 2) {
            if (left % 2 == 1) {
              found[0] = lesser(found[0], least[left++]);
            }
            if (right % 2 == 1) {
              found[0] = lesser(found[0], least[--right]);
            }
          }
        });
    return found[0];
  }

  private int lesser(int one, int other) {
    return one == other || order.compare(one, other) <= 0 ? one : other;
  }
}
