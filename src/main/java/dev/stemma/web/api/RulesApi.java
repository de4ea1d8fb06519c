package dev.stemma.web.api;

import dev.stemma.Stemma;
import dev.stemma.audit.Rule;
import dev.stemma.model.Listing;
import dev.stemma.web.Paging;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;

/** The rule catalog. */
@Path("/api/v1/rules")
public class RulesApi {
  private final Stemma stemma;

  RulesApi(Stemma stemma) {
    this.stemma = stemma;
  }

  @GET
  public Listing<Rule> list(@BeanParam Paging paging) {
    return paging.listing(stemma.rules().rules());
  }
}
