package dev.stemma.support;

import dev.stemma.model.RecordSummary;
import dev.stemma.model.Ref;
import dev.stemma.model.Triage;
import org.jspecify.annotations.Nullable;

/**
 * A conclusion that the summary counts, with its support.
 *
 * @param name what it says, in its own words
 * @param oneSource the record that it would fall with, if a single one would do
 * @param onRetracted whether any of its support leads to something retracted
 * @param inShort the gist of {@code sentence}, in plain words
 * @param triage the latest mark that someone has put on it
 * @param lapsed if it has none, the mark that it had before its words or its support changed
 */
public record StandingConclusion(
    RecordSummary record,
    String name,
    SupportCount support,
    @Nullable Ref oneSource,
    boolean onRetracted,
    String sentence,
    String inShort,
    @Nullable Triage triage,
    @Nullable Triage lapsed) {}
