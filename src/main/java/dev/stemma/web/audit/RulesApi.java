package dev.stemma.web.audit;

import dev.stemma.audit.Rule;
import dev.stemma.audit.RuleCatalog;
import dev.stemma.browse.Console;
import dev.stemma.util.ListResponse;
import dev.stemma.web.access.Role;
import dev.stemma.web.http.Paging;
import jakarta.annotation.security.RolesAllowed;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;

/** The Cypher that comes with Stemma: its rules, and its library of questions. */
@Path("/api/v1")
@RolesAllowed(Role.VIEW)
public class RulesApi {
  @Inject RuleCatalog rules;

  @GET
  @Path("rules")
  public ListResponse<Rule> rules(@BeanParam Paging paging) {
    return paging.listing(rules.rules());
  }

  @GET
  @Path("queries")
  public ListResponse<Console.Question> queries(@BeanParam Paging paging) {
    return paging.listing(Console.library());
  }
}
