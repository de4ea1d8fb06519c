package dev.stemma.web.store;

import dev.stemma.browse.StoreTrends;
import dev.stemma.decisions.Correction;
import dev.stemma.decisions.Corrections;
import dev.stemma.ingest.Erasures;
import dev.stemma.model.Erasure;
import dev.stemma.store.Deletions;
import dev.stemma.store.Stores;
import dev.stemma.util.ListResponse;
import dev.stemma.util.Page;
import dev.stemma.web.access.Role;
import dev.stemma.web.http.BooleanParams;
import dev.stemma.web.http.Paging;
import jakarta.annotation.security.RolesAllowed;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.UriInfo;
import org.eclipse.microprofile.openapi.annotations.enums.ParameterIn;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.jboss.resteasy.reactive.RestPath;

/** Stores and their ledgers. */
@Path("/api/v1/stores")
@RolesAllowed(Role.VIEW)
public class StoresApi {
  @Inject Stores stores;
  @Inject Deletions deletions;
  @Inject Corrections corrections;
  @Inject Erasures erasures;
  @Inject StoreTrends trends;

  @GET
  public ListResponse<Stores.Store> list(@BeanParam Paging paging) {
    return paging.listing(stores.all());
  }

  @GET
  @Path("{name}")
  public Stores.Store get(@RestPath("name") Stores.Store store) {
    return store;
  }

  /** The latest page comes first, and within a page the oldest. */
  @GET
  @Path("{name}/trend")
  public ListResponse<StoreTrends.Step> trend(
      @RestPath("name") Stores.Store store, @BeanParam Paging paging) {
    return paging.listing(
        new Page<>(
            trends.of(store, paging.pageRequest()),
            store.snapshots().size(),
            paging.pageRequest()));
  }

  @GET
  @Path("{name}/corrections")
  public ListResponse<Correction> corrections(
      @RestPath("name") Stores.Store store, @BeanParam Paging paging) {
    return paging.listing(corrections.in(store.name()));
  }

  @DELETE
  @Path("{name}/ledger")
  @RolesAllowed(Role.ADMINISTER)
  @Parameter(name = "force", in = ParameterIn.QUERY, schema = @Schema(type = SchemaType.BOOLEAN))
  public void clearLedger(@RestPath("name") Stores.Store store, UriInfo request) {
    deletions
        .workOn(store)
        .requireConsent(
            BooleanParams.isOn(request, "force") ? Integer.MAX_VALUE : 0,
            "To remove the store with them, add ?force.");
    deletions.clearLedger(store.name());
  }

  @POST
  @Path("{name}/erasures")
  @RolesAllowed(Role.ADMINISTER)
  public ListResponse<Erasure> erase(@RestPath("name") Stores.Store store) {
    return ListResponse.whole(erasures.erase(store.name()));
  }
}
