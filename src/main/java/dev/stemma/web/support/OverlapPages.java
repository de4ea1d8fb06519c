package dev.stemma.web.support;

import dev.stemma.browse.Captions;
import dev.stemma.figure.Heatmap;
import dev.stemma.figure.MatrixChart;
import dev.stemma.figure.OutcomeChart;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.reviews.OutcomeOverlap;
import dev.stemma.reviews.Overlap;
import dev.stemma.reviews.OverlapFinder;
import dev.stemma.reviews.OverlapMethods;
import dev.stemma.reviews.OverlapScope;
import dev.stemma.reviews.Terms;
import dev.stemma.support.Members;
import dev.stemma.support.RecordAnalysis;
import dev.stemma.support.Support;
import dev.stemma.support.SupportGraph;
import dev.stemma.web.access.Role;
import dev.stemma.web.html.Links;
import dev.stemma.web.http.OverlapQuery;
import dev.stemma.web.http.RecordQuery;
import dev.stemma.web.http.Url;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.annotation.security.RolesAllowed;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.UriInfo;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** How far a record's members reach the same origins. */
@Path("/snapshots")
@Produces(MediaType.TEXT_HTML)
public class OverlapPages {

  @Inject Support support;
  @Inject Captions captions;

  /** What the overlap can be narrowed to, and how it is. {@code here} is the page's own address. */
  public record Choices(
      OverlapScope scope, List<Ref> members, List<String> tags, String limits, Url here) {
    public boolean includes(Ref member) {
      return scope.members().isEmpty() || scope.members().contains(member.id());
    }

    public List<OverlapScope.Order> orders() {
      return List.of(OverlapScope.Order.values());
    }

    public boolean byPaper() {
      return scope.unit() == OverlapScope.Unit.PAPERS;
    }
  }

  /** What only an overview of reviews has. */
  public record Methods(
      Overlap.Area byPaper,
      Overlap.Area byStudy,
      String trialsKnown,
      String retractions,
      String paragraph,
      SupportGraph graph) {}

  @CheckedTemplate(basePath = "records")
  static class Templates {
    static native TemplateInstance overlap(
        Snapshot snapshot,
        Ref record,
        Terms terms,
        Overlap.Figures figures,
        Heatmap heatmap,
        MatrixChart matrix,
        OutcomeChart chart,
        Choices choices,
        @Nullable Methods methods,
        Url export,
        Url figure);
  }

  @GET
  @Path("{snapshot}/overlap")
  @RolesAllowed(Role.VIEW)
  public TemplateInstance overlap(
      Snapshot snapshot,
      @BeanParam RecordQuery query,
      @BeanParam OverlapQuery which,
      UriInfo request) {
    RecordAnalysis analysis = support.of(snapshot, query.ref());
    List<Ref> members = Members.refs(analysis.members().on(null));
    // The form names every member that is ticked, and all of them are no choice.
    OverlapScope scope = which.scope().among(members);

    OverlapMethods methods =
        Links.isForOverlap(snapshot, query.ref())
            ? new OverlapMethods(support.of(snapshot), analysis, scope)
            : null;
    Overlap overlap =
        methods == null ? OverlapFinder.of(analysis, scope) : methods.overlap(scope.unit());
    Overlap.Figures figures = overlap.figures();
    Terms terms = Terms.of(methods != null, scope.unit());
    Url here = scope.members().isEmpty() ? Url.of(request).with("member", null) : Url.of(request);
    return Templates.overlap(
        snapshot,
        query.ref(),
        terms,
        figures,
        new Heatmap(figures, member -> captions.of(snapshot, member), terms),
        new MatrixChart(overlap, analysis.within().graph(), terms),
        new OutcomeChart(OutcomeOverlap.allOf(analysis, scope), terms),
        new Choices(
            scope,
            members.size() > Overlap.MEMBERS_LISTED ? List.of() : members,
            OutcomeOverlap.choicesOf(analysis),
            overlap.limits(scope, UnaryOperator.identity()),
            here),
        methods == null ? null : shown(snapshot, methods),
        new Url(Links.api(snapshot, "overlap/export").path(), here.query()),
        new Url(Links.api(snapshot, "figure").path(), here.query()).with("view", "overlap"));
  }

  private Methods shown(Snapshot snapshot, OverlapMethods methods) {
    return new Methods(
        methods.overlap(OverlapScope.Unit.PAPERS).area(),
        methods.overlap(OverlapScope.Unit.STUDIES).area(),
        methods.trialsKnown(),
        methods.retractions(UnaryOperator.identity()),
        methods.paragraph(UnaryOperator.identity()),
        support.of(snapshot).graph());
  }
}
