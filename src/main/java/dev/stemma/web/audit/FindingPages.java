package dev.stemma.web.audit;

import dev.stemma.audit.ChangedRecords;
import dev.stemma.audit.FindingFilter;
import dev.stemma.audit.FindingQueue;
import dev.stemma.audit.Findings;
import dev.stemma.audit.Rule;
import dev.stemma.audit.RuleCatalog;
import dev.stemma.decisions.Correction;
import dev.stemma.decisions.Corrections;
import dev.stemma.decisions.TriageTrail;
import dev.stemma.figure.Exploration;
import dev.stemma.figure.Figures;
import dev.stemma.model.Finding;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.model.Triage;
import dev.stemma.store.Diffs;
import dev.stemma.store.Snapshots;
import dev.stemma.store.Stores;
import dev.stemma.support.Support;
import dev.stemma.util.Enums;
import dev.stemma.web.access.Role;
import dev.stemma.web.access.Signer;
import dev.stemma.web.browse.ExplorationQuery;
import dev.stemma.web.browse.Explorer;
import dev.stemma.web.html.Links;
import dev.stemma.web.html.Pager;
import dev.stemma.web.http.Paging;
import dev.stemma.web.http.Responses;
import dev.stemma.web.http.Url;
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
import java.util.Optional;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** One finding: drawn, explained and marked. */
@Path("/snapshots/{snapshot}/findings")
@Produces(MediaType.TEXT_HTML)
public class FindingPages {

  @Inject RuleCatalog rules;
  @Inject Snapshots snapshots;
  @Inject Diffs diffs;
  @Inject TriageTrail triage;
  @Inject Corrections corrections;
  @Inject ChangedRecords changedRecords;
  @Inject Findings findings;
  @Inject Figures figures;
  @Inject Signer signer;
  @Inject Explorer.Sources explorers;

  @CheckedTemplate(basePath = "findings")
  static class Templates {

    static native TemplateInstance finding(
        Snapshot snapshot,
        Finding finding,
        @Nullable Rule rule,
        Pager<Ref> pager,
        @Nullable Explorer explorer,
        Diffs.@Nullable Rewrite rewrite,
        @Nullable Snapshot predecessor,
        List<Triage> trail,
        @Nullable Correction correction,
        List<Finding> mends,
        FindingQueue.Neighbours neighbours,
        String query);
  }

  @GET
  @Path("{key}")
  @RolesAllowed(Role.VIEW)
  public TemplateInstance finding(
      Snapshot snapshot,
      String key,
      @BeanParam FindingQuery query,
      @BeanParam Paging paging,
      @RestQuery @DefaultValue("" + Figures.FINDING_RECORDS) int drawn,
      @BeanParam ExplorationQuery state,
      UriInfo request) {
    Finding finding = findings.get(snapshot, key);
    return Templates.finding(
        snapshot,
        finding,
        rules.find(finding.rule()).orElse(null),
        Pager.of(finding.related(), paging),
        finding.rule().equals(Stores.RECORD_REMOVED)
            ? null
            : explorerOf(snapshot, finding, drawn, state, Url.of(request)),
        diffs.rewriteOf(snapshot, finding).orElse(null),
        Optional.ofNullable(snapshot.follows()).flatMap(snapshots::withId).orElse(null),
        triage.of(snapshot, finding),
        corrections.of(snapshot, finding).orElse(null),
        mendedBy(snapshot, finding),
        findings.around(snapshot, finding, query.filter()),
        query.keptIn(Url.of("")).toString());
  }

  private Explorer explorerOf(
      Snapshot snapshot, Finding finding, int drawn, ExplorationQuery state, Url here) {
    Exploration exploration = state.from(finding.record(), explorers.lineages(), snapshot);
    return new Explorer(
        explorers,
        snapshot,
        figures.ofFinding(snapshot, finding, exploration, drawn),
        here,
        Links.figure(snapshot, here).with("finding", finding.key()),
        Support.RULES.contains(finding.rule()) ? exploration : null);
  }

  private List<Finding> mendedBy(Snapshot snapshot, Finding finding) {
    return !Corrections.canAnswer(finding)
        ? List.of()
        : changedRecords.in(snapshot).stream()
            .filter(each -> each.finding().key().equals(finding.key()))
            .flatMap(each -> each.mends().stream())
            .toList();
  }

  @POST
  @Path("{key}")
  @RolesAllowed(Role.AUDIT)
  public Response mark(
      Snapshot snapshot,
      String key,
      @BeanParam FindingQuery query,
      @RestForm @DefaultValue("") String status,
      @RestForm @Nullable String by,
      @RestForm @Nullable String reason) {
    Finding finding = findings.get(snapshot, key);
    switch (status) {
      case "correction" -> corrections.accept(snapshot, finding, signer.sign(by, reason));
      case "withdraw-correction" ->
          corrections.withdraw(snapshot, finding, signer.sign(by, reason));
      case "renew" ->
          triage.renew(
              snapshot,
              findings.queue(snapshot, FindingFilter.NONE).named(List.of(key)),
              signer.nameOr(by));
      default ->
          triage.mark(
              snapshot, finding, Enums.parse(Triage.Status.class, status), signer.sign(by, reason));
    }
    return Responses.redirect(
        Response.Status.SEE_OTHER, query.keptIn(Links.findingPage(snapshot, finding)) + "#triage");
  }
}
