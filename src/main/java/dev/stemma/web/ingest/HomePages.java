package dev.stemma.web.ingest;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.stemma.audit.Rule;
import dev.stemma.audit.RuleCatalog;
import dev.stemma.format.ReadingOption;
import dev.stemma.format.all.Formats;
import dev.stemma.format.mapping.MappedFormat;
import dev.stemma.ingest.Cases;
import dev.stemma.ingest.Examples;
import dev.stemma.ingest.Importer;
import dev.stemma.model.Snapshot;
import dev.stemma.model.StoreName;
import dev.stemma.store.Snapshots;
import dev.stemma.store.Stores;
import dev.stemma.web.access.Role;
import dev.stemma.web.access.Signer;
import dev.stemma.web.html.Links;
import dev.stemma.web.html.Pager;
import dev.stemma.web.http.Paging;
import dev.stemma.web.http.Responses;
import dev.stemma.web.http.Url;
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
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** The start page, and the rules. */
@Path("/")
@Produces(MediaType.TEXT_HTML)
@RolesAllowed(Role.VIEW)
public class HomePages {
  @Inject RuleCatalog rules;
  @Inject Snapshots snapshots;
  @Inject Stores stores;
  @Inject Importer importer;
  @Inject Examples examples;
  @Inject Cases cases;
  @Inject Signer signer;

  @CheckedTemplate(basePath = "home")
  static class Templates {
    static native TemplateInstance start(
        Pager<Snapshot> pager,
        List<StoreName> stores,
        List<Snapshot> all,
        @Nullable Snapshot follows,
        boolean settles,
        boolean hasFiles,
        List<ReadingOption> options,
        String chosen,
        List<Examples.Task> tasks,
        Map<String, Snapshot> byName,
        List<MappedFormat.Starter> starters,
        Examples.@Nullable Loading loading);

    static native TemplateInstance rules(
        @Nullable Snapshot snapshot, List<Rule> first, List<Rule> others);
  }

  @GET
  public TemplateInstance start(
      @BeanParam Paging paging,
      @RestQuery @Nullable String follows,
      @RestQuery @Nullable String settle,
      @RestQuery @DefaultValue("") String with) {
    // Asked first, or the page could stop asking without the last example.
    Examples.Loading loading = examples.loading().orElse(null);
    List<Snapshot> all = snapshots.all();
    Snapshot earlier =
        Optional.ofNullable(settle)
            .or(() -> Optional.ofNullable(follows))
            .map(snapshots::get)
            .orElse(null);
    return Templates.start(
        Pager.of(all, paging),
        stores.names(),
        all,
        earlier,
        settle != null,
        earlier != null && settle != null && !importer.kept().of(earlier).isEmpty(),
        (earlier == null ? Formats.all().stream() : Stream.of(Formats.of(earlier.family())))
            .flatMap(format -> format.options().stream())
            .toList(),
        with,
        examples.tasks(),
        all.stream().collect(toMap(Snapshot::name, each -> each, (one, other) -> one)),
        Formats.mapped().flatMap(format -> format.starters().stream()).toList(),
        loading);
  }

  @POST
  @Path("examples")
  @RolesAllowed(Role.ADMINISTER)
  public Response importExamples() {
    try (Importer.Slot slot = importer.admit()) {
      examples.importAll();
    }
    return Responses.seeOther(Url.of("/"));
  }

  @POST
  @Path("examples/{name}")
  @RolesAllowed(Role.ADMINISTER)
  public Response openExample(String name) {
    try (Importer.Slot slot = importer.admit()) {
      return Responses.seeOther(Links.page(examples.open(name)));
    }
  }

  @POST
  @Path("cases")
  @RolesAllowed(Role.AUDIT)
  public Response beginCase(@RestForm @Nullable String claim, @RestForm @Nullable String by) {
    Cases.Begun begun = cases.begin(claim, signer.sign(by, "The claim to be checked."));
    return Responses.seeOther(Links.recordPage(begun.snapshot(), begun.claim()));
  }

  @GET
  @Path("rules")
  public TemplateInstance rules(@RestQuery("snapshot") @Nullable String handle) {
    Snapshot snapshot = handle == null ? null : snapshots.get(handle);
    List<Rule> first = (snapshot == null ? rules : rules.forSnapshot(snapshot)).rules();
    Set<String> ids = first.stream().map(Rule::id).collect(toSet());
    return Templates.rules(
        snapshot, first, rules.rules().stream().filter(rule -> !ids.contains(rule.id())).toList());
  }
}
