package dev.stemma.web.api;

import static java.util.Objects.requireNonNull;

import dev.stemma.ingest.ImportOptions;
import dev.stemma.model.StoreName;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.UriInfo;
import java.time.Instant;
import java.util.List;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** The query parameters of an import. */
public final class ImportQuery {
  @RestQuery @Nullable String name;
  @RestQuery @Nullable StoreName store;
  @RestQuery @Nullable String follows;
  @RestQuery @Nullable Instant at;

  @RestQuery
  @DefaultValue("false")
  boolean strict;

  @Context @Nullable UriInfo request;

  ImportOptions options() {
    // A bare ?strict has no value to convert, and must not be taken for its opposite.
    boolean bare =
        requireNonNull(request).getQueryParameters().getOrDefault("strict", List.of()).contains("");
    return new ImportOptions(name, store, follows, at, strict || bare);
  }
}
