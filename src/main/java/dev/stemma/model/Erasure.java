package dev.stemma.model;

import java.util.List;

/**
 * What erasing a store's tombstoned records took out of one snapshot.
 *
 * @param erased the records that gave way to their tombstones
 * @param removed how many records went with them
 */
public record Erasure(String snapshot, String name, List<Ref> erased, long removed) {
  /** True on a record that stands for one that was erased. */
  public static final String TOMBSTONE = "tombstone";

  /** True on a tombstone that is in order, and so may be acted on. */
  public static final String ERASES = "erases";

  /** The links between named records that this one states, each as two ids on two lines. */
  public static final String STATES = "states";

  /** The id of the record with which this one is erased. */
  public static final String PART_OF = "partOf";

  /** True on a record that exists only as long as another links to it. */
  public static final String ONLY_NAMED = "onlyNamed";
}
