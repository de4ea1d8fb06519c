package dev.stemma.web.support;

import dev.stemma.model.Edit;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.support.Edits;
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
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jspecify.annotations.Nullable;

/** What investigators add to a snapshot. The trail is only ever added to. */
@Path("/api/v1/snapshots")
public class EditsApi {
  @Inject Edits edits;
  @Inject Signer signer;

  /** Each action takes only some of these. */
  record NewEdit(
      Edit.Action action,
      @Nullable String title,
      @Nullable Ref from,
      @Nullable String relation,
      @Nullable Ref to,
      @Nullable Ref record,
      @Nullable String text,
      @Nullable Boolean anyway,
      @Nullable String by,
      @Nullable String reason) {}

  record NewClaim(
      String title,
      List<String> records,
      @Nullable Boolean anyway,
      @Nullable String by,
      @Nullable String reason) {}

  record EditWithdrawal(@Nullable String by, @Nullable String reason) {}

  @GET
  @Path("{snapshot}/edits")
  @RolesAllowed(Role.VIEW)
  public ListResponse<Edit> edits(Snapshot snapshot, @BeanParam Paging paging) {
    return paging.listing(edits.of(snapshot));
  }

  @POST
  @Path("{snapshot}/edits")
  @RolesAllowed(Role.AUDIT)
  @ResponseStatus(201)
  public Edit edit(Snapshot snapshot, NewEdit body) {
    var author =
        new Edits.Author(signer.sign(body.by(), body.reason()), Boolean.TRUE.equals(body.anyway()));
    return switch (body.action()) {
      case RECORD -> edits.addRecord(snapshot, body.title(), author);
      case LINK ->
          edits.link(
              snapshot,
              required(body.from(), "from"),
              body.relation(),
              required(body.to(), "to"),
              author);
      case UNLINK ->
          edits.strike(snapshot, required(body.from(), "from"), required(body.to(), "to"), author);
      case NOTE -> edits.note(snapshot, required(body.record(), "record"), body.text(), author);
    };
  }

  @POST
  @Path("{snapshot}/edits/{id}/withdrawal")
  @RolesAllowed(Role.AUDIT)
  @ResponseStatus(201)
  public Edit withdrawEdit(Snapshot snapshot, String id, EditWithdrawal body) {
    return edits.withdraw(snapshot, id, signer.sign(body.by(), body.reason()));
  }

  @POST
  @Path("{snapshot}/edits/claims")
  @RolesAllowed(Role.AUDIT)
  @ResponseStatus(201)
  public Edit stateClaim(Snapshot snapshot, NewClaim body) {
    return edits.stateClaim(
        snapshot,
        body.title(),
        body.records(),
        new Edits.Author(
            signer.sign(body.by(), body.reason()), Boolean.TRUE.equals(body.anyway())));
  }

  private static Ref required(@Nullable Ref record, String field) {
    if (record == null) {
      throw Problem.badRequest("The body lacks `" + field + "`.");
    }
    return record.unlabelled();
  }
}
