package dev.stemma.web.store;

import static java.util.stream.Collectors.toMap;

import dev.stemma.Stemma;
import dev.stemma.browse.StoreTrends;
import dev.stemma.decisions.Correction;
import dev.stemma.figure.TrendLine;
import dev.stemma.ingest.Erasures;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.model.StoreName;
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
import io.smallrye.common.annotation.Blocking;
import jakarta.annotation.security.RolesAllowed;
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
import org.jspecify.annotations.Nullable;

/** A store's snapshots in order. */
@Path("/stores/{name}")
@Produces(MediaType.TEXT_HTML)
@Blocking
public class StorePages {
  private final Stemma stemma;
  private final Signer signer;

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

  StorePages(Stemma stemma, Signer signer) {
    this.signer = signer;
    this.stemma = stemma;
  }

  @GET
  @RolesAllowed(Role.VIEW)
  public TemplateInstance store(String name) {
    Stores.Store store = stemma.stores().get(new StoreName(name));
    List<StoreTrends.Step> steps =
        stemma.trends().of(store, PageRequest.first(StoreTrends.SNAPSHOTS_SHOWN));
    return Templates.store(
        store,
        store.snapshots().stream().collect(toMap(Snapshot::id, snapshot -> snapshot)),
        stemma.erasures().pending(store.name()),
        steps,
        TrendLine.of(steps),
        stemma.corrections().in(store.name()),
        stemma.deletions().workOn(store));
  }

  @POST
  @Path("clear-ledger")
  @RolesAllowed(Role.ADMINISTER)
  public Response clearLedger(String name, @RestForm @DefaultValue("0") int agreed) {
    Stores.Store store = stemma.stores().get(new StoreName(name));
    stemma
        .deletions()
        .workOn(store)
        .requireConsent(agreed, "Reload the store's page, which did not yet name them all.");
    stemma.deletions().clearLedger(store.name());
    return Responses.seeOther(store.snapshots().isEmpty() ? Url.of("/") : Links.page(store.name()));
  }

  @POST
  @Path("erase")
  @RolesAllowed(Role.ADMINISTER)
  public Response erase(String name) {
    StoreName store = stemma.stores().get(new StoreName(name)).name();
    stemma.erasures().erase(store);
    return Responses.seeOther(Links.page(store));
  }

  @POST
  @Path("withdraw-correction")
  @RolesAllowed(Role.AUDIT)
  public Response withdrawCorrection(
      String name,
      @RestForm @DefaultValue("") String kind,
      @RestForm @DefaultValue("") String id,
      @RestForm @Nullable String by,
      @RestForm @Nullable String reason) {
    StoreName store = stemma.stores().get(new StoreName(name)).name();
    stemma.corrections().withdraw(store, new Ref(kind, id), signer.sign(by, reason));
    return Responses.seeOther(Links.page(store));
  }
}
