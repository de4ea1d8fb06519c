package dev.stemma.web.support;

import dev.stemma.model.Snapshot;
import dev.stemma.reviews.Citations;
import dev.stemma.support.Support;
import dev.stemma.util.ListResponse;
import dev.stemma.web.access.Role;
import dev.stemma.web.http.Paging;
import jakarta.annotation.security.RolesAllowed;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;

/** Who cites whom. */
@Path("/api/v1/snapshots")
@Produces(MediaType.APPLICATION_JSON)
@RolesAllowed(Role.VIEW)
public class CitationsApi {
  @Inject Support support;

  @GET
  @Path("{snapshot}/citations")
  public Citations.Totals citations(Snapshot snapshot) {
    return Citations.in(support.of(snapshot)).totals();
  }

  @GET
  @Path("{snapshot}/citations/most-cited")
  public ListResponse<Citations.Cited> mostCited(Snapshot snapshot, @BeanParam Paging paging) {
    return paging.listing(Citations.in(support.of(snapshot)).mostCited());
  }

  @GET
  @Path("{snapshot}/citations/retracted")
  public ListResponse<Citations.Retracted> citedRetracted(
      Snapshot snapshot, @BeanParam Paging paging) {
    return paging.listing(Citations.in(support.of(snapshot)).retracted(paging.pageRequest()));
  }
}
