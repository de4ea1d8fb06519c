package dev.stemma.web.api;

import dev.stemma.Stemma;
import dev.stemma.model.Bearing;
import dev.stemma.model.Listing;
import dev.stemma.model.Page;
import dev.stemma.origins.ClaimConcern;
import dev.stemma.origins.DoubleCount;
import dev.stemma.origins.LookAlikes;
import dev.stemma.origins.Origins;
import dev.stemma.origins.Overlap;
import dev.stemma.origins.SharedOrigins;
import dev.stemma.origins.SourceUse;
import dev.stemma.origins.Survey;
import dev.stemma.origins.WhatIf;
import dev.stemma.origins.Why;
import dev.stemma.web.DoubleCountQuery;
import dev.stemma.web.Paging;
import dev.stemma.web.RecordQuery;
import dev.stemma.web.RecordsQuery;
import dev.stemma.web.Switches;
import dev.stemma.web.access.Access;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.UriInfo;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** Where support comes from, for one record and across a snapshot. */
@Path("/api/v1/snapshots")
public class OriginsApi {
  private final Stemma stemma;

  OriginsApi(Stemma stemma) {
    this.stemma = stemma;
  }

  @GET
  @Path("{snapshot}/shared-origins")
  @RolesAllowed(Access.VIEW)
  public SharedOrigins sharedOrigins(
      String snapshot, @BeanParam RecordQuery record, @RestQuery @Nullable Bearing bearing) {
    return stemma.origins().shared(stemma.snapshots().get(snapshot), record.ref(), bearing);
  }

  @GET
  @Path("{snapshot}/overlap")
  @RolesAllowed(Access.VIEW)
  public Overlap.Figures overlap(
      String snapshot, @BeanParam RecordQuery record, @RestQuery @Nullable Bearing bearing) {
    return stemma.overlaps().of(stemma.snapshots().get(snapshot), record.ref(), bearing).figures();
  }

  @GET
  @Path("{snapshot}/why")
  @RolesAllowed(Access.VIEW)
  public Listing<Why> why(
      String snapshot,
      @BeanParam RecordQuery record,
      @RestQuery @Nullable Bearing bearing,
      @BeanParam Paging paging) {
    return paging.listing(
        stemma
            .origins()
            .explain(stemma.snapshots().get(snapshot), record.ref(), bearing, paging.window())
            .why());
  }

  @GET
  @Path("{snapshot}/evaluations-by-origin")
  @RolesAllowed(Access.VIEW)
  public Origins.Explained acrossEvaluations(
      String snapshot, @BeanParam RecordQuery record, @BeanParam Paging paging) {
    return stemma
        .origins()
        .acrossEvaluations(stemma.snapshots().get(snapshot), record.ref(), paging.window());
  }

  @GET
  @Path("{snapshot}/double-counts")
  @RolesAllowed(Access.VIEW)
  public Listing<DoubleCount> doubleCounts(
      String snapshot, @BeanParam DoubleCountQuery query, @BeanParam Paging paging) {
    return paging.listing(survey(snapshot).doubleCounts(query.filter()));
  }

  @GET
  @Path("{snapshot}/claims")
  @RolesAllowed(Access.VIEW)
  public Listing<ClaimConcern> claims(
      String snapshot,
      @RestQuery ClaimConcern.@Nullable Concern concern,
      @RestQuery @Nullable String subject,
      @BeanParam Paging paging) {
    return paging.listing(survey(snapshot).claims(concern, subject));
  }

  @GET
  @Path("{snapshot}/sources")
  @RolesAllowed(Access.VIEW)
  public Listing<SourceUse> sources(String snapshot, UriInfo request, @BeanParam Paging paging) {
    return paging.listing(survey(snapshot).sources(Switches.isOn(request, "severalSubjects")));
  }

  @GET
  @Path("{snapshot}/look-alikes")
  @RolesAllowed(Access.VIEW)
  public Listing<LookAlikes> lookAlikes(String snapshot, @BeanParam Paging paging) {
    return paging.listing(survey(snapshot).lookAlikes());
  }

  @GET
  @Path("{snapshot}/what-if")
  @RolesAllowed(Access.VIEW)
  public WhatIf.Answer whatIf(
      String snapshot,
      @BeanParam RecordsQuery doubted,
      @RestQuery WhatIf.@Nullable Effect effect,
      @BeanParam Paging paging) {
    WhatIf whatIf = stemma.surveys().whatIf(stemma.snapshots().get(snapshot), doubted.refs());
    return new WhatIf.Answer(
        whatIf.counts(),
        paging.listing(
            Page.of(whatIf.with(effect), paging.window()).map(WhatIf.Affected::abridged)));
  }

  private Survey survey(String snapshot) {
    return stemma.surveys().of(stemma.snapshots().get(snapshot));
  }
}
