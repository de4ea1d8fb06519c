package dev.stemma.web.store;

import dev.stemma.Stemma;
import dev.stemma.audit.Findings;
import dev.stemma.model.Snapshot;
import dev.stemma.store.Diffs;
import dev.stemma.util.ListResponse;
import dev.stemma.util.Problem;
import dev.stemma.web.access.Role;
import dev.stemma.web.http.Paging;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** How a snapshot differs from another. */
@Path("/api/v1/snapshots/{snapshot}/diff")
public class DiffApi {
  private final Stemma stemma;

  DiffApi(Stemma stemma) {
    this.stemma = stemma;
  }

  @GET
  @RolesAllowed(Role.VIEW)
  public ListResponse<Diffs.RecordChange> records(
      String snapshot, @RestQuery @Nullable String base, @BeanParam Paging paging) {
    return paging.listing(
        stemma
            .diffs()
            .between(base(base), stemma.snapshots().get(snapshot), paging.pageRequest())
            .records());
  }

  @GET
  @Path("findings")
  @RolesAllowed(Role.VIEW)
  public ListResponse<Findings.FindingChange> findings(
      String snapshot, @RestQuery @Nullable String base, @BeanParam Paging paging) {
    return paging.listing(
        stemma
            .findings()
            .changedSince(base(base), stemma.snapshots().get(snapshot), paging.pageRequest()));
  }

  private Snapshot base(@Nullable String handle) {
    if (handle == null) {
      throw Problem.badRequest("Say which snapshot to compare with, as in ?base=ID.");
    }
    return stemma.snapshots().get(handle);
  }
}
