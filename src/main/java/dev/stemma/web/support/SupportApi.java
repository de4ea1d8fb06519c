package dev.stemma.web.support;

import dev.stemma.decisions.DecisionLog;
import dev.stemma.decisions.TriageTrail;
import dev.stemma.model.Bearing;
import dev.stemma.model.ListAnswer;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.model.Triage;
import dev.stemma.reviews.OutcomeOverlap;
import dev.stemma.reviews.Overlap;
import dev.stemma.reviews.OverlapFinder;
import dev.stemma.support.ClaimConcern;
import dev.stemma.support.DoubleCount;
import dev.stemma.support.DoubleCounts;
import dev.stemma.support.Facet;
import dev.stemma.support.GroupPaths;
import dev.stemma.support.RecordAnalysis;
import dev.stemma.support.Selection;
import dev.stemma.support.SharedOrigins;
import dev.stemma.support.SimilarOrigins;
import dev.stemma.support.SnapshotSummary;
import dev.stemma.support.SourceUse;
import dev.stemma.support.StandingConclusion;
import dev.stemma.support.StandingConclusions;
import dev.stemma.support.Support;
import dev.stemma.util.ListResponse;
import dev.stemma.util.Page;
import dev.stemma.web.access.Role;
import dev.stemma.web.access.Signer;
import dev.stemma.web.http.BooleanParams;
import dev.stemma.web.http.OverlapQuery;
import dev.stemma.web.http.Paging;
import dev.stemma.web.http.RecordQuery;
import dev.stemma.whatif.Exposure;
import dev.stemma.whatif.ExposureRanking;
import dev.stemma.whatif.Fate;
import dev.stemma.whatif.Summaries;
import dev.stemma.whatif.WhatIfAnalysis;
import dev.stemma.whatif.WhatIfResult;
import jakarta.annotation.security.RolesAllowed;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.UriInfo;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.enums.ParameterIn;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** Where support comes from, for one record and across a snapshot. */
@Path("/api/v1/snapshots")
@RolesAllowed(Role.VIEW)
public class SupportApi {
  @Inject Support support;
  @Inject Summaries summaries;
  @Inject TriageTrail triage;
  @Inject Signer signer;

  record ConclusionMarking(
      List<Ref> records, Triage.Status status, @Nullable String by, @Nullable String reason) {}

  public record MarkedConclusions(int marked) {}

  @GET
  @Path("{snapshot}/summary")
  public SnapshotSummary summary(Snapshot snapshot) {
    return summaries.of(snapshot);
  }

  @GET
  @Path("{snapshot}/conclusions")
  public ListAnswer<StandingConclusion> conclusions(
      Snapshot snapshot, @BeanParam SelectionQuery query, @BeanParam Paging paging) {
    return answer(
        snapshot,
        paging.listing(
            StandingConclusions.list(
                support.of(snapshot),
                query.selection(Selection.Unit.CONCLUSIONS),
                triage.marksOn(snapshot),
                paging.pageRequest())));
  }

  @POST
  @Path("{snapshot}/conclusions/triage")
  @RolesAllowed(Role.AUDIT)
  @ResponseStatus(201)
  public MarkedConclusions mark(Snapshot snapshot, ConclusionMarking body) {
    DecisionLog.Signature signature = signer.sign(body.by(), body.reason());
    return new MarkedConclusions(
        triage.markAll(
            snapshot,
            StandingConclusions.targets(support.of(snapshot), body.records()),
            body.status(),
            signature));
  }

  @GET
  @Path("{snapshot}/breakdown")
  public ListAnswer<StandingConclusions.Breakdown> breakdown(
      Snapshot snapshot, @RestQuery @DefaultValue("subject") Facet by, @BeanParam Paging paging) {
    return answer(snapshot, paging.listing(StandingConclusions.by(support.of(snapshot), by)));
  }

  @GET
  @Path("{snapshot}/exposure")
  public ListAnswer<Exposure> exposure(
      Snapshot snapshot,
      @RestQuery @DefaultValue("all") ExposureRanking.Part of,
      @BeanParam Paging paging) {
    return answer(snapshot, paging.listing(ExposureRanking.in(support.of(snapshot), of)));
  }

  @GET
  @Path("{snapshot}/shared-origins")
  public SharedOrigins sharedOrigins(
      Snapshot snapshot, @BeanParam RecordQuery record, @RestQuery @Nullable Bearing bearing) {
    return support.of(snapshot, record.ref()).sharedOrigins(bearing);
  }

  @GET
  @Path("{snapshot}/overlap")
  public Overlap.Figures overlap(
      Snapshot snapshot, @BeanParam RecordQuery record, @BeanParam OverlapQuery query) {
    return OverlapFinder.of(support.of(snapshot, record.ref()), query.scope()).figures();
  }

  @GET
  @Path("{snapshot}/overlap/outcomes")
  public ListResponse<OutcomeOverlap> outcomes(
      Snapshot snapshot, @BeanParam RecordQuery record, @BeanParam OverlapQuery query) {
    return ListResponse.whole(
        OutcomeOverlap.allOf(support.of(snapshot, record.ref()), query.scope()));
  }

  @GET
  @Path("{snapshot}/why")
  public ListResponse<GroupPaths> why(
      Snapshot snapshot,
      @BeanParam RecordQuery record,
      @RestQuery @Nullable Bearing bearing,
      @BeanParam Paging paging) {
    return paging.listing(
        support.of(snapshot, record.ref()).explain(bearing, paging.pageRequest()).paths());
  }

  @GET
  @Path("{snapshot}/evaluations-by-origin")
  public RecordAnalysis.Explained acrossEvaluations(
      Snapshot snapshot, @BeanParam RecordQuery record, @BeanParam Paging paging) {
    return support.of(snapshot, record.ref()).acrossEvaluations(paging.pageRequest());
  }

  @GET
  @Path("{snapshot}/double-counts")
  public ListAnswer<DoubleCount> doubleCounts(
      Snapshot snapshot, @BeanParam DoubleCountQuery query, @BeanParam Paging paging) {
    return answer(
        snapshot, paging.listing(DoubleCounts.in(support.of(snapshot)).matching(query.filter())));
  }

  @GET
  @Path("{snapshot}/claims")
  public ListAnswer<ClaimConcern> claims(
      Snapshot snapshot,
      @RestQuery ClaimConcern.@Nullable Concern concern,
      @RestQuery @Nullable String subject,
      @BeanParam Paging paging) {
    return answer(
        snapshot, paging.listing(ClaimConcern.in(support.of(snapshot), concern, subject)));
  }

  @GET
  @Path("{snapshot}/sources")
  @Parameter(
      name = "severalSubjects",
      in = ParameterIn.QUERY,
      schema = @Schema(type = SchemaType.BOOLEAN))
  public ListAnswer<SourceUse> sources(
      Snapshot snapshot, UriInfo request, @BeanParam Paging paging) {
    return answer(
        snapshot,
        paging.listing(
            ExposureRanking.usesOfSources(
                support.of(snapshot), BooleanParams.isOn(request, "severalSubjects"))));
  }

  @GET
  @Path("{snapshot}/look-alikes")
  public ListResponse<SimilarOrigins> lookAlikes(Snapshot snapshot, @BeanParam Paging paging) {
    return paging.listing(SimilarOrigins.in(support.of(snapshot)));
  }

  @GET
  @Path("{snapshot}/what-if")
  @Parameter(
      name = "losesContradiction",
      in = ParameterIn.QUERY,
      schema = @Schema(type = SchemaType.BOOLEAN))
  public WhatIfResult.Answer whatIf(
      Snapshot snapshot,
      @BeanParam RecordsQuery doubted,
      @RestQuery @Nullable Fate fate,
      UriInfo request,
      @BeanParam Paging paging) {
    WhatIfResult whatIf =
        WhatIfAnalysis.of(support.holding(snapshot, doubted.refs()), doubted.refs());
    return whatIf.answer(
        paging.listing(
            Page.of(
                    whatIf.with(fate, BooleanParams.isOn(request, "losesContradiction")),
                    paging.pageRequest())
                .map(WhatIfResult.Affected::abridged)));
  }

  private <T> ListAnswer<T> answer(Snapshot snapshot, ListResponse<T> list) {
    return new ListAnswer<>(list, support.of(snapshot).caveats());
  }
}
