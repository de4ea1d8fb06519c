package dev.stemma.support;

import dev.stemma.model.RecordSummary;
import dev.stemma.model.Ref;
import org.jspecify.annotations.Nullable;

/**
 * A conclusion that the summary counts, with its support.
 *
 * @param oneSource the record that it would fall with, if a single one would do
 */
public record StandingConclusion(
    RecordSummary record, SupportCount support, @Nullable Ref oneSource, String sentence) {}
