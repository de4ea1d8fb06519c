package dev.stemma.web.api;

import dev.stemma.ingest.BackgroundImports;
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
  public BackgroundImports.Status status(String id) {
    return imports.status(id);
  }

  @DELETE
  public Response cancel(String id) {
    return Response.accepted(imports.cancel(id)).build();
  }
}
