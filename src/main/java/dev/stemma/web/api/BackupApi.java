package dev.stemma.web.api;

import dev.stemma.Stemma;
import dev.stemma.web.access.Access;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;

/** All that is stored, as one file. */
@Path("/api/v1/backup")
public class BackupApi {
  private final Stemma stemma;

  BackupApi(Stemma stemma) {
    this.stemma = stemma;
  }

  @GET
  @RolesAllowed(Access.ADMINISTER)
  public Response backup() {
    return ExportApi.attachment(
            "stemma-backup.jsonl.gz", "application/gzip", stemma.importer()::backUp)
        .build();
  }
}
