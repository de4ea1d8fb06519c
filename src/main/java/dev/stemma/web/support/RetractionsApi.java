package dev.stemma.web.support;

import dev.stemma.decisions.Retraction;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.support.Support;
import dev.stemma.util.ListResponse;
import dev.stemma.web.access.Role;
import dev.stemma.web.access.Signer;
import dev.stemma.web.http.Paging;
import dev.stemma.whatif.RetractionEffects;
import dev.stemma.whatif.Retractions;
import jakarta.annotation.security.RolesAllowed;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jspecify.annotations.Nullable;

/**
 * What is retracted, and what rests on it. The trail of what auditors record is only ever added to.
 */
@Path("/api/v1/snapshots")
@RolesAllowed(Role.VIEW)
public class RetractionsApi {
  @Inject Support support;
  @Inject Retractions retractions;
  @Inject Signer signer;

  record RetractionNotice(
      Ref record, @Nullable String date, @Nullable String by, @Nullable String reason) {}

  @GET
  @Path("{snapshot}/retracted")
  public ListResponse<Retraction> retracted(Snapshot snapshot, @BeanParam Paging paging) {
    return paging.listing(effects(snapshot).retracted());
  }

  @GET
  @Path("{snapshot}/retracted/resting")
  public ListResponse<RetractionEffects.Resting> restingOnRetracted(
      Snapshot snapshot, @BeanParam Paging paging) {
    return paging.listing(effects(snapshot).resting());
  }

  @GET
  @Path("{snapshot}/retracted/beside")
  public ListResponse<RetractionEffects.Beside> besideRetracted(
      Snapshot snapshot, @BeanParam Paging paging) {
    return paging.listing(effects(snapshot).beside());
  }

  @GET
  @Path("{snapshot}/retractions")
  public ListResponse<Retraction> retractions(Snapshot snapshot, @BeanParam Paging paging) {
    return paging.listing(retractions.trail(snapshot));
  }

  @POST
  @Path("{snapshot}/retractions")
  @RolesAllowed(Role.AUDIT)
  @ResponseStatus(201)
  public Retraction retract(Snapshot snapshot, RetractionNotice body) {
    return retractions.retract(
        snapshot, body.record().unlabelled(), body.date(), signer.sign(body.by(), body.reason()));
  }

  @POST
  @Path("{snapshot}/retractions/withdrawals")
  @RolesAllowed(Role.AUDIT)
  @ResponseStatus(201)
  public Retraction withdrawRetraction(Snapshot snapshot, RetractionNotice body) {
    return retractions.withdraw(
        snapshot, body.record().unlabelled(), signer.sign(body.by(), body.reason()));
  }

  @POST
  @Path("{snapshot}/retractions/overrulings")
  @RolesAllowed(Role.AUDIT)
  @ResponseStatus(201)
  public Retraction overruleRetraction(Snapshot snapshot, RetractionNotice body) {
    return retractions.overrule(
        snapshot, body.record().unlabelled(), signer.sign(body.by(), body.reason()));
  }

  private RetractionEffects effects(Snapshot snapshot) {
    return RetractionEffects.in(support.of(snapshot));
  }
}
