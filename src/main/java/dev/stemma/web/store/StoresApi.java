package dev.stemma.web.store;

import dev.stemma.Stemma;
import dev.stemma.browse.StoreTrends;
import dev.stemma.decisions.Correction;
import dev.stemma.model.Erasure;
import dev.stemma.model.StoreName;
import dev.stemma.store.Stores;
import dev.stemma.util.ListResponse;
import dev.stemma.util.Page;
import dev.stemma.web.access.Role;
import dev.stemma.web.http.BooleanParams;
import dev.stemma.web.http.Paging;
import jakarta.annotation.security.RolesAllowed;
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

/** Stores and their ledgers. */
@Path("/api/v1/stores")
public class StoresApi {
  private final Stemma stemma;

  StoresApi(Stemma stemma) {
    this.stemma = stemma;
  }

  @GET
  @RolesAllowed(Role.VIEW)
  public ListResponse<Stores.Store> list(@BeanParam Paging paging) {
    return paging.listing(stemma.stores().all());
  }

  @GET
  @Path("{name}")
  @RolesAllowed(Role.VIEW)
  public Stores.Store get(String name) {
    return stemma.stores().get(new StoreName(name));
  }

  /** The latest page comes first, and within a page the oldest. */
  @GET
  @Path("{name}/trend")
  @RolesAllowed(Role.VIEW)
  public ListResponse<StoreTrends.Step> trend(String name, @BeanParam Paging paging) {
    Stores.Store store = get(name);
    return paging.listing(
        new Page<>(
            stemma.trends().of(store, paging.pageRequest()),
            store.snapshots().size(),
            paging.pageRequest()));
  }

  @GET
  @Path("{name}/corrections")
  @RolesAllowed(Role.VIEW)
  public ListResponse<Correction> corrections(String name, @BeanParam Paging paging) {
    return paging.listing(stemma.corrections().in(get(name).name()));
  }

  @DELETE
  @Path("{name}/ledger")
  @RolesAllowed(Role.ADMINISTER)
  @Parameter(name = "force", in = ParameterIn.QUERY, schema = @Schema(type = SchemaType.BOOLEAN))
  public void clearLedger(String name, UriInfo request) {
    stemma
        .deletions()
        .workOn(get(name))
        .requireConsent(
            BooleanParams.isOn(request, "force") ? Integer.MAX_VALUE : 0,
            "To remove the store with them, add ?force.");
    stemma.deletions().clearLedger(get(name).name());
  }

  @POST
  @Path("{name}/erasures")
  @RolesAllowed(Role.ADMINISTER)
  public ListResponse<Erasure> erase(String name) {
    return ListResponse.whole(stemma.erasures().erase(get(name).name()));
  }
}
