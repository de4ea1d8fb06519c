package dev.stemma.model;

import java.util.List;

/**
 * What erasing a store's tombstoned records took out of one snapshot.
 *
 * @param erased the records that gave way to their tombstones
 * @param removed how many records went with them
 */
public record Erasure(String snapshot, String name, List<Ref> erased, long removed) {}
