package dev.stemma.web.ingest;

import dev.stemma.ingest.Cases;
import dev.stemma.web.access.Role;
import dev.stemma.web.access.Signer;
import jakarta.annotation.security.RolesAllowed;
import jakarta.inject.Inject;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jspecify.annotations.Nullable;

/** Snapshots that begin without a file. */
@Path("/api/v1/cases")
public class CasesApi {
  @Inject Cases cases;
  @Inject Signer signer;

  record NewCase(String claim, @Nullable String by, @Nullable String reason) {}

  @POST
  @RolesAllowed(Role.AUDIT)
  @ResponseStatus(201)
  public Cases.Begun beginCase(NewCase body) {
    return cases.begin(body.claim(), signer.sign(body.by(), body.reason()));
  }
}
