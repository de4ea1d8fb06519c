package dev.stemma.web.audit;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.stemma.audit.ChangedRecords;
import dev.stemma.audit.FindingFilter;
import dev.stemma.audit.FindingQueue;
import dev.stemma.audit.Findings;
import dev.stemma.decisions.DecisionLog;
import dev.stemma.decisions.TriageTrail;
import dev.stemma.model.Snapshot;
import dev.stemma.model.Triage;
import dev.stemma.store.Deletions;
import dev.stemma.store.Work;
import dev.stemma.util.ListResponse;
import dev.stemma.util.Problem;
import dev.stemma.web.access.Role;
import dev.stemma.web.access.Signer;
import dev.stemma.web.http.Paging;
import jakarta.annotation.security.RolesAllowed;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import java.util.List;
import java.util.Objects;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jspecify.annotations.Nullable;

/** Working through many findings at once. */
@Path("/api/v1/snapshots")
@RolesAllowed(Role.VIEW)
public class TriageApi {
  @Inject Deletions deletions;
  @Inject TriageTrail triage;
  @Inject Findings findings;
  @Inject Signer signer;
  @Inject ChangedRecords changedRecords;

  /** The groups of the findings that match, and how far their triage has come. */
  public record Groups(
      @JsonUnwrapped ListResponse<FindingQueue.Group> groups, FindingQueue.Progress progress) {}

  public record Marked(int marked) {}

  record Marking(
      List<@Nullable String> keys,
      Triage.Status status,
      @Nullable String by,
      @Nullable String reason) {}

  record Acceptance(List<@Nullable String> keys, @Nullable String by, @Nullable String reason) {}

  record Renewal(List<@Nullable String> keys, @Nullable String by) {}

  @GET
  @Path("{snapshot}/finding-groups")
  public Groups groups(Snapshot snapshot, @BeanParam FindingQuery query, @BeanParam Paging paging) {
    FindingQueue queue = findings.queue(snapshot, query.filter());
    return new Groups(paging.listing(queue.groups()), queue.progress());
  }

  @POST
  @Path("{snapshot}/triage")
  @RolesAllowed(Role.AUDIT)
  @ResponseStatus(201)
  public Marked mark(Snapshot snapshot, Marking body) {

    DecisionLog.Signature signature = signer.sign(body.by(), body.reason());
    return new Marked(
        triage.markAll(snapshot, named(snapshot, body.keys()), body.status(), signature));
  }

  @POST
  @Path("{snapshot}/triage/renewals")
  @RolesAllowed(Role.AUDIT)
  @ResponseStatus(201)
  public Marked renew(Snapshot snapshot, Renewal body) {
    return new Marked(
        triage.renew(snapshot, named(snapshot, body.keys()), signer.nameOr(body.by())));
  }

  @GET
  @Path("{snapshot}/corrections")
  public ListResponse<ChangedRecords.Changed> changed(Snapshot snapshot, @BeanParam Paging paging) {
    return paging.listing(changedRecords.in(snapshot));
  }

  @POST
  @Path("{snapshot}/corrections")
  @RolesAllowed(Role.AUDIT)
  @ResponseStatus(201)
  public Marked accept(Snapshot snapshot, Acceptance body) {
    return new Marked(
        changedRecords.accept(
            snapshot,
            body.keys().stream().map(key -> Objects.toString(key, "")).toList(),
            signer.sign(body.by(), body.reason())));
  }

  @GET
  @Path("{snapshot}/work")
  public Work work(Snapshot snapshot) {
    return deletions.workOn(snapshot);
  }

  private List<TriageTrail.Target> named(Snapshot snapshot, List<@Nullable String> keys) {
    if (keys.isEmpty()) {
      throw Problem.badRequest("Name the findings, as a list under `keys`.");
    }
    return findings
        .queue(snapshot, FindingFilter.NONE)
        .named(keys.stream().map(key -> Objects.toString(key, "")).toList());
  }
}
