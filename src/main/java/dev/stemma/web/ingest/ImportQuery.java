package dev.stemma.web.ingest;

import dev.stemma.ingest.ImportOptions;
import dev.stemma.model.StoreName;
import dev.stemma.web.http.BooleanParams;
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
  @RestQuery List<String> with = List.of();

  /** A snapshot whose kept tables are read again, as a new version of it. */
  @RestQuery public @Nullable String kept;

  public ImportOptions options(UriInfo request) {
    return new ImportOptions(
        name,
        store,
        follows == null ? kept : follows,
        at,
        BooleanParams.isOn(request, "strict"),
        BooleanParams.isOn(request, "ask"),
        with);
  }
}
