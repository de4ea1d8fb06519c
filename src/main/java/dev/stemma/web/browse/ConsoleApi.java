package dev.stemma.web.browse;

import dev.stemma.Stemma;
import dev.stemma.browse.Console;
import dev.stemma.web.access.Role;
import dev.stemma.web.http.JsonBody;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** Read-only Cypher. */
@Path("/api/v1/snapshots")
public class ConsoleApi {
  private final Stemma stemma;

  record Statement(@Nullable String cypher) {}

  ConsoleApi(Stemma stemma) {
    this.stemma = stemma;
  }

  @POST
  @Path("{snapshot}/query")
  @RolesAllowed(Role.AUDIT)
  @RequestBody(
      content =
          @Content(
              mediaType = MediaType.APPLICATION_JSON,
              schema = @Schema(implementation = Statement.class)))
  public Console.Answer query(
      String snapshot,
      @RestQuery @DefaultValue("" + Console.DEFAULT_ROWS) int limit,
      String content) {
    return stemma
        .console()
        .ask(
            stemma.snapshots().get(snapshot),
            JsonBody.read(content, Statement.class).cypher(),
            limit);
  }
}
