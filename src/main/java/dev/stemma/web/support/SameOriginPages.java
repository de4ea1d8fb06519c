package dev.stemma.web.support;

import dev.stemma.Stemma;
import dev.stemma.decisions.SameOrigin;
import dev.stemma.model.Snapshot;
import dev.stemma.store.Records;
import dev.stemma.support.SimilarOrigins;
import dev.stemma.support.Support;
import dev.stemma.util.Page;
import dev.stemma.util.Problem;
import dev.stemma.web.access.Role;
import dev.stemma.web.access.Signer;
import dev.stemma.web.html.Links;
import dev.stemma.web.html.Pager;
import dev.stemma.web.http.Paging;
import dev.stemma.web.http.Responses;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import io.smallrye.common.annotation.Blocking;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.List;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** Deciding that two origins are one, and withdrawing that. */
@Path("/snapshots/{handle}/same-origins")
@Produces(MediaType.TEXT_HTML)
@Blocking
public class SameOriginPages {
  private final Stemma stemma;
  private final Signer signer;

  /** What the form holds. It comes back filled if it was not accepted. */
  public record Form(
      String one, String other, String by, String reason, boolean withdraws, String message) {}

  @CheckedTemplate(basePath = "workbench")
  static class Templates {
    static native TemplateInstance sameOrigins(
        Snapshot snapshot,
        Form form,
        List<SameOrigin.Status> trail,
        List<SimilarOrigins> suggestions,
        Pager pager);
  }

  SameOriginPages(Stemma stemma, Signer signer) {
    this.stemma = stemma;
    this.signer = signer;
  }

  @GET
  @RolesAllowed(Role.VIEW)
  public TemplateInstance show(
      String handle,
      @RestQuery @DefaultValue("") String one,
      @RestQuery @DefaultValue("") String other,
      @BeanParam Paging paging) {
    return page(stemma.snapshots().get(handle), new Form(one, other, "", "", false, ""), paging);
  }

  @POST
  @RolesAllowed(Role.AUDIT)
  public Response decide(
      String handle,
      @RestForm @DefaultValue("") String one,
      @RestForm @DefaultValue("") String other,
      @RestForm @DefaultValue("") String by,
      @RestForm @DefaultValue("") String reason,
      @RestForm @Nullable String withdraw,
      @RestForm @DefaultValue("same") String decision,
      @BeanParam Paging paging) {
    Snapshot snapshot = stemma.snapshots().get(handle);
    try {
      Support support = stemma.support();
      if (withdraw == null) {
        Records records = stemma.records();
        support.decide(
            snapshot,
            records.resolveTyped(snapshot, one.strip()),
            records.resolveTyped(snapshot, other.strip()),
            SameOrigin.Decision.parse(decision),
            signer.sign(by, reason));
      } else {
        support.withdraw(
            snapshot,
            support.resolveDecided(snapshot, one),
            support.resolveDecided(snapshot, other),
            signer.sign(by, reason));
      }
      return Responses.seeOther(Links.section(snapshot, "same-origins"));
    } catch (Problem problem) {
      return Response.status(problem.document().status())
          .entity(
              page(
                  snapshot,
                  new Form(one, other, by, reason, withdraw != null, problem.getMessage()),
                  paging))
          .build();
    }
  }

  private TemplateInstance page(Snapshot snapshot, Form form, Paging paging) {
    Page<SimilarOrigins> suggestions =
        Page.of(stemma.support().of(snapshot).similarOrigins(), paging.pageRequest());
    return Templates.sameOrigins(
        snapshot,
        form,
        stemma.support().decisions(snapshot),
        suggestions.items(),
        Pager.of(suggestions, paging));
  }
}
