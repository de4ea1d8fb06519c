package dev.stemma.web.ingest;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.stemma.Stemma;
import dev.stemma.audit.Rule;
import dev.stemma.format.Format;
import dev.stemma.format.Formats;
import dev.stemma.ingest.Examples;
import dev.stemma.ingest.Importer;
import dev.stemma.model.Snapshot;
import dev.stemma.model.StoreName;
import dev.stemma.util.Page;
import dev.stemma.web.access.Role;
import dev.stemma.web.html.Pager;
import dev.stemma.web.http.Paging;
import dev.stemma.web.http.Responses;
import dev.stemma.web.http.Url;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import io.smallrye.common.annotation.Blocking;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.Set;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** The start page, and the rules. */
@Path("/")
@Produces(MediaType.TEXT_HTML)
@Blocking
public class HomePages {
  private final Stemma stemma;

  @CheckedTemplate(basePath = "home")
  static class Templates {
    static native TemplateInstance start(
        List<Snapshot> snapshots,
        Pager pager,
        List<StoreName> stores,
        List<Snapshot> all,
        @Nullable Snapshot follows,
        String formats,
        List<Format.Starter> starters,
        Examples.@Nullable Loading loading);

    static native TemplateInstance rules(
        @Nullable Snapshot snapshot, List<Rule> first, List<Rule> others);
  }

  HomePages(Stemma stemma) {
    this.stemma = stemma;
  }

  @GET
  @RolesAllowed(Role.VIEW)
  public TemplateInstance start(@BeanParam Paging paging, @RestQuery @Nullable String follows) {
    // Asked first, or the page could stop asking without the last example.
    Examples.Loading loading = stemma.examples().loading().orElse(null);
    List<Snapshot> all = stemma.snapshots().all();
    Page<Snapshot> snapshots = Page.of(all, paging.pageRequest());
    return Templates.start(
        snapshots.items(),
        Pager.of(snapshots, paging),
        stemma.stores().names(),
        all,
        follows == null ? null : stemma.snapshots().get(follows),
        Formats.all().stream().map(Format::description).collect(joining("; ")),
        Formats.all().stream().flatMap(format -> format.starters().stream()).toList(),
        loading);
  }

  @POST
  @Path("examples")
  @RolesAllowed(Role.ADMINISTER)
  public Response importExamples() {
    try (Importer.Slot slot = stemma.importer().admit()) {
      stemma.examples().importAll();
    }
    return Responses.seeOther(Url.of("/"));
  }

  @GET
  @Path("rules")
  @RolesAllowed(Role.VIEW)
  public TemplateInstance rules(@RestQuery("snapshot") @Nullable String handle) {
    Snapshot snapshot = handle == null ? null : stemma.snapshots().get(handle);
    List<Rule> first =
        (snapshot == null ? stemma.rules() : stemma.rules().forSnapshot(snapshot)).rules();
    Set<String> ids = first.stream().map(Rule::id).collect(toSet());
    return Templates.rules(
        snapshot,
        first,
        stemma.rules().rules().stream().filter(rule -> !ids.contains(rule.id())).toList());
  }
}
