package dev.stemma.web.audit;

import dev.stemma.audit.FindingFilter;
import dev.stemma.model.Severity;
import dev.stemma.model.Triage;
import dev.stemma.web.http.Url;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** The filter of a list of findings. */
public final class FindingQuery {
  @RestQuery @Nullable String rule;
  @RestQuery @Nullable Severity severity;
  @RestQuery Triage.@Nullable Status triage;
  @RestQuery @Nullable String subject;
  @RestQuery @Nullable String q;
  @RestQuery FindingFilter.@Nullable Age change;
  @RestQuery @Nullable String cause;

  public FindingFilter filter() {
    return new FindingFilter(rule, severity, triage, subject, q, change, cause);
  }

  /** An address with this filter, so that it lasts from page to page. */
  Url keptIn(Url address) {
    return address
        .with("rule", rule)
        .with("severity", severity)
        .with("triage", triage)
        .with("subject", subject)
        .with("q", q)
        .with("change", change)
        .with("cause", cause);
  }
}
