package dev.stemma.web.api;

import dev.stemma.Stemma;
import dev.stemma.decisions.SameOrigin;
import dev.stemma.util.ListResponse;
import dev.stemma.web.Paging;
import dev.stemma.web.access.Access;
import dev.stemma.web.access.Signer;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;

/** What people decide about a snapshot. Both trails are only ever added to. */
@Path("/api/v1/snapshots")
public class DecisionsApi {
  private final Stemma stemma;
  private final Signer signer;

  DecisionsApi(Stemma stemma, Signer signer) {
    this.stemma = stemma;
    this.signer = signer;
  }

  @GET
  @Path("{snapshot}/same-origins")
  @RolesAllowed(Access.VIEW)
  public ListResponse<SameOrigin.Status> sameOrigins(String snapshot, @BeanParam Paging paging) {
    return paging.listing(stemma.support().decisions(stemma.snapshots().get(snapshot)));
  }

  @POST
  @Path("{snapshot}/same-origins")
  @RolesAllowed(Access.AUDIT)
  public Response declare(String snapshot, String content) {
    JsonBody body = JsonBody.of(content);
    return created(
        stemma
            .support()
            .join(
                stemma.snapshots().get(snapshot),
                body.ref("one"),
                body.ref("other"),
                body.signedBy(signer)));
  }

  @POST
  @Path("{snapshot}/same-origins/withdrawals")
  @RolesAllowed(Access.AUDIT)
  public Response withdraw(String snapshot, String content) {
    JsonBody body = JsonBody.of(content);
    return created(
        stemma
            .support()
            .withdraw(
                stemma.snapshots().get(snapshot),
                body.ref("one"),
                body.ref("other"),
                body.signedBy(signer)));
  }

  static Response created(Object entry) {
    return Response.status(201).entity(entry).type(MediaType.APPLICATION_JSON).build();
  }
}
