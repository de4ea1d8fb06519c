package dev.stemma.web.support;

import dev.stemma.Stemma;
import dev.stemma.figure.Heatmap;
import dev.stemma.format.Format;
import dev.stemma.format.Formats;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.support.Overlap;
import dev.stemma.support.OverlapMethods;
import dev.stemma.support.OverlapScope;
import dev.stemma.support.RecordAnalysis;
import dev.stemma.support.SnapshotAnalysis;
import dev.stemma.util.Page;
import dev.stemma.util.PageRequest;
import dev.stemma.web.access.Role;
import dev.stemma.web.html.Links;
import dev.stemma.web.http.OverlapQuery;
import dev.stemma.web.http.RecordQuery;
import dev.stemma.web.http.Url;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import io.smallrye.common.annotation.Blocking;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.UriInfo;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** How far a record's members reach the same origins. */
@Path("/snapshots")
@Produces(MediaType.TEXT_HTML)
@Blocking
public class OverlapPages {
  private static final PageRequest TAGS_OFFERED = PageRequest.first(200);

  private final Stemma stemma;

  /** What the overlap can be narrowed to, and how it is. {@code here} is the page's own address. */
  public record Choices(OverlapScope scope, List<Ref> members, List<String> tags, Url here) {
    public boolean includes(Ref member) {
      return scope.members().isEmpty() || scope.members().contains(member.id());
    }

    public boolean byPaper() {
      return scope.unit() == OverlapScope.Unit.PAPERS;
    }

    public String limits() {
      return scope.inWords(UnaryOperator.identity());
    }
  }

  /** What only an overview of reviews has. */
  public record Methods(
      Overlap.Area byPaper,
      Overlap.Area byStudy,
      String trialsKnown,
      String paragraph,
      SnapshotAnalysis analysis) {}

  @CheckedTemplate(basePath = "records")
  static class Templates {
    static native TemplateInstance overlap(
        Snapshot snapshot,
        Ref record,
        Format.OverlapTerms terms,
        Overlap.Figures figures,
        Heatmap heatmap,
        Choices choices,
        @Nullable Methods methods,
        Url export,
        Url figure);
  }

  OverlapPages(Stemma stemma) {
    this.stemma = stemma;
  }

  @GET
  @Path("{handle}/overlap")
  @RolesAllowed(Role.VIEW)
  public TemplateInstance overlap(
      String handle, @BeanParam RecordQuery query, @BeanParam OverlapQuery which, UriInfo request) {
    Snapshot snapshot = stemma.snapshots().get(handle);
    RecordAnalysis analysis = stemma.support().of(snapshot, query.ref());
    // The form names every member that is ticked, and all of them are no choice.
    OverlapScope scope = which.scope().among(analysis.members());

    Optional<Format.OverlapTerms> terms = Formats.of(snapshot.family()).overlapTerms(query.ref());
    OverlapMethods methods =
        terms.isPresent() ? stemma.support().methods(snapshot, query.ref(), scope) : null;
    Overlap.Figures figures =
        (methods == null ? analysis.overlap(scope) : methods.overlap(scope.unit())).figures();
    Url here = scope.members().isEmpty() ? Url.of(request).with("member", null) : Url.of(request);
    var choices =
        new Choices(
            scope,
            analysis.members().size() > Overlap.MEMBERS_LISTED ? List.of() : analysis.members(),
            Page.of(analysis.tags(), TAGS_OFFERED).items(),
            here);
    return Templates.overlap(
        snapshot,
        query.ref(),
        terms
            .map(own -> choices.byPaper() ? own.counting("paper", "papers") : own)
            .orElse(Format.OverlapTerms.GENERAL),
        figures,
        new Heatmap(figures, member -> stemma.captions().of(snapshot, member)),
        choices,
        methods == null ? null : shown(snapshot, methods, choices.limits()),
        new Url(Links.api(snapshot, "overlap/export").path(), here.query()),
        new Url(Links.api(snapshot, "figure").path(), here.query()).with("view", "overlap"));
  }

  private Methods shown(Snapshot snapshot, OverlapMethods methods, String limits) {
    return new Methods(
        methods.overlap(OverlapScope.Unit.PAPERS).area(),
        methods.overlap(OverlapScope.Unit.STUDIES).area(),
        methods.trialsKnown(),
        methods.paragraph(limits),
        stemma.support().of(snapshot));
  }
}
