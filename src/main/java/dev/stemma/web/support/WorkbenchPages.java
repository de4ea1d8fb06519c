package dev.stemma.web.support;

import dev.stemma.Stemma;
import dev.stemma.model.Snapshot;
import dev.stemma.support.ClaimConcern;
import dev.stemma.support.DoubleCount;
import dev.stemma.support.DoubleCounts;
import dev.stemma.support.Exposure;
import dev.stemma.support.SnapshotAnalysis;
import dev.stemma.support.SnapshotSummary;
import dev.stemma.support.SourceUse;
import dev.stemma.support.StandingConclusion;
import dev.stemma.util.Page;
import dev.stemma.web.access.Role;
import dev.stemma.web.html.Links;
import dev.stemma.web.html.Pager;
import dev.stemma.web.http.BooleanParams;
import dev.stemma.web.http.Paging;
import dev.stemma.web.http.Url;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import io.smallrye.common.annotation.Blocking;
import jakarta.annotation.security.RolesAllowed;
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
@Blocking
public class WorkbenchPages {
  private final Stemma stemma;

  @CheckedTemplate(basePath = "workbench")
  static class Templates {
    static native TemplateInstance doubleCounts(
        Snapshot snapshot,
        DoubleCount.Filter filter,
        List<DoubleCount> rows,
        Pager pager,
        Url here,
        Url csv);

    static native TemplateInstance claims(
        Snapshot snapshot,
        ClaimConcern.@Nullable Concern chosen,
        List<ClaimConcern.Concern> concerns,
        List<ClaimConcern> claims,
        Pager pager);

    static native TemplateInstance sources(
        Snapshot snapshot, boolean severalSubjects, List<SourceUse> sources, Pager pager);

    static native TemplateInstance summary(Snapshot snapshot, SnapshotAnalysis analysis);

    static native TemplateInstance conclusions(
        Snapshot snapshot,
        SnapshotSummary summary,
        SnapshotSummary.Figure shown,
        List<StandingConclusion> rows,
        Pager pager);

    static native TemplateInstance exposure(
        Snapshot snapshot, SnapshotSummary summary, List<Exposure> rows, Pager pager);
  }

  WorkbenchPages(Stemma stemma) {
    this.stemma = stemma;
  }

  @GET
  @Path("{handle}/double-counts")
  @RolesAllowed(Role.VIEW)
  public TemplateInstance doubleCounts(
      String handle, @BeanParam DoubleCountQuery query, @BeanParam Paging paging, UriInfo request) {
    Snapshot snapshot = stemma.snapshots().get(handle);
    DoubleCounts counts = stemma.support().of(snapshot).doubleCounts();
    DoubleCount.Filter filter = counts.widenedIfEmpty(query.filter());
    Page<DoubleCount> rows = Page.of(counts.matching(filter), paging.pageRequest());
    Url here = Url.of(request).with("offset", null);
    return Templates.doubleCounts(
        snapshot,
        filter,
        rows.items(),
        Pager.of(rows, paging),
        here,
        new Url(
            Links.api(snapshot, "double-counts.csv").path(),
            here.with("show", filter.shown()).query()));
  }

  @GET
  @Path("{handle}/claims")
  @RolesAllowed(Role.VIEW)
  public TemplateInstance claims(
      String handle,
      @RestQuery ClaimConcern.@Nullable Concern concern,
      @RestQuery @Nullable String subject,
      @BeanParam Paging paging) {
    Snapshot snapshot = stemma.snapshots().get(handle);
    Page<ClaimConcern> claims =
        Page.of(stemma.support().of(snapshot).claims(concern, subject), paging.pageRequest());
    return Templates.claims(
        snapshot,
        concern,
        List.of(ClaimConcern.Concern.values()),
        claims.items(),
        Pager.of(claims, paging));
  }

  @GET
  @Path("{handle}/sources")
  @RolesAllowed(Role.VIEW)
  public TemplateInstance sources(String handle, UriInfo request, @BeanParam Paging paging) {
    Snapshot snapshot = stemma.snapshots().get(handle);
    boolean severalSubjects = BooleanParams.isOn(request, "severalSubjects");
    Page<SourceUse> sources =
        Page.of(stemma.support().of(snapshot).sources(severalSubjects), paging.pageRequest());
    return Templates.sources(snapshot, severalSubjects, sources.items(), Pager.of(sources, paging));
  }

  @GET
  @Path("{handle}/summary")
  @RolesAllowed(Role.VIEW)
  public TemplateInstance summary(String handle) {
    Snapshot snapshot = stemma.snapshots().get(handle);
    return Templates.summary(snapshot, stemma.support().of(snapshot));
  }

  @GET
  @Path("{handle}/conclusions")
  @RolesAllowed(Role.VIEW)
  public TemplateInstance conclusions(
      String handle,
      @RestQuery @DefaultValue("all") SnapshotSummary.Figure show,
      @BeanParam Paging paging) {
    Snapshot snapshot = stemma.snapshots().get(handle);
    SnapshotAnalysis analysis = stemma.support().of(snapshot);
    Page<StandingConclusion> rows = analysis.conclusions(show, paging.pageRequest());
    return Templates.conclusions(
        snapshot, analysis.summary(), show, rows.items(), Pager.of(rows, paging));
  }

  @GET
  @Path("{handle}/exposure")
  @RolesAllowed(Role.VIEW)
  public TemplateInstance exposure(String handle, @BeanParam Paging paging) {
    Snapshot snapshot = stemma.snapshots().get(handle);
    SnapshotAnalysis analysis = stemma.support().of(snapshot);
    Page<Exposure> rows = Page.of(analysis.exposure(), paging.pageRequest());
    return Templates.exposure(snapshot, analysis.summary(), rows.items(), Pager.of(rows, paging));
  }
}
