package dev.stemma.web.support;

import static java.util.Objects.requireNonNullElse;

import dev.stemma.decisions.SameOrigin;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.reviews.DoubtfulPair;
import dev.stemma.reviews.DoubtfulPairs;
import dev.stemma.reviews.JoinedPaper;
import dev.stemma.support.SameOrigins;
import dev.stemma.support.Support;
import dev.stemma.util.ListResponse;
import dev.stemma.web.access.Role;
import dev.stemma.web.access.Signer;
import dev.stemma.web.http.Paging;
import jakarta.annotation.security.RolesAllowed;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jspecify.annotations.Nullable;

/** Decisions that two records are one origin. Their trail is only ever added to. */
@Path("/api/v1/snapshots")
@RolesAllowed(Role.VIEW)
public class SameOriginApi {
  @Inject Support support;
  @Inject SameOrigins sameOrigins;
  @Inject Signer signer;

  record SameOriginRequest(
      Ref one,
      Ref other,
      SameOrigin.@Nullable Decision decision,
      @Nullable String by,
      @Nullable String reason) {}

  @GET
  @Path("{snapshot}/same-origins")
  public ListResponse<SameOrigin.Status> sameOrigins(Snapshot snapshot, @BeanParam Paging paging) {
    return paging.listing(sameOrigins.decisions(snapshot));
  }

  @POST
  @Path("{snapshot}/same-origins")
  @RolesAllowed(Role.AUDIT)
  @ResponseStatus(201)
  public SameOrigin declare(Snapshot snapshot, SameOriginRequest body) {
    return decide(snapshot, body, requireNonNullElse(body.decision(), SameOrigin.Decision.SAME));
  }

  @POST
  @Path("{snapshot}/same-origins/withdrawals")
  @RolesAllowed(Role.AUDIT)
  @ResponseStatus(201)
  public SameOrigin withdraw(Snapshot snapshot, SameOriginRequest body) {
    return decide(snapshot, body, SameOrigin.Decision.WITHDRAWN);
  }

  private SameOrigin decide(
      Snapshot snapshot, SameOriginRequest body, SameOrigin.Decision decision) {
    return sameOrigins.decide(
        snapshot,
        body.one().unlabelled(),
        body.other().unlabelled(),
        decision,
        signer.sign(body.by(), body.reason()));
  }

  @GET
  @Path("{snapshot}/joined-papers")
  public ListResponse<JoinedPaper> joinedPapers(Snapshot snapshot, @BeanParam Paging paging) {
    return paging.listing(JoinedPaper.in(support.of(snapshot).graph()));
  }

  @GET
  @Path("{snapshot}/doubtful-pairs")
  public ListResponse<DoubtfulPair> doubtfulPairs(Snapshot snapshot, @BeanParam Paging paging) {
    return paging.listing(DoubtfulPairs.open(support.of(snapshot)));
  }
}
