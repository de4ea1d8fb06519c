package dev.stemma.web.support;

import dev.stemma.Stemma;
import dev.stemma.model.Bearing;
import dev.stemma.model.ListAnswer;
import dev.stemma.support.ClaimConcern;
import dev.stemma.support.DoubleCount;
import dev.stemma.support.Exposure;
import dev.stemma.support.Fate;
import dev.stemma.support.GroupPaths;
import dev.stemma.support.Overlap;
import dev.stemma.support.RecordAnalysis;
import dev.stemma.support.SharedOrigins;
import dev.stemma.support.SimilarOrigins;
import dev.stemma.support.SnapshotAnalysis;
import dev.stemma.support.SnapshotSummary;
import dev.stemma.support.SourceUse;
import dev.stemma.support.StandingConclusion;
import dev.stemma.support.WhatIfResult;
import dev.stemma.util.ListResponse;
import dev.stemma.util.Page;
import dev.stemma.web.access.Role;
import dev.stemma.web.http.BooleanParams;
import dev.stemma.web.http.OverlapQuery;
import dev.stemma.web.http.Paging;
import dev.stemma.web.http.RecordQuery;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.UriInfo;
import org.eclipse.microprofile.openapi.annotations.enums.ParameterIn;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** Where support comes from, for one record and across a snapshot. */
@Path("/api/v1/snapshots")
public class SupportApi {
  private final Stemma stemma;

  SupportApi(Stemma stemma) {
    this.stemma = stemma;
  }

  @GET
  @Path("{snapshot}/summary")
  @RolesAllowed(Role.VIEW)
  public SnapshotSummary summary(String snapshot) {
    return stemma.support().summaryOf(stemma.snapshots().get(snapshot));
  }

  @GET
  @Path("{snapshot}/conclusions")
  @RolesAllowed(Role.VIEW)
  public ListAnswer<StandingConclusion> conclusions(
      String snapshot,
      @RestQuery @DefaultValue("all") SnapshotSummary.Figure show,
      @BeanParam Paging paging) {
    return new ListAnswer<>(
        paging.listing(analysis(snapshot).conclusions(show, paging.pageRequest())),
        analysis(snapshot).caveats());
  }

  @GET
  @Path("{snapshot}/exposure")
  @RolesAllowed(Role.VIEW)
  public ListAnswer<Exposure> exposure(String snapshot, @BeanParam Paging paging) {
    return new ListAnswer<>(
        paging.listing(analysis(snapshot).exposure()), analysis(snapshot).caveats());
  }

  @GET
  @Path("{snapshot}/shared-origins")
  @RolesAllowed(Role.VIEW)
  public SharedOrigins sharedOrigins(
      String snapshot, @BeanParam RecordQuery record, @RestQuery @Nullable Bearing bearing) {
    return analysis(snapshot, record).sharedOrigins(bearing);
  }

  @GET
  @Path("{snapshot}/overlap")
  @RolesAllowed(Role.VIEW)
  public Overlap.Figures overlap(
      String snapshot, @BeanParam RecordQuery record, @BeanParam OverlapQuery query) {
    return analysis(snapshot, record).overlap(query.scope()).figures();
  }

  @GET
  @Path("{snapshot}/why")
  @RolesAllowed(Role.VIEW)
  public ListResponse<GroupPaths> why(
      String snapshot,
      @BeanParam RecordQuery record,
      @RestQuery @Nullable Bearing bearing,
      @BeanParam Paging paging) {
    return paging.listing(
        analysis(snapshot, record).explain(bearing, paging.pageRequest()).paths());
  }

  @GET
  @Path("{snapshot}/evaluations-by-origin")
  @RolesAllowed(Role.VIEW)
  public RecordAnalysis.Explained acrossEvaluations(
      String snapshot, @BeanParam RecordQuery record, @BeanParam Paging paging) {
    return analysis(snapshot, record).acrossEvaluations(paging.pageRequest());
  }

  @GET
  @Path("{snapshot}/double-counts")
  @RolesAllowed(Role.VIEW)
  public ListAnswer<DoubleCount> doubleCounts(
      String snapshot, @BeanParam DoubleCountQuery query, @BeanParam Paging paging) {
    return new ListAnswer<>(
        paging.listing(analysis(snapshot).doubleCounts().matching(query.filter())),
        analysis(snapshot).caveats());
  }

  @GET
  @Path("{snapshot}/claims")
  @RolesAllowed(Role.VIEW)
  public ListAnswer<ClaimConcern> claims(
      String snapshot,
      @RestQuery ClaimConcern.@Nullable Concern concern,
      @RestQuery @Nullable String subject,
      @BeanParam Paging paging) {
    return new ListAnswer<>(
        paging.listing(analysis(snapshot).claims(concern, subject)), analysis(snapshot).caveats());
  }

  @GET
  @Path("{snapshot}/sources")
  @RolesAllowed(Role.VIEW)
  @Parameter(
      name = "severalSubjects",
      in = ParameterIn.QUERY,
      schema = @Schema(type = SchemaType.BOOLEAN))
  public ListAnswer<SourceUse> sources(String snapshot, UriInfo request, @BeanParam Paging paging) {
    return new ListAnswer<>(
        paging.listing(analysis(snapshot).sources(BooleanParams.isOn(request, "severalSubjects"))),
        analysis(snapshot).caveats());
  }

  @GET
  @Path("{snapshot}/look-alikes")
  @RolesAllowed(Role.VIEW)
  public ListResponse<SimilarOrigins> lookAlikes(String snapshot, @BeanParam Paging paging) {
    return paging.listing(analysis(snapshot).similarOrigins());
  }

  @GET
  @Path("{snapshot}/what-if")
  @RolesAllowed(Role.VIEW)
  @Parameter(
      name = "losesContradiction",
      in = ParameterIn.QUERY,
      schema = @Schema(type = SchemaType.BOOLEAN))
  public WhatIfResult.Answer whatIf(
      String snapshot,
      @BeanParam RecordsQuery doubted,
      @RestQuery @Nullable Fate fate,
      UriInfo request,
      @BeanParam Paging paging) {
    WhatIfResult whatIf = stemma.support().whatIf(stemma.snapshots().get(snapshot), doubted.refs());
    return whatIf.answer(
        paging.listing(
            Page.of(
                    whatIf.with(fate, BooleanParams.isOn(request, "losesContradiction")),
                    paging.pageRequest())
                .map(WhatIfResult.Affected::abridged)));
  }

  private SnapshotAnalysis analysis(String snapshot) {
    return stemma.support().of(stemma.snapshots().get(snapshot));
  }

  private RecordAnalysis analysis(String snapshot, RecordQuery record) {
    return stemma.support().of(stemma.snapshots().get(snapshot), record.ref());
  }
}
