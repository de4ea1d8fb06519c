package dev.stemma.web.support;

import dev.stemma.brief.MainAnswer;
import dev.stemma.decisions.TriageTrail;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.model.Triage;
import dev.stemma.support.Facet;
import dev.stemma.support.Noun;
import dev.stemma.support.Selection;
import dev.stemma.support.SnapshotAnalysis;
import dev.stemma.support.StandingConclusion;
import dev.stemma.support.StandingConclusions;
import dev.stemma.support.Support;
import dev.stemma.support.Tally;
import dev.stemma.util.Enums;
import dev.stemma.web.access.Role;
import dev.stemma.web.access.Signer;
import dev.stemma.web.html.Pager;
import dev.stemma.web.http.Paging;
import dev.stemma.web.http.Responses;
import dev.stemma.web.http.Url;
import dev.stemma.whatif.Headline;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.annotation.security.RolesAllowed;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.UriInfo;
import java.util.List;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** The supported conclusions by risk, marking them, and their tables by subject and the like. */
@Path("/snapshots")
@Produces(MediaType.TEXT_HTML)
public class ConclusionPages {
  @Inject Support support;
  @Inject TriageTrail triage;
  @Inject Signer signer;

  @CheckedTemplate(basePath = "workbench")
  static class Templates {
    /** {@code here} is this page with its filter. */
    static native TemplateInstance conclusions(
        Snapshot snapshot,
        Selection selection,
        Url here,
        Headline headline,
        Tally tally,
        Noun noun,
        boolean hasClaims,
        List<Facet> facets,
        Pager<StandingConclusion> pager,
        @Nullable Integer marked);

    static native TemplateInstance breakdown(
        Snapshot snapshot,
        Facet by,
        Noun noun,
        List<Facet> facets,
        Pager<StandingConclusions.Breakdown> pager);
  }

  @GET
  @Path("{snapshot}/conclusions")
  @RolesAllowed(Role.VIEW)
  public TemplateInstance conclusions(
      Snapshot snapshot,
      @BeanParam SelectionQuery query,
      @BeanParam Paging paging,
      @RestQuery @Nullable Integer marked,
      UriInfo request) {
    SnapshotAnalysis analysis = support.of(snapshot);
    Selection selection = query.selection(Selection.Unit.CLAIMS);
    StandingConclusions counted = StandingConclusions.in(analysis, selection.unit());
    Url here = Url.of(request).with("offset", null).with("marked", null);
    return Templates.conclusions(
        snapshot,
        selection,
        here,
        MainAnswer.of(analysis).headline(),
        counted.tally(selection),
        counted.noun(),
        analysis.graph().hasSupportedClaims(),
        StandingConclusions.facetsIn(analysis),
        Pager.of(
            StandingConclusions.list(
                analysis, selection, triage.marksOn(snapshot), paging.pageRequest()),
            page -> here.showing(page).toString()),
        marked);
  }

  /** Each of {@code records} is a kind and an id. {@code except} are left out of {@code all}. */
  @POST
  @Path("{snapshot}/conclusions")
  @RolesAllowed(Role.AUDIT)
  public Response mark(
      Snapshot snapshot,
      @BeanParam SelectionQuery query,
      @RestForm("key") List<String> records,
      @RestForm @Nullable String all,
      @RestForm List<String> except,
      @RestForm @DefaultValue("") String status,
      @RestForm @Nullable String by,
      @RestForm @Nullable String reason,
      UriInfo request) {
    SnapshotAnalysis analysis = support.of(snapshot);
    List<Ref> chosen =
        all == null
            ? records.stream().flatMap(typed -> Ref.parse(typed).stream()).toList()
            : StandingConclusions.records(
                    analysis, query.selection(Selection.Unit.CLAIMS), triage.marksOn(snapshot))
                .stream()
                .filter(record -> !except.contains(record.typed()))
                .toList();
    int marked =
        triage.markAll(
            snapshot,
            StandingConclusions.targets(analysis, chosen),
            Enums.parse(Triage.Status.class, status),
            signer.sign(by, reason));
    return Responses.seeOther(Url.of(request).with("marked", marked));
  }

  @GET
  @Path("{snapshot}/breakdown")
  @RolesAllowed(Role.VIEW)
  public TemplateInstance breakdown(
      Snapshot snapshot, @RestQuery @DefaultValue("subject") Facet by, @BeanParam Paging paging) {
    SnapshotAnalysis analysis = support.of(snapshot);
    return Templates.breakdown(
        snapshot,
        by,
        StandingConclusions.in(analysis, by.unit()).noun(),
        StandingConclusions.facetsIn(analysis),
        Pager.of(StandingConclusions.by(analysis, by), paging));
  }
}
