package dev.stemma.web.audit;

import dev.stemma.audit.ChangedRecords;
import dev.stemma.model.Snapshot;
import dev.stemma.util.Page;
import dev.stemma.web.access.Role;
import dev.stemma.web.access.Signer;
import dev.stemma.web.html.Links;
import dev.stemma.web.html.Pager;
import dev.stemma.web.http.Paging;
import dev.stemma.web.http.Responses;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.annotation.security.RolesAllowed;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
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

/** The records that were rewritten or removed, and accepting many as corrections at once. */
@Path("/snapshots/{snapshot}/corrections")
@Produces(MediaType.TEXT_HTML)
public class CorrectionPages {
  @Inject ChangedRecords changedRecords;
  @Inject Signer signer;

  @CheckedTemplate(basePath = "findings")
  static class Templates {
    static native TemplateInstance corrections(
        Snapshot snapshot,
        long unexplained,
        long mending,
        Pager<ChangedRecords.Changed> pager,
        @Nullable Integer marked);
  }

  @GET
  @RolesAllowed(Role.VIEW)
  public TemplateInstance list(
      Snapshot snapshot, @BeanParam Paging paging, @RestQuery @Nullable Integer marked) {
    List<ChangedRecords.Changed> all = changedRecords.in(snapshot);
    long mending = all.stream().filter(ChangedRecords.Changed::isOffered).count();
    return Templates.corrections(
        snapshot,
        all.stream().filter(each -> !each.accepted()).count() - mending,
        mending,
        Pager.of(
            Page.of(all, paging.pageRequest()),
            page -> Links.section(snapshot, "corrections").showing(page).toString()),
        marked);
  }

  /** Only what was ticked, and so seen, is accepted. */
  @POST
  @RolesAllowed(Role.AUDIT)
  public Response accept(
      Snapshot snapshot,
      @RestForm("key") List<String> keys,
      @RestForm @Nullable String by,
      @RestForm @Nullable String reason) {
    return Responses.seeOther(
        Links.section(snapshot, "corrections")
            .with("marked", changedRecords.accept(snapshot, keys, signer.sign(by, reason))));
  }
}
