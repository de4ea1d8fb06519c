package dev.stemma.web.browse;

import dev.stemma.Stemma;
import dev.stemma.figure.FigureFormat;
import dev.stemma.figure.FigureView;
import dev.stemma.figure.Figures;
import dev.stemma.figure.Flow;
import dev.stemma.figure.Scene;
import dev.stemma.model.Finding;
import dev.stemma.model.Snapshot;
import dev.stemma.util.Problem;
import dev.stemma.web.access.Role;
import dev.stemma.web.http.OverlapQuery;
import dev.stemma.web.http.RecordQuery;
import dev.stemma.web.http.Responses;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** Drawings as files. */
@Path("/api/v1/snapshots")
public class FigureApi {
  private final Stemma stemma;

  FigureApi(Stemma stemma) {
    this.stemma = stemma;
  }

  @GET
  @Path("{snapshot}/figure")
  @RolesAllowed(Role.VIEW)
  @APIResponse(
      responseCode = "200",
      description = "The file",
      content =
          @Content(
              mediaType = MediaType.WILDCARD,
              schema = @Schema(type = SchemaType.STRING, format = "binary")))
  public Response figure(
      String snapshot,
      @BeanParam RecordQuery record,
      @BeanParam ExplorationQuery query,
      @BeanParam OverlapQuery overlap,
      @RestQuery @Nullable String finding,
      @RestQuery @DefaultValue("" + Figures.FINDING_RECORDS) int drawn,
      @RestQuery @Nullable Flow flow,
      @RestQuery @DefaultValue("svg") FigureFormat format)
      throws IOException {
    Snapshot found = stemma.snapshots().get(snapshot);
    Figures figures = stemma.figures();
    FigureView view = query.view;
    Finding about = finding == null ? null : stemma.findings().get(found, finding);
    if (query.path.size() == 1) {
      throw Problem.badRequest("A path has two ends. Give `path` twice.");
    }
    Scene scene;
    if (about != null) {
      scene =
          figures.forFile(
              found,
              figures.ofFinding(found, about, query.from(about.record(), true), drawn),
              flow);
    } else if (view == null && record.refIfAny() == null) {
      query.requireNone();
      scene = figures.mapForFile(found, flow);
    } else if (view == FigureView.OVERLAP) {
      query.requireNone();
      scene = figures.overlapForFile(found, record.ref(), overlap.scope());
    } else {
      scene =
          figures.forFile(
              found,
              figures.ofRecord(
                  found, query.from(record.ref(), figures.opensOnSupport(found, record.ref()))),
              flow);
    }
    byte[] content = format.write(scene);
    return Responses.attachment(
            found.name().replace('/', '-') + "-figure." + format,
            format.mediaType(),
            out -> out.write(content))
        .build();
  }
}
