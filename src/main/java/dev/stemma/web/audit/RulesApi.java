package dev.stemma.web.audit;

import dev.stemma.Stemma;
import dev.stemma.audit.Rule;
import dev.stemma.browse.Console;
import dev.stemma.util.ListResponse;
import dev.stemma.web.access.Role;
import dev.stemma.web.http.Paging;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;

/** The Cypher that comes with Stemma: its rules, and its library of questions. */
@Path("/api/v1")
public class RulesApi {
  private final Stemma stemma;

  RulesApi(Stemma stemma) {
    this.stemma = stemma;
  }

  @GET
  @Path("rules")
  @RolesAllowed(Role.VIEW)
  public ListResponse<Rule> rules(@BeanParam Paging paging) {
    return paging.listing(stemma.rules().rules());
  }

  @GET
  @Path("queries")
  @RolesAllowed(Role.VIEW)
  public ListResponse<Console.Question> queries(@BeanParam Paging paging) {
    return paging.listing(Console.library());
  }
}
