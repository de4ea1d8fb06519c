package dev.stemma.web.audit;

import dev.stemma.Stemma;
import dev.stemma.audit.Findings;
import dev.stemma.audit.Rule;
import dev.stemma.model.Finding;
import dev.stemma.model.Ref;
import dev.stemma.model.Severity;
import dev.stemma.model.Snapshot;
import dev.stemma.model.Triage;
import dev.stemma.store.Diffs;
import dev.stemma.store.Stores;
import dev.stemma.util.Page;
import dev.stemma.web.access.Role;
import dev.stemma.web.access.Signer;
import dev.stemma.web.html.Links;
import dev.stemma.web.html.Pager;
import dev.stemma.web.http.Paging;
import dev.stemma.web.http.Url;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import io.smallrye.common.annotation.Blocking;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.net.URI;
import java.util.List;
import java.util.Optional;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** A snapshot's findings, and each one drawn. */
@Path("/snapshots/{handle}/findings")
@Produces(MediaType.TEXT_HTML)
@Blocking
public class FindingPages {
  private static final int LOOP_SHOWN = 16;

  private final Stemma stemma;
  private final Signer signer;

  @CheckedTemplate(basePath = "findings")
  static class Templates {
    static native TemplateInstance list(
        Snapshot snapshot,
        Findings.Filter filter,
        List<String> rules,
        List<Severity> severities,
        List<Triage.Status> statuses,
        List<Finding> findings,
        Pager pager);

    static native TemplateInstance finding(
        Snapshot snapshot,
        Finding finding,
        @Nullable Rule rule,
        List<Ref> related,
        Pager pager,
        Url graph,
        Diffs.@Nullable Rewrite rewrite,
        boolean isGone,
        @Nullable Snapshot predecessor,
        List<Triage> trail);
  }

  FindingPages(Stemma stemma, Signer signer) {
    this.stemma = stemma;
    this.signer = signer;
  }

  @GET
  @RolesAllowed(Role.VIEW)
  public TemplateInstance list(
      String handle,
      @RestQuery @Nullable String rule,
      @RestQuery @Nullable Severity severity,
      @RestQuery Triage.@Nullable Status triage,
      @BeanParam Paging paging) {
    Snapshot snapshot = stemma.snapshots().get(handle);
    var filter = new Findings.Filter(rule, severity, triage);
    Page<Finding> findings = stemma.findings().list(snapshot, filter, paging.pageRequest());
    List<String> rules =
        stemma.findings().countByRule(snapshot).stream()
            .map(Findings.RuleCount::rule)
            .distinct()
            .sorted()
            .toList();
    return Templates.list(
        snapshot,
        filter,
        rules,
        List.of(Severity.values()),
        List.of(Triage.Status.values()),
        findings.items(),
        Pager.of(findings, paging));
  }

  @GET
  @Path("{key}")
  @RolesAllowed(Role.VIEW)
  public TemplateInstance finding(String handle, String key, @BeanParam Paging paging) {
    Snapshot snapshot = stemma.snapshots().get(handle);
    Finding finding = stemma.findings().get(snapshot, key);
    Page<Ref> related = Page.of(finding.related(), paging.pageRequest());
    return Templates.finding(
        snapshot,
        finding,
        stemma.rules().find(finding.rule()).orElse(null),
        related.items(),
        Pager.of(related, paging),
        Links.api(snapshot, "findings/" + key + "/graph")
            .with("limit", finding.path().isEmpty() ? null : LOOP_SHOWN),
        stemma.stores().rewriteOf(snapshot, finding).orElse(null),
        finding.rule().equals(Stores.RECORD_REMOVED),
        Optional.ofNullable(snapshot.follows()).flatMap(stemma.snapshots()::withId).orElse(null),
        stemma.triage().of(snapshot, finding));
  }

  @POST
  @Path("{key}")
  @RolesAllowed(Role.AUDIT)
  public Response mark(
      String handle,
      String key,
      @RestForm @DefaultValue("") String status,
      @RestForm @Nullable String by,
      @RestForm @Nullable String reason) {
    Snapshot snapshot = stemma.snapshots().get(handle);
    Finding finding = stemma.findings().get(snapshot, key);
    stemma.triage().mark(snapshot, finding, Triage.Status.parse(status), signer.sign(by, reason));
    return Response.seeOther(URI.create(Links.findingPage(snapshot, finding) + "#triage")).build();
  }
}
