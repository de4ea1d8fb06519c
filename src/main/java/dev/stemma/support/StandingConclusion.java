package dev.stemma.support;

import dev.stemma.model.Ref;
import dev.stemma.model.Summary;
import org.jspecify.annotations.Nullable;

/**
 * A conclusion that the summary counts, with its support.
 *
 * @param oneSource the record that it would fall with, if a single one would do
 */
public record StandingConclusion(
    Summary record, SupportCount support, @Nullable Ref oneSource, String sentence) {}
