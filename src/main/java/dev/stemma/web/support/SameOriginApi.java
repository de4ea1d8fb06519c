package dev.stemma.web.support;

import static java.util.Objects.requireNonNullElse;

import dev.stemma.Stemma;
import dev.stemma.decisions.SameOrigin;
import dev.stemma.support.DoubtfulPair;
import dev.stemma.util.ListResponse;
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
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jspecify.annotations.Nullable;

/** Decisions that two records are one origin. Their trail is only ever added to. */
@Path("/api/v1/snapshots")
public class SameOriginApi {
  private final Stemma stemma;
  private final Signer signer;

  record SameOriginRequest(
      @Nullable NamedRecord one,
      @Nullable NamedRecord other,
      @Nullable String decision,
      @Nullable String by,
      @Nullable String reason) {}

  SameOriginApi(Stemma stemma, Signer signer) {
    this.stemma = stemma;
    this.signer = signer;
  }

  @GET
  @Path("{snapshot}/same-origins")
  @RolesAllowed(Role.VIEW)
  public ListResponse<SameOrigin.Status> sameOrigins(String snapshot, @BeanParam Paging paging) {
    return paging.listing(stemma.support().decisions(stemma.snapshots().get(snapshot)));
  }

  @POST
  @Path("{snapshot}/same-origins")
  @RolesAllowed(Role.AUDIT)
  @ResponseStatus(201)
  @APIResponse(
      responseCode = "201",
      description = "Recorded",
      content =
          @Content(
              mediaType = MediaType.APPLICATION_JSON,
              schema = @Schema(implementation = SameOrigin.class)))
  @RequestBody(
      content =
          @Content(
              mediaType = MediaType.APPLICATION_JSON,
              schema = @Schema(implementation = SameOriginRequest.class)))
  public SameOrigin declare(String snapshot, String content) {
    SameOriginRequest body = JsonBody.read(content, SameOriginRequest.class);
    return stemma
        .support()
        .decide(
            stemma.snapshots().get(snapshot),
            NamedRecord.required(body.one(), "one"),
            NamedRecord.required(body.other(), "other"),
            SameOrigin.Decision.parse(requireNonNullElse(body.decision(), "same")),
            signer.sign(body.by(), body.reason()));
  }

  @POST
  @Path("{snapshot}/same-origins/withdrawals")
  @RolesAllowed(Role.AUDIT)
  @ResponseStatus(201)
  @APIResponse(
      responseCode = "201",
      description = "Recorded",
      content =
          @Content(
              mediaType = MediaType.APPLICATION_JSON,
              schema = @Schema(implementation = SameOrigin.class)))
  @RequestBody(
      content =
          @Content(
              mediaType = MediaType.APPLICATION_JSON,
              schema = @Schema(implementation = SameOriginRequest.class)))
  public SameOrigin withdraw(String snapshot, String content) {
    SameOriginRequest body = JsonBody.read(content, SameOriginRequest.class);
    return stemma
        .support()
        .withdraw(
            stemma.snapshots().get(snapshot),
            NamedRecord.required(body.one(), "one"),
            NamedRecord.required(body.other(), "other"),
            signer.sign(body.by(), body.reason()));
  }

  @GET
  @Path("{snapshot}/doubtful-pairs")
  @RolesAllowed(Role.VIEW)
  public ListResponse<DoubtfulPair> doubtfulPairs(String snapshot, @BeanParam Paging paging) {
    return paging.listing(stemma.support().of(stemma.snapshots().get(snapshot)).doubtfulPairs());
  }
}
