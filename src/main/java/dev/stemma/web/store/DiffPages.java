package dev.stemma.web.store;

import dev.stemma.audit.Findings;
import dev.stemma.brief.MainAnswer;
import dev.stemma.model.Snapshot;
import dev.stemma.store.Diffs;
import dev.stemma.store.Snapshots;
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
import java.util.List;
import java.util.Optional;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** How a snapshot differs from another. */
@Path("/snapshots/{snapshot}/diff")
@Produces(MediaType.TEXT_HTML)
public class DiffPages {
  private static final PageRequest MOVES_SHOWN = PageRequest.first(20);

  @Inject Snapshots snapshots;
  @Inject Support support;
  @Inject Diffs diffs;
  @Inject Findings findings;

  /** Either list is paged while the other is shown as a count and a link. */
  public record Comparison(
      Snapshot base,
      Diffs.Diff diff,
      MainAnswer.@Nullable Table moves,
      Page<Findings.FindingChange> findings,
      boolean showsFindings,
      Pager<?> pager) {}

  @CheckedTemplate(basePath = "snapshots")
  static class Templates {
    static native TemplateInstance diff(
        Snapshot snapshot, List<Snapshot> others, @Nullable Comparison comparison);
  }

  @GET
  @RolesAllowed(Role.VIEW)
  public TemplateInstance diff(
      Snapshot snapshot,
      @RestQuery @Nullable String base,
      @RestQuery @Nullable String view,
      @BeanParam Paging paging) {
    List<Snapshot> others =
        snapshots.all().stream().filter(other -> !other.id().equals(snapshot.id())).toList();
    Optional<Snapshot> chosen =
        base != null
            ? Optional.of(snapshots.get(base))
            : Optional.ofNullable(snapshot.changes())
                .flatMap(changes -> snapshots.withId(changes.base()));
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
        diffs.between(base, snapshot, showsFindings ? PageRequest.first(1) : paging.pageRequest());
    Page<Findings.FindingChange> changed =
        findings.changedSince(
            base, snapshot, showsFindings ? paging.pageRequest() : PageRequest.first(1));
    return new Comparison(
        base,
        diff,
        snapshot.sharesStoreWith(base)
            ? MainAnswer.of(support.of(snapshot)).changesSince(support.of(base), MOVES_SHOWN)
            : null,
        changed,
        showsFindings,
        showsFindings ? Pager.of(changed, paging) : Pager.of(diff.records(), paging));
  }
}
