package dev.stemma.web.store;

import dev.stemma.Stemma;
import dev.stemma.web.access.Role;
import dev.stemma.web.http.Responses;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;

/** All that is stored, as one file. */
@Path("/api/v1/backup")
public class BackupApi {
  private final Stemma stemma;

  BackupApi(Stemma stemma) {
    this.stemma = stemma;
  }

  @GET
  @RolesAllowed(Role.ADMINISTER)
  @APIResponse(
      responseCode = "200",
      description = "The file",
      content =
          @Content(
              mediaType = MediaType.WILDCARD,
              schema = @Schema(type = SchemaType.STRING, format = "binary")))
  public Response backup() {
    return Responses.attachment(
            "stemma-backup.jsonl.gz", "application/gzip", stemma.backups()::writeTo)
        .build();
  }
}
