package dev.stemma.web.browse;

import static java.util.Objects.requireNonNullElse;

import dev.stemma.browse.RecordFilter;
import java.time.Instant;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** The filter and order of a list of records. */
public final class RecordFilterQuery {
  @RestQuery @Nullable String kind;
  @RestQuery @Nullable String subject;
  @RestQuery @Nullable String q;
  @RestQuery @Nullable Instant from;
  @RestQuery @Nullable Instant until;
  @RestQuery @Nullable String finding;
  @RestQuery RecordFilter.@Nullable Sort sort;

  public RecordFilter filter() {
    return new RecordFilter(
        kind, subject, q, from, until, finding, requireNonNullElse(sort, RecordFilter.Sort.ID));
  }
}
