package dev.stemma.web.pages;

import dev.stemma.Stemma;
import dev.stemma.model.Page;
import dev.stemma.model.Problem;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.origins.ClaimConcern;
import dev.stemma.origins.DoubleCount;
import dev.stemma.origins.SourceUse;
import dev.stemma.origins.WhatIf;
import dev.stemma.web.Address;
import dev.stemma.web.DoubleCountQuery;
import dev.stemma.web.Paging;
import dev.stemma.web.RecordsQuery;
import dev.stemma.web.Switches;
import dev.stemma.web.access.Access;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import io.smallrye.common.annotation.Blocking;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.UriInfo;
import java.util.List;
import java.util.stream.Stream;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** Where an auditor looks first: double counts, claims, sources, and what if. */
@Path("/snapshots")
@Produces(MediaType.TEXT_HTML)
@Blocking
public class WorkbenchPages {
  private final Stemma stemma;

  /** A record in doubt, and the address of the same question without it. */
  public record Doubted(Ref record, Address without) {}

  @CheckedTemplate(basePath = "workbench")
  static class Templates {
    static native TemplateInstance doubleCounts(
        Snapshot snapshot,
        DoubleCount.Filter filter,
        List<DoubleCount> rows,
        Pager pager,
        Address here,
        Address csv);

    static native TemplateInstance claims(
        Snapshot snapshot,
        ClaimConcern.@Nullable Concern chosen,
        List<ClaimConcern.Concern> concerns,
        List<ClaimConcern> claims,
        Pager pager);

    static native TemplateInstance sources(
        Snapshot snapshot, boolean severalSubjects, List<SourceUse> sources, Pager pager);

    static native TemplateInstance whatIf(
        Snapshot snapshot,
        List<Doubted> doubted,
        String typed,
        String complaint,
        WhatIf.@Nullable Counts counts,
        WhatIf.@Nullable Effect effect,
        List<WhatIf.Affected> affected,
        Pager pager,
        Address here);
  }

  WorkbenchPages(Stemma stemma) {
    this.stemma = stemma;
  }

  @GET
  @Path("{handle}/double-counts")
  @RolesAllowed(Access.VIEW)
  public TemplateInstance doubleCounts(
      String handle, @BeanParam DoubleCountQuery query, @BeanParam Paging paging, UriInfo request) {
    Snapshot snapshot = stemma.snapshots().get(handle);
    Page<DoubleCount> rows =
        Page.of(stemma.surveys().of(snapshot).doubleCounts(query.filter()), paging.window());
    Address here = Address.of(request).with("offset", null);
    return Templates.doubleCounts(
        snapshot,
        query.filter(),
        rows.items(),
        Pager.of(rows, paging),
        here,
        new Address(Links.api(snapshot, "double-counts.csv").path(), here.query()));
  }

  @GET
  @Path("{handle}/claims")
  @RolesAllowed(Access.VIEW)
  public TemplateInstance claims(
      String handle,
      @RestQuery ClaimConcern.@Nullable Concern concern,
      @RestQuery @Nullable String subject,
      @BeanParam Paging paging) {
    Snapshot snapshot = stemma.snapshots().get(handle);
    Page<ClaimConcern> claims =
        Page.of(stemma.surveys().of(snapshot).claims(concern, subject), paging.window());
    return Templates.claims(
        snapshot,
        concern,
        List.of(ClaimConcern.Concern.values()),
        claims.items(),
        Pager.of(claims, paging));
  }

  @GET
  @Path("{handle}/sources")
  @RolesAllowed(Access.VIEW)
  public TemplateInstance sources(String handle, UriInfo request, @BeanParam Paging paging) {
    Snapshot snapshot = stemma.snapshots().get(handle);
    boolean severalSubjects = Switches.isOn(request, "severalSubjects");
    Page<SourceUse> sources =
        Page.of(stemma.surveys().of(snapshot).sources(severalSubjects), paging.window());
    return Templates.sources(snapshot, severalSubjects, sources.items(), Pager.of(sources, paging));
  }

  @GET
  @Path("{handle}/what-if")
  @RolesAllowed(Access.VIEW)
  public Response whatIf(
      String handle,
      @BeanParam RecordsQuery query,
      @RestQuery @Nullable String add,
      @RestQuery WhatIf.@Nullable Effect effect,
      @BeanParam Paging paging) {
    Snapshot snapshot = stemma.snapshots().get(handle);
    List<Ref> refs = query.refs();
    if (add == null) {
      return Response.ok(whatIf(snapshot, refs, effect, paging, "", "")).build();
    }
    try {
      Ref added = stemma.records().resolveTyped(snapshot, add.strip());
      return Response.seeOther(
              doubting(snapshot, Stream.concat(refs.stream(), Stream.of(added))).toUri())
          .build();
    } catch (Problem problem) {
      return Response.status(problem.document().status())
          .entity(whatIf(snapshot, refs, effect, paging, add, problem.getMessage()))
          .build();
    }
  }

  private TemplateInstance whatIf(
      Snapshot snapshot,
      List<Ref> refs,
      WhatIf.@Nullable Effect effect,
      Paging paging,
      String typed,
      String complaint) {
    WhatIf whatIf = refs.isEmpty() ? null : stemma.surveys().whatIf(snapshot, refs);
    Page<WhatIf.Affected> affected =
        Page.of(whatIf == null ? List.<WhatIf.Affected>of() : whatIf.with(effect), paging.window())
            .map(WhatIf.Affected::abridged);
    List<Doubted> doubted =
        refs.stream()
            .map(
                ref ->
                    new Doubted(
                        ref, doubting(snapshot, refs.stream().filter(other -> !other.equals(ref)))))
            .toList();
    return Templates.whatIf(
        snapshot,
        doubted,
        typed,
        complaint,
        whatIf == null ? null : whatIf.counts(),
        effect,
        affected.items(),
        Pager.of(affected, paging),
        doubting(snapshot, refs.stream()));
  }

  private static Address doubting(Snapshot snapshot, Stream<Ref> records) {
    return Links.section(snapshot, "what-if").atAll(records.toList());
  }
}
