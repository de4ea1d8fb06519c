package dev.stemma.web.pages;

import dev.stemma.Stemma;
import dev.stemma.audit.Findings;
import dev.stemma.explore.Subgraph;
import dev.stemma.model.Finding;
import dev.stemma.model.Page;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.model.Summary;
import dev.stemma.model.Window;
import dev.stemma.origins.Origins;
import dev.stemma.snapshots.RecordFilter;
import dev.stemma.snapshots.Records;
import dev.stemma.web.Address;
import dev.stemma.web.Paging;
import dev.stemma.web.RecordFilterQuery;
import dev.stemma.web.RecordQuery;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import io.smallrye.common.annotation.Blocking;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import java.util.stream.Stream;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** Finding a record, and its page. */
@Path("/snapshots")
@Produces(MediaType.TEXT_HTML)
@Blocking
public class RecordPages {
  private static final int IMPACT_SHOWN = 20;
  private static final int EVALUATIONS_SHOWN = 12;
  private static final int REFERENCES_SHOWN = 100;

  private final Stemma stemma;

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

    static native TemplateInstance record(
        Snapshot snapshot,
        Records.Detail detail,
        @Nullable Body body,
        Page<Body> verdicts,
        List<Finding> findings,
        List<Origins.Explained> sides,
        Origins.@Nullable Explained evaluations,
        boolean showsSupport,
        Address graph,
        List<Summary> impact,
        long impactTotal,
        Page<Subgraph.Edge> references);

    static native TemplateInstance impact(
        Snapshot snapshot, Ref record, List<Summary> records, Pager pager);
  }

  RecordPages(Stemma stemma) {
    this.stemma = stemma;
  }

  @GET
  @Path("{handle}/records")
  public TemplateInstance list(
      String handle, @BeanParam RecordFilterQuery query, @BeanParam Paging paging) {
    Snapshot snapshot = stemma.snapshots().get(handle);
    var filter = query.filter();
    Page<Records.Listed> records = stemma.records().list(snapshot, filter, paging.window());
    return Templates.list(
        snapshot,
        filter,
        stemma.records().countByKind(snapshot),
        findingChoices(snapshot),
        List.of(RecordFilter.Sort.values()),
        records.items(),
        Pager.of(records, paging));
  }

  @GET
  @Path("{handle}/record")
  public TemplateInstance record(
      String handle, @BeanParam RecordQuery query, @RestQuery @Nullable String view) {
    Snapshot snapshot = stemma.snapshots().get(handle);
    Ref record = query.ref();
    Records.Detail detail = stemma.records().get(snapshot, record);
    boolean isClaim = record.kind().equals("claim");
    boolean showsSupport =
        view == null ? isClaim || record.kind().equals("evaluation") : view.equals("support");
    Page<Summary> impact =
        stemma.lineages().dependants(snapshot, record, Window.first(IMPACT_SHOWN));
    return Templates.record(
        snapshot,
        detail,
        detail.body() == null ? null : new Body(detail.body()),
        stemma
            .records()
            .evaluationsOf(snapshot, record, Window.first(EVALUATIONS_SHOWN))
            .map(Body::new),
        stemma.findings().of(snapshot, record),
        stemma.origins().bySide(snapshot, record),
        isClaim ? stemma.origins().acrossEvaluations(snapshot, record, Origins.GROUPS_SHOWN) : null,
        showsSupport,
        Links.api(snapshot, "outline").at(record).with("view", showsSupport ? "support" : null),
        impact.items(),
        impact.total(),
        stemma.lineages().references(snapshot, record, Window.first(REFERENCES_SHOWN)));
  }

  @GET
  @Path("{handle}/impact")
  public TemplateInstance impact(
      String handle, @BeanParam RecordQuery query, @BeanParam Paging paging) {
    Snapshot snapshot = stemma.snapshots().get(handle);
    Page<Summary> impact = stemma.lineages().impact(snapshot, query.ref(), paging.window());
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
