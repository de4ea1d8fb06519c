package dev.stemma.web.support;

import dev.stemma.brief.FirstLook;
import dev.stemma.model.Snapshot;
import dev.stemma.support.ClaimConcern;
import dev.stemma.support.DoubleCount;
import dev.stemma.support.DoubleCounts;
import dev.stemma.support.Noun;
import dev.stemma.support.SnapshotAnalysis;
import dev.stemma.support.SourceUse;
import dev.stemma.support.StandingConclusions;
import dev.stemma.support.Support;
import dev.stemma.web.access.Role;
import dev.stemma.web.html.Links;
import dev.stemma.web.html.Pager;
import dev.stemma.web.http.BooleanParams;
import dev.stemma.web.http.Paging;
import dev.stemma.web.http.Url;
import dev.stemma.whatif.Exposure;
import dev.stemma.whatif.ExposureRanking;
import dev.stemma.whatif.Headline;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.annotation.security.RolesAllowed;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.UriInfo;
import java.util.List;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** Where an auditor looks first: conclusions, exposure, double counts, claims and sources. */
@Path("/snapshots")
@Produces(MediaType.TEXT_HTML)
@RolesAllowed(Role.VIEW)
public class WorkbenchPages {
  @Inject Support support;

  @CheckedTemplate(basePath = "workbench")
  static class Templates {
    static native TemplateInstance doubleCounts(
        Snapshot snapshot, DoubleCount.Filter filter, Pager<DoubleCount> pager, Url here, Url csv);

    static native TemplateInstance claims(
        Snapshot snapshot,
        ClaimConcern.@Nullable Concern chosen,
        List<ClaimConcern.Concern> concerns,
        Pager<ClaimConcern> pager);

    static native TemplateInstance sources(
        Snapshot snapshot, boolean severalSubjects, Pager<SourceUse> pager);

    static native TemplateInstance summary(Snapshot snapshot, FirstLook headlines);

    static native TemplateInstance exposure(
        Snapshot snapshot,
        Headline headline,
        Noun noun,
        ExposureRanking.Part part,
        Pager<Exposure> pager);
  }

  @GET
  @Path("{snapshot}/double-counts")
  public TemplateInstance doubleCounts(
      Snapshot snapshot,
      @BeanParam DoubleCountQuery query,
      @BeanParam Paging paging,
      UriInfo request) {
    DoubleCounts counts = DoubleCounts.in(support.of(snapshot));
    DoubleCount.Filter filter = counts.widenedIfEmpty(query.filter());
    Url here = Url.of(request).with("offset", null);
    return Templates.doubleCounts(
        snapshot,
        filter,
        Pager.of(counts.matching(filter), paging),
        here,
        new Url(
            Links.api(snapshot, "double-counts.csv").path(),
            here.with("show", filter.shown()).query()));
  }

  @GET
  @Path("{snapshot}/claims")
  public TemplateInstance claims(
      Snapshot snapshot,
      @RestQuery ClaimConcern.@Nullable Concern concern,
      @RestQuery @Nullable String subject,
      @BeanParam Paging paging) {
    return Templates.claims(
        snapshot,
        concern,
        List.of(ClaimConcern.Concern.values()),
        Pager.of(ClaimConcern.in(support.of(snapshot), concern, subject), paging));
  }

  @GET
  @Path("{snapshot}/sources")
  public TemplateInstance sources(Snapshot snapshot, UriInfo request, @BeanParam Paging paging) {
    boolean severalSubjects = BooleanParams.isOn(request, "severalSubjects");
    return Templates.sources(
        snapshot,
        severalSubjects,
        Pager.of(ExposureRanking.usesOfSources(support.of(snapshot), severalSubjects), paging));
  }

  @GET
  @Path("{snapshot}/summary")
  public TemplateInstance summary(Snapshot snapshot) {
    return Templates.summary(snapshot, FirstLook.of(support.of(snapshot)));
  }

  @GET
  @Path("{snapshot}/exposure")
  public TemplateInstance exposure(
      Snapshot snapshot,
      @RestQuery @DefaultValue("sources") ExposureRanking.Part of,
      @BeanParam Paging paging) {
    SnapshotAnalysis analysis = support.of(snapshot);
    return Templates.exposure(
        snapshot,
        Headline.of(analysis),
        StandingConclusions.byClaim(analysis).noun(),
        of,
        Pager.of(ExposureRanking.in(analysis, of), paging));
  }
}
