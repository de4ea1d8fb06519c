package dev.stemma.web.browse;

import dev.stemma.browse.FoldedGraph;
import dev.stemma.browse.Lineages;
import dev.stemma.browse.RecordSearch;
import dev.stemma.browse.Subgraph;
import dev.stemma.browse.ViewTables;
import dev.stemma.figure.FigureView;
import dev.stemma.model.RecordSummary;
import dev.stemma.model.Snapshot;
import dev.stemma.store.Records;
import dev.stemma.util.ListResponse;
import dev.stemma.web.access.Role;
import dev.stemma.web.http.Paging;
import dev.stemma.web.http.RecordQuery;
import dev.stemma.web.http.Url;
import jakarta.annotation.security.RolesAllowed;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.UriInfo;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** A snapshot's records, and the questions about one of them. */
@Path("/api/v1/snapshots")
@RolesAllowed(Role.VIEW)
public class RecordsApi {
  @Inject Records records;
  @Inject RecordSearch search;
  @Inject Lineages lineages;
  @Inject ViewTables tables;

  @GET
  @Path("{snapshot}/records")
  public ListResponse<Records.Listed> list(
      Snapshot snapshot, @BeanParam RecordFilterQuery query, @BeanParam Paging paging) {
    return paging.listing(page -> search.list(snapshot, query.filter(), page));
  }

  @GET
  @Path("{snapshot}/record")
  public Records.Detail get(Snapshot snapshot, @BeanParam RecordQuery record) {
    return records.get(snapshot, record.ref());
  }

  @GET
  @Path("{snapshot}/lineage")
  public Subgraph lineage(
      Snapshot snapshot,
      @BeanParam RecordQuery record,
      @RestQuery @Nullable Integer up,
      @RestQuery @Nullable Integer down,
      @RestQuery @DefaultValue("" + Lineages.DEFAULT_LIMIT) int limit) {
    return lineages.lineage(snapshot, record.ref(), new Lineages.Depth(up, down), limit);
  }

  @GET
  @Path("{snapshot}/support")
  public Subgraph support(
      Snapshot snapshot,
      @BeanParam RecordQuery record,
      @RestQuery @DefaultValue("" + Lineages.DEFAULT_LIMIT) int limit) {
    return lineages.support(snapshot, record.ref(), limit);
  }

  @GET
  @Path("{snapshot}/impact")
  public ListResponse<RecordSummary> impact(
      Snapshot snapshot, @BeanParam RecordQuery record, @BeanParam Paging paging) {
    return paging.listing(lineages.impact(snapshot, record.ref(), paging.pageRequest()));
  }

  @GET
  @Path("{snapshot}/references")
  public ListResponse<Subgraph.Edge> references(
      Snapshot snapshot, @BeanParam RecordQuery record, @BeanParam Paging paging) {
    return paging.listing(lineages.references(snapshot, record.ref(), paging.pageRequest()));
  }

  @GET
  @Path("{snapshot}/tables")
  public ListResponse<ViewTables.TableRow> tables(
      Snapshot snapshot,
      @BeanParam RecordQuery record,
      @RestQuery @Nullable String table,
      @BeanParam Paging paging,
      UriInfo request) {
    return paging.listing(
        tables.rows(
            snapshot,
            record.refIfAny(),
            table,
            Url.of(request).lastValues(),
            paging.pageRequest()));
  }

  @GET
  @Path("{snapshot}/outline")
  public FoldedGraph outline(
      Snapshot snapshot, @BeanParam RecordQuery record, @BeanParam ExplorationQuery query) {
    return lineages.outline(
        snapshot,
        query
            .from(record.ref(), lineages, snapshot)
            .walk(query.view == FigureView.SUPPORT || query.view == FigureView.ORIGINS),
        FoldedGraph.Pins.NONE);
  }
}
