package dev.stemma.whatif;

import dev.stemma.model.RecordSummary;

/**
 * How many standing conclusions would fall, and be weakened, if one record, source, actor or system
 * were wrong. That says nothing of whether it is.
 *
 * @param exact false if the search ended at its budget. At least {@code falls} then fall, and at
 *     least {@code falls + weakened} are touched
 * @param source whether it is an origin, or a record that rests on no one other alone. False for an
 *     actor, a system and an activity
 */
public record Exposure(
    RecordSummary record, int falls, int weakened, boolean exact, boolean source) {}
