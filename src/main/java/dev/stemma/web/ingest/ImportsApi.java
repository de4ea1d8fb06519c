package dev.stemma.web.ingest;

import dev.stemma.ingest.BackgroundImports;
import dev.stemma.web.access.Role;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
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
  @APIResponse(
      responseCode = "202",
      description = "Asked to stop",
      content =
          @Content(
              mediaType = MediaType.APPLICATION_JSON,
              schema = @Schema(implementation = BackgroundImports.Status.class)))
  public BackgroundImports.Status cancel(String id) {
    return imports.cancel(id);
  }
}
