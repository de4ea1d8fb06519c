package dev.stemma.web.support;

import dev.stemma.decisions.SameOrigin;
import dev.stemma.model.Snapshot;
import dev.stemma.support.SameOrigins;
import dev.stemma.support.SimilarOrigins;
import dev.stemma.support.Support;
import dev.stemma.util.Enums;
import dev.stemma.util.Problem;
import dev.stemma.web.access.Role;
import dev.stemma.web.access.Signer;
import dev.stemma.web.html.Links;
import dev.stemma.web.html.Pager;
import dev.stemma.web.http.BooleanParams;
import dev.stemma.web.http.Paging;
import dev.stemma.web.http.Responses;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.annotation.security.RolesAllowed;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.UriInfo;
import java.util.List;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** Deciding that two origins are one, and withdrawing that. */
@Path("/snapshots/{snapshot}/same-origins")
@Produces(MediaType.TEXT_HTML)
public class SameOriginPages {

  private static final int LATEST = 50;

  @Inject UriInfo request;
  @Inject Support support;
  @Inject SameOrigins sameOrigins;
  @Inject Signer signer;

  /** What the form holds. It comes back filled if it was not accepted. */
  public record Form(
      String one, String other, String by, String reason, boolean withdraws, String message) {}

  @CheckedTemplate(basePath = "workbench")
  static class Templates {
    static native TemplateInstance sameOrigins(
        Snapshot snapshot,
        Form form,
        List<SameOrigin.Status> trail,
        int earlier,
        Pager<SimilarOrigins> pager);
  }

  @GET
  @RolesAllowed(Role.VIEW)
  public TemplateInstance show(
      Snapshot snapshot,
      @RestQuery @DefaultValue("") String one,
      @RestQuery @DefaultValue("") String other,
      @BeanParam Paging paging) {
    return page(snapshot, new Form(one, other, "", "", false, ""), paging);
  }

  @POST
  @RolesAllowed(Role.AUDIT)
  public Response decide(
      Snapshot snapshot,
      @RestForm @DefaultValue("") String one,
      @RestForm @DefaultValue("") String other,
      @RestForm @DefaultValue("") String by,
      @RestForm @DefaultValue("") String reason,
      @RestForm @Nullable String withdraw,
      @RestForm @DefaultValue("same") String decision,
      @BeanParam Paging paging) {
    try {
      sameOrigins.decide(
          snapshot,
          sameOrigins.resolveDecided(snapshot, one.strip()),
          sameOrigins.resolveDecided(snapshot, other.strip()),
          withdraw == null
              ? Enums.parse(SameOrigin.Decision.class, decision)
              : SameOrigin.Decision.WITHDRAWN,
          signer.sign(by, reason));
      return Responses.seeOther(Links.section(snapshot, "same-origins"));
    } catch (Problem problem) {
      return Responses.refusing(
          problem,
          page(
              snapshot,
              new Form(one, other, by, reason, withdraw != null, problem.getMessage()),
              paging));
    }
  }

  private TemplateInstance page(Snapshot snapshot, Form form, Paging paging) {
    List<SameOrigin.Status> trail = sameOrigins.decisions(snapshot);
    int earlier = BooleanParams.isOn(request, "all") ? 0 : Math.max(0, trail.size() - LATEST);
    return Templates.sameOrigins(
        snapshot,
        form,
        trail.subList(earlier, trail.size()),
        earlier,
        Pager.of(SimilarOrigins.in(support.of(snapshot)), paging));
  }
}
