package dev.stemma.web.ingest;

import dev.stemma.ingest.BackgroundImports;
import dev.stemma.web.access.Role;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import org.jboss.resteasy.reactive.ResponseStatus;

/** Watches and cancels the imports that were begun with {@code Prefer: respond-async}. */
@Path("/api/v1/imports/{id}")
public class ImportsApi {
  private final BackgroundImports imports;

  ImportsApi(BackgroundImports imports) {
    this.imports = imports;
  }

  @GET
  @RolesAllowed(Role.ADMINISTER)
  public BackgroundImports.Status status(String id) {
    return imports.status(id);
  }

  @DELETE
  @RolesAllowed(Role.ADMINISTER)
  @ResponseStatus(202)
  public BackgroundImports.Status cancel(String id) {
    return imports.cancel(id);
  }
}
