package dev.stemma.web.pages;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.stemma.Stemma;
import dev.stemma.audit.Findings;
import dev.stemma.browse.RecordFilter;
import dev.stemma.browse.Subgraph;
import dev.stemma.format.Formats;
import dev.stemma.model.Finding;
import dev.stemma.model.Kind;
import dev.stemma.model.RecordSummary;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.store.Records;
import dev.stemma.support.RecordAnalysis;
import dev.stemma.util.Page;
import dev.stemma.util.PageRequest;
import dev.stemma.web.Paging;
import dev.stemma.web.RecordFilterQuery;
import dev.stemma.web.RecordQuery;
import dev.stemma.web.Url;
import dev.stemma.web.access.Access;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import io.smallrye.common.annotation.Blocking;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.UriInfo;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** Finding a record, and its page. */
@Path("/snapshots")
@Produces(MediaType.TEXT_HTML)
@Blocking
public class RecordPages {
  private static final int DEPENDANTS_SHOWN = 20;
  private static final int EVALUATIONS_SHOWN = 12;
  private static final int REFERENCES_SHOWN = 100;

  /** The family whose records have templates of their own. Other formats give sections. */
  private static final String OWN_TEMPLATES = "capability-lab";

  private static final PageRequest SUGGESTED = PageRequest.first(12);

  private final Stemma stemma;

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
        List<Records.Listed> records,
        Pager pager);

    /** {@code support} is null if it takes long enough to be worth loading after the page. */
    static native TemplateInstance record(
        Snapshot snapshot,
        Kind kind,
        Records.Detail detail,
        @Nullable Body body,
        Page<Body> verdicts,
        RecordView recordView,
        List<Finding> findings,
        RecordAnalysis.@Nullable Sections support,
        boolean showsSupport,
        Url graph,
        Page<RecordSummary> dependants,
        Page<Subgraph.Edge> references);

    static native TemplateInstance sharedOrigins(
        Snapshot snapshot, Ref record, RecordAnalysis.Sections support);

    static native TemplateInstance suggestions(List<Suggestion> suggestions);

    static native TemplateInstance impact(
        Snapshot snapshot, Ref record, List<RecordSummary> records, Pager pager);
  }

  RecordPages(Stemma stemma) {
    this.stemma = stemma;
  }

  @GET
  @Path("{handle}/records")
  @RolesAllowed(Access.VIEW)
  public TemplateInstance list(
      String handle, @BeanParam RecordFilterQuery query, @BeanParam Paging paging) {
    Snapshot snapshot = stemma.snapshots().get(handle);
    var filter = query.filter();
    Page<Records.Listed> records = stemma.search().list(snapshot, filter, paging.window());
    return Templates.list(
        snapshot,
        filter,
        stemma.search().countByKind(snapshot),
        findingChoices(snapshot),
        List.of(RecordFilter.Sort.values()),
        records.items(),
        Pager.of(records, paging));
  }

  @GET
  @Path("{handle}/record")
  @RolesAllowed(Access.VIEW)
  public TemplateInstance record(
      String handle,
      @BeanParam RecordQuery query,
      @RestQuery @Nullable String view,
      UriInfo request) {
    Snapshot snapshot = stemma.snapshots().get(handle);
    Ref record = query.ref();
    Records.Detail detail = stemma.records().get(snapshot, record);
    Kind kind = Formats.of(snapshot.family()).kind(record.kind());
    boolean showsSupport = view == null ? kind.isAllSupport() : view.equals("support");
    PageRequest verdicts = PageRequest.first(EVALUATIONS_SHOWN);
    return Templates.record(
        snapshot,
        kind,
        detail,
        detail.body() == null || !snapshot.family().equals(OWN_TEMPLATES)
            ? null
            : new Body(detail.body()),
        kind.role() == Kind.Role.CLAIM
            ? stemma.records().evaluationsOf(snapshot, record, verdicts).map(Body::new)
            : Page.of(List.of(), verdicts),
        RecordView.of(stemma.recordViews().of(snapshot, detail), request),
        stemma.findings().of(snapshot, record),
        stemma.support().sectionsIfQuick(snapshot, kind, record).orElse(null),
        showsSupport,
        Links.api(snapshot, "outline").at(record).with("view", showsSupport ? "support" : null),
        stemma.lineages().dependants(snapshot, record, PageRequest.first(DEPENDANTS_SHOWN)),
        stemma.lineages().references(snapshot, record, PageRequest.first(REFERENCES_SHOWN)));
  }

  /** The options of a list that suggests names as one types. */
  @GET
  @Path("{handle}/suggestions")
  @RolesAllowed(Access.VIEW)
  public TemplateInstance suggestions(String handle, @RestQuery @DefaultValue("") String q) {
    Snapshot snapshot = stemma.snapshots().get(handle);
    var filter = new RecordFilter(null, null, q, null, null, null, RecordFilter.Sort.ID);
    Map<String, List<RecordSummary>> byName =
        stemma.search().list(snapshot, filter, SUGGESTED).items().stream()
            .map(Records.Listed::summary)
            .collect(
                groupingBy(
                    each -> stemma.captions().of(snapshot, each.ref()),
                    LinkedHashMap::new,
                    toList()));
    List<Suggestion> suggestions = new ArrayList<>();
    byName.forEach(
        (name, namesakes) ->
            namesakes.forEach(
                each ->
                    suggestions.add(
                        new Suggestion(namesakes.size() == 1 ? name : each.ref().typed(), each))));
    return Templates.suggestions(suggestions);
  }

  @GET
  @Path("{handle}/shared-origins")
  @RolesAllowed(Access.VIEW)
  public TemplateInstance sharedOrigins(String handle, @BeanParam RecordQuery query) {
    Snapshot snapshot = stemma.snapshots().get(handle);
    return Templates.sharedOrigins(
        snapshot, query.ref(), stemma.support().of(snapshot, query.ref()).sections());
  }

  @GET
  @Path("{handle}/impact")
  @RolesAllowed(Access.VIEW)
  public TemplateInstance impact(
      String handle, @BeanParam RecordQuery query, @BeanParam Paging paging) {
    Snapshot snapshot = stemma.snapshots().get(handle);
    Page<RecordSummary> impact = stemma.lineages().impact(snapshot, query.ref(), paging.window());
    return Templates.impact(snapshot, query.ref(), impact.items(), Pager.of(impact, paging));
  }

  private List<String> findingChoices(Snapshot snapshot) {
    List<Findings.RuleCount> found = stemma.findings().countByRule(snapshot);
    return Stream.of(
            Stream.of("any"),
            found.stream().map(row -> row.severity().toString()),
            found.stream().map(Findings.RuleCount::rule))
        .flatMap(words -> words)
        .distinct()
        .toList();
  }
}
