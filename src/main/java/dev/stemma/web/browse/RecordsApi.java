package dev.stemma.web.browse;

import dev.stemma.Stemma;
import dev.stemma.browse.FoldedGraph;
import dev.stemma.browse.Lineages;
import dev.stemma.browse.Subgraph;
import dev.stemma.model.RecordSummary;
import dev.stemma.store.Records;
import dev.stemma.util.ListResponse;
import dev.stemma.web.access.Role;
import dev.stemma.web.http.Paging;
import dev.stemma.web.http.RecordQuery;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** A snapshot's records, and the questions about one of them. */
@Path("/api/v1/snapshots")
public class RecordsApi {
  private final Stemma stemma;

  RecordsApi(Stemma stemma) {
    this.stemma = stemma;
  }

  @GET
  @Path("{snapshot}/records")
  @RolesAllowed(Role.VIEW)
  public ListResponse<Records.Listed> list(
      String snapshot, @BeanParam RecordFilterQuery query, @BeanParam Paging paging) {
    return paging.listing(
        stemma
            .search()
            .list(stemma.snapshots().get(snapshot), query.filter(), paging.pageRequest()));
  }

  @GET
  @Path("{snapshot}/record")
  @RolesAllowed(Role.VIEW)
  public Records.Detail get(String snapshot, @BeanParam RecordQuery record) {
    return stemma.records().get(stemma.snapshots().get(snapshot), record.ref());
  }

  @GET
  @Path("{snapshot}/lineage")
  @RolesAllowed(Role.VIEW)
  public Subgraph lineage(
      String snapshot,
      @BeanParam RecordQuery record,
      @RestQuery @Nullable Integer up,
      @RestQuery @Nullable Integer down,
      @RestQuery @DefaultValue("" + Lineages.DEFAULT_LIMIT) int limit) {
    return stemma
        .lineages()
        .lineage(
            stemma.snapshots().get(snapshot), record.ref(), new Lineages.Depth(up, down), limit);
  }

  @GET
  @Path("{snapshot}/support")
  @RolesAllowed(Role.VIEW)
  public Subgraph support(
      String snapshot,
      @BeanParam RecordQuery record,
      @RestQuery @DefaultValue("" + Lineages.DEFAULT_LIMIT) int limit) {
    return stemma.lineages().support(stemma.snapshots().get(snapshot), record.ref(), limit);
  }

  @GET
  @Path("{snapshot}/impact")
  @RolesAllowed(Role.VIEW)
  public ListResponse<RecordSummary> impact(
      String snapshot, @BeanParam RecordQuery record, @BeanParam Paging paging) {
    return paging.listing(
        stemma
            .lineages()
            .impact(stemma.snapshots().get(snapshot), record.ref(), paging.pageRequest()));
  }

  @GET
  @Path("{snapshot}/references")
  @RolesAllowed(Role.VIEW)
  public ListResponse<Subgraph.Edge> references(
      String snapshot, @BeanParam RecordQuery record, @BeanParam Paging paging) {
    return paging.listing(
        stemma
            .lineages()
            .references(stemma.snapshots().get(snapshot), record.ref(), paging.pageRequest()));
  }

  @GET
  @Path("{snapshot}/outline")
  @RolesAllowed(Role.VIEW)
  public FoldedGraph outline(
      String snapshot, @BeanParam RecordQuery record, @BeanParam ExplorationQuery query) {
    return stemma
        .lineages()
        .outline(
            stemma.snapshots().get(snapshot),
            query.from(record.ref(), false).view(),
            FoldedGraph.Pins.NONE);
  }
}
