package dev.stemma.web.pages;

import dev.stemma.Stemma;
import dev.stemma.explore.Subgraph;
import dev.stemma.model.Finding;
import dev.stemma.model.Page;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.model.Summary;
import dev.stemma.model.Window;
import dev.stemma.origins.Origins;
import dev.stemma.snapshots.Records;
import dev.stemma.web.Address;
import dev.stemma.web.Paging;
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
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** Finding a record, and its page. */
@Path("/snapshots")
@Produces(MediaType.TEXT_HTML)
@Blocking
public class RecordPages {
  private static final int IMPACT_SHOWN = 20;
  private static final int REFERENCES_SHOWN = 100;

  private final Stemma stemma;

  @CheckedTemplate(basePath = "records")
  static class Templates {
    static native TemplateInstance list(
        Snapshot snapshot,
        Records.Filter filter,
        List<Records.KindCount> kinds,
        List<Summary> records,
        Pager pager);

    static native TemplateInstance record(
        Snapshot snapshot,
        Records.Detail detail,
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
      String handle,
      @RestQuery @Nullable String kind,
      @RestQuery @Nullable String subject,
      @RestQuery @Nullable String q,
      @BeanParam Paging paging) {
    Snapshot snapshot = stemma.snapshots().get(handle);
    var filter = new Records.Filter(kind, subject, q);
    Page<Summary> records = stemma.records().list(snapshot, filter, paging.window());
    return Templates.list(
        snapshot,
        filter,
        stemma.records().countByKind(snapshot),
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
    boolean showsSupport = view == null ? isClaim : view.equals("support");
    Page<Summary> impact = stemma.lineages().impact(snapshot, record, Window.first(IMPACT_SHOWN));
    return Templates.record(
        snapshot,
        detail,
        stemma.findings().of(snapshot, record),
        stemma.origins().bySide(snapshot, record),
        isClaim ? stemma.origins().acrossEvaluations(snapshot, record, Origins.GROUPS_SHOWN) : null,
        showsSupport,
        Links.api(snapshot, showsSupport ? "support" : "lineage").at(record),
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
}
