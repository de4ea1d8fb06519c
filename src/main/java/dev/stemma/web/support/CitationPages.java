package dev.stemma.web.support;

import dev.stemma.model.Snapshot;
import dev.stemma.reviews.Citations;
import dev.stemma.support.SnapshotAnalysis;
import dev.stemma.support.Support;
import dev.stemma.util.Page;
import dev.stemma.util.PageRequest;
import dev.stemma.web.access.Role;
import dev.stemma.web.html.Pager;
import dev.stemma.web.http.Paging;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.annotation.security.RolesAllowed;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;

/** What is cited most, and who cites what is retracted. */
@Path("/snapshots/{snapshot}/citations")
@Produces(MediaType.TEXT_HTML)
public class CitationPages {
  @Inject Support support;

  /** A page of both lists. */
  public record Shown(
      Citations.Totals totals, Page<Citations.Cited> cited, Page<Citations.Retracted> retracted) {
    static Shown of(SnapshotAnalysis analysis, PageRequest page) {
      Citations citations = Citations.in(analysis);
      return new Shown(
          citations.totals(), Page.of(citations.mostCited(), page), citations.retracted(page));
    }
  }

  @CheckedTemplate(basePath = "workbench")
  static class Templates {
    static native TemplateInstance citations(Snapshot snapshot, Shown shown, Pager<?> pager);
  }

  @GET
  @RolesAllowed(Role.VIEW)
  public TemplateInstance show(Snapshot snapshot, @BeanParam Paging paging) {
    Shown shown = Shown.of(support.of(snapshot), paging.pageRequest());
    Page<?> longer =
        shown.cited().total() < shown.retracted().total() ? shown.retracted() : shown.cited();
    return Templates.citations(snapshot, shown, Pager.of(longer, paging));
  }
}
