package dev.stemma.web.api;

import dev.stemma.Stemma;
import dev.stemma.browse.Console;
import dev.stemma.web.access.Access;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import org.jboss.resteasy.reactive.RestQuery;

/** Read-only Cypher. */
@Path("/api/v1/snapshots")
public class ConsoleApi {
  private final Stemma stemma;

  ConsoleApi(Stemma stemma) {
    this.stemma = stemma;
  }

  @POST
  @Path("{snapshot}/query")
  @RolesAllowed(Access.AUDIT)
  public Console.Answer query(
      String snapshot,
      @RestQuery @DefaultValue("" + Console.DEFAULT_ROWS) int limit,
      String content) {
    return stemma
        .console()
        .ask(stemma.snapshots().get(snapshot), JsonBody.of(content).text("cypher"), limit);
  }
}
