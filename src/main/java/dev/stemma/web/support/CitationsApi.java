package dev.stemma.web.support;
import dev.stemma.reviews.Citations;
import jakarta.annotation.security.RolesAllowed;
import jakarta.inject.Inject;
import dev.stemma.web.access.Role;
import dev.stemma.model.Snapshot;
import jakarta.ws.rs.BeanParam;
import dev.stemma.web.http.Paging;
import jakarta.ws.rs.Path;
import dev.stemma.util.ListResponse;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.GET;
import dev.stemma.support.Support;

/** Who cites whom. */
@Path("/api/v1/snapshots")
@Produces(MediaType.APPLICATION_JSON)
@RolesAllowed(Role.VIEW)
public class CitationsApi {
@Inject Support support;

@GET
@Path("{snapshot}/citations")
public Citations.Totals citations(Snapshot snapshot) { return Citations.in(support.of(snapshot)).totals();}

@GET
@Path("{snapshot}/citations/most-cited")
public ListResponse<Citations.Cited> mostCited(Snapshot snapshot, @BeanParam Paging paging) { return paging.listing(Citations.in(support.of(snapshot)).mostCited());}

@GET
@Path("{snapshot}/citations/retracted")
public ListResponse<Citations.Retracted> citedRetracted(Snapshot snapshot, @BeanParam Paging paging) { return paging.listing(Citations.in(support.of(snapshot)).retracted(paging.pageRequest()));}
}
