package dev.stemma.web.store;

import dev.stemma.store.Backups;
import dev.stemma.web.access.Role;
import dev.stemma.web.http.Responses;
import jakarta.annotation.security.RolesAllowed;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;

/** All that is stored, as one file. */
@Path("/api/v1/backup")
public class BackupApi {
  @Inject Backups backups;

  @GET
  @RolesAllowed(Role.ADMINISTER)
  public Response backup() {
    return Responses.attachment("stemma-backup.jsonl.gz", "application/gzip", backups::writeTo)
        .build();
  }
}
