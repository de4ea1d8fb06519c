package dev.stemma.web.support;

import dev.stemma.Stemma;
import dev.stemma.figure.Heatmap;
import dev.stemma.format.Format;
import dev.stemma.format.Formats;
import dev.stemma.model.Bearing;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.support.Overlap;
import dev.stemma.web.access.Role;
import dev.stemma.web.html.Links;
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
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** How far a record's members reach the same origins. */
@Path("/snapshots")
@Produces(MediaType.TEXT_HTML)
@Blocking
public class OverlapPages {
  private final Stemma stemma;

  @CheckedTemplate(basePath = "records")
  static class Templates {
    static native TemplateInstance overlap(
        Snapshot snapshot,
        Ref record,
        Format.OverlapTerms terms,
        Overlap.Figures figures,
        Heatmap heatmap,
        Url export);
  }

  OverlapPages(Stemma stemma) {
    this.stemma = stemma;
  }

  @GET
  @Path("{handle}/overlap")
  @RolesAllowed(Role.VIEW)
  public TemplateInstance overlap(
      String handle, @BeanParam RecordQuery query, @RestQuery @Nullable Bearing bearing) {
    Snapshot snapshot = stemma.snapshots().get(handle);
    Overlap.Figures figures = stemma.support().of(snapshot, query.ref()).overlap(bearing).figures();
    return Templates.overlap(
        snapshot,
        query.ref(),
        Formats.of(snapshot.family()).overlapTerms(query.ref()).orElse(Format.OverlapTerms.GENERAL),
        figures,
        new Heatmap(figures, member -> stemma.captions().of(snapshot, member)),
        Links.api(snapshot, "overlap/export").at(query.ref()).with("bearing", bearing));
  }
}
