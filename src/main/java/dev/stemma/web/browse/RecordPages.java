package dev.stemma.web.browse;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.stemma.audit.Findings;
import dev.stemma.browse.Captions;
import dev.stemma.browse.Lineages;
import dev.stemma.browse.RecordFilter;
import dev.stemma.browse.RecordSearch;
import dev.stemma.browse.RecordViews;
import dev.stemma.browse.Subgraph;
import dev.stemma.figure.Exploration;
import dev.stemma.figure.FigureView;
import dev.stemma.figure.Figures;
import dev.stemma.format.all.Formats;
import dev.stemma.format.view.PageAddress;
import dev.stemma.format.view.PageView;
import dev.stemma.model.Finding;
import dev.stemma.model.Kind;
import dev.stemma.model.RecordSummary;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.store.Records;
import dev.stemma.support.RecordAnalysis;
import dev.stemma.support.Support;
import dev.stemma.util.Page;
import dev.stemma.util.PageRequest;
import dev.stemma.web.access.Role;
import dev.stemma.web.html.Links;
import dev.stemma.web.html.Pager;
import dev.stemma.web.http.Paging;
import dev.stemma.web.http.RecordQuery;
import dev.stemma.web.http.Url;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.annotation.security.RolesAllowed;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.NotFoundException;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.UriInfo;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** Finding a record, and its page. */
@Path("/snapshots")
@Produces(MediaType.TEXT_HTML)
@RolesAllowed(Role.VIEW)
public class RecordPages {
  private static final int DEPENDANTS_SHOWN = 20;

  private static final int REFERENCES_SHOWN = 100;

  private static final PageRequest SUGGESTED = PageRequest.first(12);

  @Inject Records records;
  @Inject Findings findings;
  @Inject Support support;
  @Inject RecordSearch search;
  @Inject Captions captions;
  @Inject RecordViews recordViews;
  @Inject Lineages lineages;
  @Inject Figures figures;
  @Inject Explorer.Sources explorers;

  /** A record, and what to type for it: its name, unless another has the same. */
  public record Suggestion(String typed, RecordSummary record) {}

  @CheckedTemplate(basePath = "records")
  static class Templates {
    static native TemplateInstance list(
        Snapshot snapshot,
        RecordFilter filter,
        List<Records.KindCount> kinds,
        List<String> findings,
        List<RecordFilter.Sort> sorts,
        Pager<Records.Listed> pager);

    /** {@code support} is null if it takes long enough to be worth loading after the page. */
    static native TemplateInstance record(
        Snapshot snapshot,
        Kind kind,
        Records.Detail detail,
        RecordView recordView,
        List<Finding> findings,
        RecordAnalysis.@Nullable Sections support,
        Explorer explorer,
        Page<RecordSummary> dependants,
        Page<Subgraph.Edge> references);

    static native TemplateInstance sharedOrigins(
        Snapshot snapshot, Ref record, RecordAnalysis.Sections support);

    static native TemplateInstance formatPage(
        Snapshot snapshot,
        PageView view,
        List<Finding> findings,
        RecordView sections,
        Pager<?> pager);

    static native TemplateInstance suggestions(List<Suggestion> suggestions);

    static native TemplateInstance subjects(List<String> subjects);

    static native TemplateInstance impact(
        Snapshot snapshot, Ref record, Pager<RecordSummary> pager);
  }

  @GET
  @Path("{snapshot}/records")
  public TemplateInstance list(
      Snapshot snapshot, @BeanParam RecordFilterQuery query, @BeanParam Paging paging) {
    var filter = query.filter();
    return Templates.list(
        snapshot,
        filter,
        search.countByKind(snapshot),
        findingChoices(snapshot),
        List.of(RecordFilter.Sort.values()),
        Pager.of(search.list(snapshot, filter, paging.pageRequest()), paging));
  }

  @GET
  @Path("{snapshot}/record")
  public TemplateInstance record(
      Snapshot snapshot,
      @BeanParam RecordQuery query,
      @BeanParam ExplorationQuery state,
      UriInfo request) {
    Ref record = query.ref();
    Records.Detail detail = records.get(snapshot, record);
    Kind kind = Formats.of(snapshot.family()).kind(record.kind());
    Exploration exploration = state.from(record, lineages, snapshot);
    Optional<RecordAnalysis.Sections> sections =
        exploration.view() == FigureView.ORIGINS
            ? Optional.of(support.of(snapshot, record).sections())
            : support.sectionsIfQuick(snapshot, kind, record);
    Url here = Url.of(request);
    var explorer =
        new Explorer(
            explorers,
            snapshot,
            figures.ofRecord(snapshot, exploration, sections.orElse(RecordAnalysis.Sections.NONE)),
            here,
            Links.figure(snapshot, here),
            exploration);

    return Templates.record(
        snapshot,
        kind,
        detail,
        RecordView.of(
            recordViews.of(snapshot, detail),
            Links.recordPage(snapshot, record),
            here.lastValues()),
        findings.of(snapshot, record),
        sections.orElse(null),
        explorer,
        lineages.dependants(snapshot, record, PageRequest.first(DEPENDANTS_SHOWN)),
        lineages.references(snapshot, record, PageRequest.first(REFERENCES_SHOWN)));
  }

  /** The options of a list that suggests names as one types. */
  @GET
  @Path("{snapshot}/suggestions")
  public TemplateInstance suggestions(Snapshot snapshot, @RestQuery @DefaultValue("") String q) {

    Map<String, List<RecordSummary>> byName =
        search.named(snapshot, q, SUGGESTED).items().stream()
            .map(Records.Listed::summary)
            .collect(
                groupingBy(
                    each -> captions.of(snapshot, each.ref()), LinkedHashMap::new, toList()));
    List<Suggestion> suggestions = new ArrayList<>();
    byName.forEach(
        (name, namesakes) ->
            namesakes.forEach(
                each ->
                    suggestions.add(
                        new Suggestion(namesakes.size() == 1 ? name : each.ref().typed(), each))));
    return Templates.suggestions(suggestions);
  }

  /** The same for a subject. */
  @GET
  @Path("{snapshot}/subjects")
  public TemplateInstance subjects(Snapshot snapshot, @RestQuery @DefaultValue("") String q) {
    return Templates.subjects(Page.of(search.subjects(snapshot, q), SUGGESTED).items());
  }

  @GET
  @Path("{snapshot}/shared-origins")
  public TemplateInstance sharedOrigins(Snapshot snapshot, @BeanParam RecordQuery query) {
    return Templates.sharedOrigins(
        snapshot, query.ref(), support.of(snapshot, query.ref()).sections());
  }

  @GET
  @Path("{snapshot}/impact")
  public TemplateInstance impact(
      Snapshot snapshot, @BeanParam RecordQuery query, @BeanParam Paging paging) {
    return Templates.impact(
        snapshot,
        query.ref(),
        Pager.of(lineages.impact(snapshot, query.ref(), paging.pageRequest()), paging));
  }

  /** Any page that shared code does not have may be one of the format's own. */
  @GET
  @Path("{snapshot}/{name}")
  public TemplateInstance formatPage(
      Snapshot snapshot, String name, @BeanParam Paging paging, UriInfo request) {
    Url here = Url.of(request);
    PageView view =
        recordViews
            .page(snapshot, new PageAddress(name, here.lastValues()), paging.pageRequest())
            .orElseThrow(NotFoundException::new);
    return Templates.formatPage(
        snapshot,
        view,
        view.about() == null ? List.of() : findings.of(snapshot, view.about()),
        RecordView.of(view.sections(), here, here.lastValues()),
        Pager.of(view.paged(), paging));
  }

  private List<String> findingChoices(Snapshot snapshot) {
    List<Findings.RuleCount> found = findings.countByRule(snapshot);
    return Stream.of(
            Stream.of("any"),
            found.stream().map(row -> row.severity().toString()),
            found.stream().map(Findings.RuleCount::rule))
        .flatMap(words -> words)
        .distinct()
        .toList();
  }
}
