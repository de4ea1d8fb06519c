package dev.stemma.web.audit;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.stemma.Stemma;
import dev.stemma.browse.Lineages;
import dev.stemma.browse.Subgraph;
import dev.stemma.decisions.Correction;
import dev.stemma.model.Finding;
import dev.stemma.model.ListAnswer;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.model.Triage;
import dev.stemma.store.Diffs;
import dev.stemma.util.ListResponse;
import dev.stemma.web.access.Role;
import dev.stemma.web.access.Signer;
import dev.stemma.web.http.JsonBody;
import dev.stemma.web.http.Paging;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** A snapshot's findings. */
@Path("/api/v1/snapshots/{snapshot}/findings")
public class FindingsApi {
  private final Stemma stemma;
  private final Signer signer;

  /** A finding with one page of its related records and its path. {@code next} has the rest. */
  public record PagedFinding(
      @JsonUnwrapped Finding finding,
      Diffs.@Nullable Rewrite rewrite,
      @Nullable Correction correction,
      @Nullable String next) {}

  record Mark(@Nullable String status, @Nullable String by, @Nullable String reason) {}

  FindingsApi(Stemma stemma, Signer signer) {
    this.stemma = stemma;
    this.signer = signer;
  }

  @GET
  @RolesAllowed(Role.VIEW)
  public ListAnswer<Finding> list(
      String snapshot, @BeanParam FindingQuery query, @BeanParam Paging paging) {
    Snapshot found = stemma.snapshots().get(snapshot);
    return new ListAnswer<>(
        paging.listing(
            stemma
                .findings()
                .list(found, query.filter(), paging.pageRequest())
                .map(Finding::abridged)),
        stemma.support().caveatsOn(found));
  }

  @GET
  @Path("{key}")
  @RolesAllowed(Role.VIEW)
  public PagedFinding get(String snapshot, String key, @BeanParam Paging paging) {
    Snapshot found = stemma.snapshots().get(snapshot);
    Finding finding = stemma.findings().get(found, key);
    List<Ref> longer =
        finding.pathTotal() > finding.relatedTotal() ? finding.path() : finding.related();
    return new PagedFinding(
        finding.showing(paging.pageRequest()),
        stemma.stores().rewriteOf(found, finding).orElse(null),
        stemma.corrections().of(found, finding).orElse(null),
        paging.listing(longer).next());
  }

  @GET
  @Path("{key}/graph")
  @RolesAllowed(Role.VIEW)
  public Subgraph graph(
      String snapshot,
      String key,
      @RestQuery @DefaultValue("" + Lineages.DEFAULT_LIMIT) int limit) {
    Snapshot found = stemma.snapshots().get(snapshot);
    return stemma.lineages().of(found, stemma.findings().get(found, key), limit);
  }

  @GET
  @Path("{key}/triage")
  @RolesAllowed(Role.VIEW)
  public ListResponse<Triage> trail(String snapshot, String key, @BeanParam Paging paging) {
    Snapshot found = stemma.snapshots().get(snapshot);
    return paging.listing(stemma.triage().of(found, stemma.findings().get(found, key)));
  }

  @POST
  @Path("{key}/triage")
  @RolesAllowed(Role.AUDIT)
  @ResponseStatus(201)
  @APIResponse(
      responseCode = "201",
      description = "Recorded",
      content =
          @Content(
              mediaType = MediaType.APPLICATION_JSON,
              schema = @Schema(implementation = Triage.class)))
  @RequestBody(
      content =
          @Content(
              mediaType = MediaType.APPLICATION_JSON,
              schema = @Schema(implementation = Mark.class)))
  public Triage mark(String snapshot, String key, String content) {
    Snapshot found = stemma.snapshots().get(snapshot);
    Mark body = JsonBody.read(content, Mark.class);
    Triage.Status status = Triage.Status.parse(requireNonNullElse(body.status(), ""));
    return stemma
        .triage()
        .mark(
            found,
            stemma.findings().get(found, key),
            status,
            signer.sign(body.by(), body.reason()));
  }

  @POST
  @Path("{key}/correction")
  @RolesAllowed(Role.AUDIT)
  @ResponseStatus(201)
  @APIResponse(
      responseCode = "201",
      description = "Recorded",
      content =
          @Content(
              mediaType = MediaType.APPLICATION_JSON,
              schema = @Schema(implementation = Correction.class)))
  @RequestBody(
      content =
          @Content(
              mediaType = MediaType.APPLICATION_JSON,
              schema = @Schema(implementation = Mark.class)))
  public Correction acceptCorrection(String snapshot, String key, String content) {
    Snapshot found = stemma.snapshots().get(snapshot);
    Mark body = JsonBody.read(content, Mark.class);
    return stemma
        .corrections()
        .accept(found, stemma.findings().get(found, key), signer.sign(body.by(), body.reason()));
  }

  @POST
  @Path("{key}/correction/withdrawal")
  @RolesAllowed(Role.AUDIT)
  @ResponseStatus(201)
  @APIResponse(
      responseCode = "201",
      description = "Recorded",
      content =
          @Content(
              mediaType = MediaType.APPLICATION_JSON,
              schema = @Schema(implementation = Correction.class)))
  @RequestBody(
      content =
          @Content(
              mediaType = MediaType.APPLICATION_JSON,
              schema = @Schema(implementation = Mark.class)))
  public Correction withdrawCorrection(String snapshot, String key, String content) {
    Snapshot found = stemma.snapshots().get(snapshot);
    Mark body = JsonBody.read(content, Mark.class);
    return stemma
        .corrections()
        .withdraw(found, stemma.findings().get(found, key), signer.sign(body.by(), body.reason()));
  }
}
