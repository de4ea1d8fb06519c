package dev.stemma.support;

import dev.stemma.model.RecordSummary;

/**
 * How many standing conclusions would fall, and be weakened, if one record, source, actor or system
 * were wrong. That says nothing of whether it is.
 *
 * @param exact false if the search ended at its budget. At least {@code falls} then fall, and at
 *     least {@code falls + weakened} are touched
 * @param origin whether ways end here: it derives from nothing, and is no actor, system or activity
 */
public record Exposure(
    RecordSummary record, int falls, int weakened, boolean exact, boolean origin) {}
