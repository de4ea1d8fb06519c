package dev.stemma.web.store;

import dev.stemma.audit.Findings;
import dev.stemma.model.Snapshot;
import dev.stemma.store.Diffs;
import dev.stemma.store.Snapshots;
import dev.stemma.support.Support;
import dev.stemma.support.SupportChanges;
import dev.stemma.util.ListResponse;
import dev.stemma.util.Problem;
import dev.stemma.web.access.Role;
import dev.stemma.web.http.Paging;
import jakarta.annotation.security.RolesAllowed;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** How a snapshot differs from another. */
@Path("/api/v1/snapshots/{snapshot}/diff")
@RolesAllowed(Role.VIEW)
public class DiffApi {
  @Inject Snapshots snapshots;
  @Inject Diffs diffs;
  @Inject Support support;
  @Inject Findings findings;

  @GET
  public ListResponse<Diffs.RecordChange> records(
      Snapshot snapshot, @RestQuery @Nullable String base, @BeanParam Paging paging) {
    return paging.listing(page -> diffs.between(base(base), snapshot, page).records());
  }

  @GET
  @Path("findings")
  public ListResponse<Findings.FindingChange> findings(
      Snapshot snapshot, @RestQuery @Nullable String base, @BeanParam Paging paging) {
    return paging.listing(findings.changedSince(base(base), snapshot, paging.pageRequest()));
  }

  private Snapshot base(@Nullable String handle) {
    if (handle == null) {
      throw Problem.badRequest("Say which snapshot to compare with, as in ?base=ID.");
    }
    return snapshots.get(handle);
  }

  @GET
  @Path("conclusions")
  public ListResponse<SupportChanges.Move> conclusions(
      Snapshot snapshot, @RestQuery @Nullable String base, @BeanParam Paging paging) {
    return paging.listing(
        SupportChanges.between(support.of(base(base)), support.of(snapshot)).moved());
  }
}
