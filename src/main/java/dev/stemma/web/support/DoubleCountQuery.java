package dev.stemma.web.support;

import dev.stemma.support.DoubleCount;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** The filter of the list of double counts. */
public final class DoubleCountQuery {
  @RestQuery DoubleCount.@Nullable Show show;
  @RestQuery @Nullable String kind;
  @RestQuery @Nullable String subject;
  @RestQuery @Nullable String conclusion;
  @RestQuery @Nullable String policy;
  @RestQuery @Nullable String evaluator;
  @RestQuery @Nullable String concept;

  public DoubleCount.Filter filter() {
    return new DoubleCount.Filter(show, kind, subject, conclusion, policy, evaluator, concept);
  }
}
