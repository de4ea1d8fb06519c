package dev.stemma.web.store;

import static java.util.stream.Collectors.toMap;

import dev.stemma.browse.StoreTrends;
import dev.stemma.decisions.Correction;
import dev.stemma.decisions.Corrections;
import dev.stemma.figure.TrendLine;
import dev.stemma.ingest.Erasures;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.store.Deletions;
import dev.stemma.store.Stores;
import dev.stemma.store.Work;
import dev.stemma.util.PageRequest;
import dev.stemma.web.access.Role;
import dev.stemma.web.access.Signer;
import dev.stemma.web.html.Links;
import dev.stemma.web.http.Responses;
import dev.stemma.web.http.Url;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.annotation.security.RolesAllowed;
import jakarta.inject.Inject;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.Map;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;

/** A store's snapshots in order. */
@Path("/stores/{name}")
@Produces(MediaType.TEXT_HTML)
public class StorePages {
  @Inject Deletions deletions;
  @Inject Corrections corrections;
  @Inject Erasures erasures;
  @Inject StoreTrends trends;
  @Inject Signer signer;

  @CheckedTemplate(basePath = "stores")
  static class Templates {
    static native TemplateInstance store(
        Stores.Store store,
        Map<String, Snapshot> byId,
        List<Erasures.Pending> awaitingErasure,
        List<StoreTrends.Step> steps,
        List<TrendLine> lines,
        List<Correction> corrections,
        Work work);
  }

  @GET
  @RolesAllowed(Role.VIEW)
  public TemplateInstance store(@RestPath("name") Stores.Store store) {
    List<StoreTrends.Step> steps = trends.of(store, PageRequest.first(StoreTrends.SNAPSHOTS_SHOWN));
    return Templates.store(
        store,
        store.snapshots().stream().collect(toMap(Snapshot::id, snapshot -> snapshot)),
        erasures.pending(store.name()),
        steps,
        TrendLine.of(steps),
        corrections.in(store.name()),
        deletions.workOn(store));
  }

  @POST
  @Path("clear-ledger")
  @RolesAllowed(Role.ADMINISTER)
  public Response clearLedger(
      @RestPath("name") Stores.Store store, @RestForm @DefaultValue("0") int agreed) {
    deletions
        .workOn(store)
        .requireConsent(agreed, "Reload the store's page, which did not yet name them all.");
    deletions.clearLedger(store.name());
    return Responses.seeOther(store.snapshots().isEmpty() ? Url.of("/") : Links.page(store.name()));
  }

  @POST
  @Path("erase")
  @RolesAllowed(Role.ADMINISTER)
  public Response erase(@RestPath("name") Stores.Store store) {
    erasures.erase(store.name());
    return Responses.seeOther(Links.page(store.name()));
  }

  @POST
  @Path("withdraw-correction")
  @RolesAllowed(Role.AUDIT)
  public Response withdrawCorrection(
      @RestPath("name") Stores.Store store,
      @RestForm @DefaultValue("") String kind,
      @RestForm @DefaultValue("") String id,
      @RestForm @Nullable String by,
      @RestForm @Nullable String reason) {
    corrections.withdraw(store.name(), new Ref(kind, id), signer.sign(by, reason));
    return Responses.seeOther(Links.page(store.name()));
  }
}
