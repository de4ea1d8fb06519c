package dev.stemma.web.store;

import dev.stemma.Stemma;
import dev.stemma.audit.Findings;
import dev.stemma.model.Snapshot;
import dev.stemma.store.Diffs;
import dev.stemma.util.Page;
import dev.stemma.util.PageRequest;
import dev.stemma.web.access.Role;
import dev.stemma.web.html.Pager;
import dev.stemma.web.http.Paging;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import io.smallrye.common.annotation.Blocking;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import java.util.Optional;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** How a snapshot differs from another. */
@Path("/snapshots/{handle}/diff")
@Produces(MediaType.TEXT_HTML)
@Blocking
public class DiffPages {
  private final Stemma stemma;

  /** Either list is paged while the other is shown as a count and a link. */
  public record Comparison(
      Snapshot base,
      Diffs.Diff diff,
      Page<Findings.FindingChange> findings,
      boolean showsFindings,
      Pager pager) {}

  @CheckedTemplate(basePath = "snapshots")
  static class Templates {
    static native TemplateInstance diff(
        Snapshot snapshot, List<Snapshot> others, @Nullable Comparison comparison);
  }

  DiffPages(Stemma stemma) {
    this.stemma = stemma;
  }

  @GET
  @RolesAllowed(Role.VIEW)
  public TemplateInstance diff(
      String handle,
      @RestQuery @Nullable String base,
      @RestQuery @Nullable String view,
      @BeanParam Paging paging) {
    Snapshot snapshot = stemma.snapshots().get(handle);
    List<Snapshot> others =
        stemma.snapshots().all().stream()
            .filter(other -> !other.id().equals(snapshot.id()))
            .toList();
    Optional<Snapshot> chosen =
        base != null
            ? Optional.of(stemma.snapshots().get(base))
            : Optional.ofNullable(snapshot.changes())
                .flatMap(changes -> stemma.snapshots().withId(changes.base()));
    return Templates.diff(
        snapshot,
        others,
        chosen
            .map(other -> compare(other, snapshot, "findings".equals(view), paging))
            .orElse(null));
  }

  private Comparison compare(
      Snapshot base, Snapshot snapshot, boolean showsFindings, Paging paging) {
    Diffs.Diff diff =
        stemma
            .diffs()
            .between(base, snapshot, showsFindings ? PageRequest.first(1) : paging.pageRequest());
    Page<Findings.FindingChange> findings =
        stemma
            .findings()
            .changedSince(
                base, snapshot, showsFindings ? paging.pageRequest() : PageRequest.first(1));
    return new Comparison(
        base,
        diff,
        findings,
        showsFindings,
        Pager.of(showsFindings ? findings : diff.records(), paging));
  }
}
