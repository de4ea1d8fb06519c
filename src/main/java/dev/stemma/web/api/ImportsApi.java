package dev.stemma.web.api;

import dev.stemma.ingest.BackgroundImports;
import dev.stemma.web.access.Access;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;

/** Watches and cancels the imports that were begun with {@code Prefer: respond-async}. */
@Path("/api/v1/imports/{id}")
public class ImportsApi {
  private final BackgroundImports imports;

  ImportsApi(BackgroundImports imports) {
    this.imports = imports;
  }

  @GET
  @RolesAllowed(Access.ADMINISTER)
  public BackgroundImports.Status status(String id) {
    return imports.status(id);
  }

  @DELETE
  @RolesAllowed(Access.ADMINISTER)
  public Response cancel(String id) {
    return Response.accepted(imports.cancel(id)).build();
  }
}
