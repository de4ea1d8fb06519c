package dev.stemma.web.browse;

import dev.stemma.browse.Console;
import dev.stemma.model.Snapshot;
import dev.stemma.web.access.Role;
import jakarta.annotation.security.RolesAllowed;
import jakarta.inject.Inject;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** Read-only Cypher. */
@Path("/api/v1/snapshots")
public class ConsoleApi {
  @Inject Console console;

  record Statement(@Nullable String cypher) {}

  @POST
  @Path("{snapshot}/query")
  @RolesAllowed(Role.AUDIT)
  public Console.Answer query(
      Snapshot snapshot,
      @RestQuery @DefaultValue("" + Console.DEFAULT_ROWS) int limit,
      Statement body) {
    return console.ask(snapshot, body.cypher(), limit);
  }
}
