package dev.stemma.web.support;

import dev.stemma.Stemma;
import dev.stemma.decisions.SameOrigin;
import dev.stemma.model.Ref;
import dev.stemma.util.ListResponse;
import dev.stemma.util.Problem;
import dev.stemma.web.access.Role;
import dev.stemma.web.access.Signer;
import dev.stemma.web.http.JsonBody;
import dev.stemma.web.http.Paging;
import dev.stemma.web.http.Responses;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import org.jspecify.annotations.Nullable;

/** Decisions that two records are one origin. Their trail is only ever added to. */
@Path("/api/v1/snapshots")
public class SameOriginApi {
  private final Stemma stemma;
  private final Signer signer;

  record Named(@Nullable String kind, @Nullable String id) {}

  record Pair(
      @Nullable Named one, @Nullable Named other, @Nullable String by, @Nullable String reason) {}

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
  public Response declare(String snapshot, String content) {
    Pair body = JsonBody.read(content, Pair.class);
    return Responses.created(
        stemma
            .support()
            .join(
                stemma.snapshots().get(snapshot),
                required(body.one(), "one"),
                required(body.other(), "other"),
                signer.sign(body.by(), body.reason())));
  }

  @POST
  @Path("{snapshot}/same-origins/withdrawals")
  @RolesAllowed(Role.AUDIT)
  public Response withdraw(String snapshot, String content) {
    Pair body = JsonBody.read(content, Pair.class);
    return Responses.created(
        stemma
            .support()
            .withdraw(
                stemma.snapshots().get(snapshot),
                required(body.one(), "one"),
                required(body.other(), "other"),
                signer.sign(body.by(), body.reason())));
  }

  private static Ref required(@Nullable Named record, String key) {
    if (record == null || record.kind() == null || record.id() == null) {
      throw Problem.badRequest("Send `" + key + "` as an object with a kind and an id.");
    }
    return new Ref(record.kind(), record.id());
  }
}
