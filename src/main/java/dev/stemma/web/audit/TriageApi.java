package dev.stemma.web.audit;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.stemma.Stemma;
import dev.stemma.audit.FindingFilter;
import dev.stemma.audit.FindingQueue;
import dev.stemma.decisions.DecisionLog;
import dev.stemma.decisions.TriageTrail;
import dev.stemma.model.Snapshot;
import dev.stemma.model.Triage;
import dev.stemma.store.Work;
import dev.stemma.util.ListResponse;
import dev.stemma.util.Problem;
import dev.stemma.web.access.Role;
import dev.stemma.web.access.Signer;
import dev.stemma.web.http.JsonBody;
import dev.stemma.web.http.Paging;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import java.util.Objects;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jspecify.annotations.Nullable;

/** Working through many findings at once. */
@Path("/api/v1/snapshots")
public class TriageApi {
  private final Stemma stemma;
  private final Signer signer;

  /** The groups of the findings that match, and how far their triage has come. */
  public record Groups(
      @JsonUnwrapped ListResponse<FindingQueue.Group> groups, FindingQueue.Progress progress) {}

  public record Marked(int marked) {}

  record Marking(
      @Nullable List<@Nullable String> keys,
      @Nullable String status,
      @Nullable String by,
      @Nullable String reason) {}

  TriageApi(Stemma stemma, Signer signer) {
    this.stemma = stemma;
    this.signer = signer;
  }

  @GET
  @Path("{snapshot}/finding-groups")
  @RolesAllowed(Role.VIEW)
  public Groups groups(String snapshot, @BeanParam FindingQuery query, @BeanParam Paging paging) {
    FindingQueue queue = stemma.findings().queue(stemma.snapshots().get(snapshot), query.filter());
    return new Groups(paging.listing(queue.groups()), queue.progress());
  }

  @POST
  @Path("{snapshot}/triage")
  @RolesAllowed(Role.AUDIT)
  @ResponseStatus(201)
  @APIResponse(
      responseCode = "201",
      description = "Recorded",
      content =
          @Content(
              mediaType = MediaType.APPLICATION_JSON,
              schema = @Schema(implementation = Marked.class)))
  @RequestBody(
      content =
          @Content(
              mediaType = MediaType.APPLICATION_JSON,
              schema = @Schema(implementation = Marking.class)))
  public Marked mark(String snapshot, String content) {
    Snapshot found = stemma.snapshots().get(snapshot);
    Marking body = JsonBody.read(content, Marking.class);
    Triage.Status status = Triage.Status.parse(requireNonNullElse(body.status(), ""));
    DecisionLog.Signature signature = signer.sign(body.by(), body.reason());
    return new Marked(stemma.triage().markAll(found, named(found, body), status, signature));
  }

  @POST
  @Path("{snapshot}/triage/renewals")
  @RolesAllowed(Role.AUDIT)
  @ResponseStatus(201)
  @APIResponse(
      responseCode = "201",
      description = "Recorded",
      content =
          @Content(
              mediaType = MediaType.APPLICATION_JSON,
              schema = @Schema(implementation = Marked.class)))
  @RequestBody(
      content =
          @Content(
              mediaType = MediaType.APPLICATION_JSON,
              schema = @Schema(implementation = Marking.class)))
  public Marked renew(String snapshot, String content) {
    Snapshot found = stemma.snapshots().get(snapshot);
    Marking body = JsonBody.read(content, Marking.class);
    return new Marked(stemma.triage().renew(found, named(found, body), signer.nameOr(body.by())));
  }

  @GET
  @Path("{snapshot}/work")
  @RolesAllowed(Role.VIEW)
  public Work work(String snapshot) {
    return stemma.deletions().workOn(stemma.snapshots().get(snapshot));
  }

  private List<TriageTrail.Target> named(Snapshot snapshot, Marking body) {
    if (body.keys() == null || body.keys().isEmpty()) {
      throw Problem.badRequest("Name the findings, as a list under `keys`.");
    }
    return stemma
        .findings()
        .queue(snapshot, FindingFilter.NONE)
        .named(body.keys().stream().map(key -> Objects.toString(key, "")).toList());
  }
}
