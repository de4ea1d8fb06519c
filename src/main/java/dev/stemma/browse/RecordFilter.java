package dev.stemma.browse;

import dev.stemma.audit.RuleCatalog;
import dev.stemma.format.all.Formats;
import dev.stemma.model.Kind;
import dev.stemma.model.Severity;
import dev.stemma.model.Snapshot;
import dev.stemma.util.Enums;
import dev.stemma.util.Problem;
import dev.stemma.util.Typos;
import java.time.Instant;
import org.apache.commons.lang3.EnumUtils;
import org.jspecify.annotations.Nullable;

/**
 * Which records to list, and in which order. An absent part lets all through.
 *
 * @param text words that must all be somewhere in the record, whatever their case and accents
 * @param from the earliest time of recording, and {@code until} the first that is too late
 * @param finding a rule, a severity or {@code any}: records that hold such a finding
 */
public record RecordFilter(
    @Nullable String kind,
    @Nullable String subject,
    @Nullable String text,
    @Nullable Instant from,
    @Nullable Instant until,
    @Nullable String finding,
    Sort sort) {

  /** Ties, and the default, go by kind and id. */
  public enum Sort {
    ID,
    SUBJECT,
    OLDEST,
    NEWEST;

    @Override
    public String toString() {
      return Enums.option(this);
    }
  }

  /** A slip must not pass for a search that found nothing. */
  void requireKnownIn(Snapshot snapshot) {
    if (kind != null) {
      Typos.choose(
          kind,
          Formats.of(snapshot.family()).kinds(),
          Kind::name,
          Problem.Reason.BAD_REQUEST,
          "This snapshot has no record of the kind");
    }
    if (finding != null
        && !finding.equals("any")
        && !EnumUtils.isValidEnumIgnoreCase(Severity.class, finding)) {
      RuleCatalog.requireKnown(finding, snapshot);
    }
  }
}
