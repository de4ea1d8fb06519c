package dev.stemma.web.support;

import static java.util.Objects.requireNonNullElse;

import dev.stemma.model.Triage;
import dev.stemma.support.Figure;
import dev.stemma.support.Selection;
import jakarta.ws.rs.DefaultValue;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** Which standing conclusions to list. */
public final class SelectionQuery {
  @RestQuery
  @DefaultValue("all")
  Figure show = Figure.ALL;

  @RestQuery Selection.@Nullable Unit count;
  @RestQuery @Nullable String subject;
  @RestQuery @Nullable String evaluator;
  @RestQuery @Nullable String policy;
  @RestQuery @Nullable String concept;
  @RestQuery Triage.@Nullable Status triage;

  Selection selection(Selection.Unit usual) {
    return new Selection(
        requireNonNullElse(count, usual),
        show,
        Selection.facets(subject, evaluator, policy, concept),
        triage);
  }
}
