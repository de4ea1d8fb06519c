package dev.stemma.web.audit;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.stemma.audit.Findings;
import dev.stemma.browse.Lineages;
import dev.stemma.browse.Subgraph;
import dev.stemma.decisions.Correction;
import dev.stemma.decisions.Corrections;
import dev.stemma.decisions.TriageTrail;
import dev.stemma.model.Finding;
import dev.stemma.model.ListAnswer;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.model.Triage;
import dev.stemma.store.Diffs;
import dev.stemma.support.Support;
import dev.stemma.util.ListResponse;
import dev.stemma.util.Page;
import dev.stemma.web.access.Role;
import dev.stemma.web.access.Signer;
import dev.stemma.web.http.Paging;
import jakarta.annotation.security.RolesAllowed;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import java.util.List;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** A snapshot's findings. */
@Path("/api/v1/snapshots/{snapshot}/findings")
@RolesAllowed(Role.VIEW)
public class FindingsApi {
  @Inject Diffs diffs;
  @Inject TriageTrail triage;
  @Inject Corrections corrections;
  @Inject Findings findings;
  @Inject Lineages lineages;
  @Inject Support support;
  @Inject Signer signer;

  /** A finding with one page of its related records and its path. {@code next} has the rest. */
  public record PagedFinding(
      @JsonUnwrapped Finding finding,
      Diffs.@Nullable Rewrite rewrite,
      @Nullable Correction correction,
      @Nullable String next) {}

  record Mark(Triage.Status status, @Nullable String by, @Nullable String reason) {}

  record Signed(@Nullable String by, @Nullable String reason) {}

  @GET
  public ListAnswer<Finding> list(
      Snapshot snapshot, @BeanParam FindingQuery query, @BeanParam Paging paging) {
    Page<Finding> page = findings.list(snapshot, query.filter(), paging.pageRequest());
    return new ListAnswer<>(
        paging.listing(page.map(Finding::abridged)), support.caveatsOn(snapshot));
  }

  @GET
  @Path("{key}")
  public PagedFinding get(Snapshot snapshot, String key, @BeanParam Paging paging) {
    Finding finding = findings.get(snapshot, key);
    List<Ref> longer =
        finding.pathTotal() > finding.relatedTotal() ? finding.path() : finding.related();
    return new PagedFinding(
        finding.showing(paging.pageRequest()),
        diffs.rewriteOf(snapshot, finding).orElse(null),
        corrections.of(snapshot, finding).orElse(null),
        paging.listing(longer).next());
  }

  @GET
  @Path("{key}/graph")
  public Subgraph graph(
      Snapshot snapshot,
      String key,
      @RestQuery @DefaultValue("" + Lineages.DEFAULT_LIMIT) int limit) {
    return lineages.of(snapshot, findings.get(snapshot, key), limit);
  }

  @GET
  @Path("{key}/triage")
  public ListResponse<Triage> trail(Snapshot snapshot, String key, @BeanParam Paging paging) {
    return paging.listing(triage.of(snapshot, findings.get(snapshot, key)));
  }

  @POST
  @Path("{key}/triage")
  @RolesAllowed(Role.AUDIT)
  @ResponseStatus(201)
  public Triage mark(Snapshot snapshot, String key, Mark body) {

    return triage.mark(
        snapshot,
        findings.get(snapshot, key),
        body.status(),
        signer.sign(body.by(), body.reason()));
  }

  @POST
  @Path("{key}/correction")
  @RolesAllowed(Role.AUDIT)
  @ResponseStatus(201)
  public Correction acceptCorrection(Snapshot snapshot, String key, Signed body) {
    return corrections.accept(
        snapshot, findings.get(snapshot, key), signer.sign(body.by(), body.reason()));
  }

  @POST
  @Path("{key}/correction/withdrawal")
  @RolesAllowed(Role.AUDIT)
  @ResponseStatus(201)
  public Correction withdrawCorrection(Snapshot snapshot, String key, Signed body) {
    return corrections.withdraw(
        snapshot, findings.get(snapshot, key), signer.sign(body.by(), body.reason()));
  }
}
