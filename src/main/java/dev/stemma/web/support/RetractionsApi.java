package dev.stemma.web.support;

import dev.stemma.Stemma;
import dev.stemma.decisions.Retraction;
import dev.stemma.support.RetractionEffects;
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

/**
 * What is retracted, and what rests on it. The trail of what auditors record is only ever added to.
 */
@Path("/api/v1/snapshots")
public class RetractionsApi {
  private final Stemma stemma;
  private final Signer signer;

  record RetractionNotice(
      @Nullable NamedRecord record,
      @Nullable String date,
      @Nullable String by,
      @Nullable String reason) {}

  RetractionsApi(Stemma stemma, Signer signer) {
    this.stemma = stemma;
    this.signer = signer;
  }

  @GET
  @Path("{snapshot}/retracted")
  @RolesAllowed(Role.VIEW)
  public ListResponse<Retraction> retracted(String snapshot, @BeanParam Paging paging) {
    return paging.listing(effects(snapshot).retracted());
  }

  @GET
  @Path("{snapshot}/retracted/resting")
  @RolesAllowed(Role.VIEW)
  public ListResponse<RetractionEffects.Resting> restingOnRetracted(
      String snapshot, @BeanParam Paging paging) {
    return paging.listing(effects(snapshot).resting());
  }

  @GET
  @Path("{snapshot}/retracted/beside")
  @RolesAllowed(Role.VIEW)
  public ListResponse<RetractionEffects.Beside> besideRetracted(
      String snapshot, @BeanParam Paging paging) {
    return paging.listing(effects(snapshot).beside());
  }

  @GET
  @Path("{snapshot}/retractions")
  @RolesAllowed(Role.VIEW)
  public ListResponse<Retraction> retractions(String snapshot, @BeanParam Paging paging) {
    return paging.listing(stemma.retractions().trail(stemma.snapshots().get(snapshot)));
  }

  @POST
  @Path("{snapshot}/retractions")
  @RolesAllowed(Role.AUDIT)
  @ResponseStatus(201)
  @APIResponse(
      responseCode = "201",
      description = "Recorded",
      content =
          @Content(
              mediaType = MediaType.APPLICATION_JSON,
              schema = @Schema(implementation = Retraction.class)))
  @RequestBody(
      content =
          @Content(
              mediaType = MediaType.APPLICATION_JSON,
              schema = @Schema(implementation = RetractionNotice.class)))
  public Retraction retract(String snapshot, String content) {
    RetractionNotice body = JsonBody.read(content, RetractionNotice.class);
    return stemma
        .retractions()
        .retract(
            stemma.snapshots().get(snapshot),
            NamedRecord.required(body.record(), "record"),
            body.date(),
            signer.sign(body.by(), body.reason()));
  }

  @POST
  @Path("{snapshot}/retractions/withdrawals")
  @RolesAllowed(Role.AUDIT)
  @ResponseStatus(201)
  @APIResponse(
      responseCode = "201",
      description = "Recorded",
      content =
          @Content(
              mediaType = MediaType.APPLICATION_JSON,
              schema = @Schema(implementation = Retraction.class)))
  @RequestBody(
      content =
          @Content(
              mediaType = MediaType.APPLICATION_JSON,
              schema = @Schema(implementation = RetractionNotice.class)))
  public Retraction withdrawRetraction(String snapshot, String content) {
    RetractionNotice body = JsonBody.read(content, RetractionNotice.class);
    return stemma
        .retractions()
        .withdraw(
            stemma.snapshots().get(snapshot),
            NamedRecord.required(body.record(), "record"),
            signer.sign(body.by(), body.reason()));
  }

  private RetractionEffects effects(String snapshot) {
    return stemma.support().of(stemma.snapshots().get(snapshot)).retractions();
  }
}
