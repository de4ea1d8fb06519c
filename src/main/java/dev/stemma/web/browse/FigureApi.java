package dev.stemma.web.browse;

import dev.stemma.audit.Findings;
import dev.stemma.browse.Lineages;
import dev.stemma.figure.FigureFormat;
import dev.stemma.figure.FigureRequest;
import dev.stemma.figure.Figures;
import dev.stemma.figure.Flow;
import dev.stemma.model.Finding;
import dev.stemma.model.Snapshot;
import dev.stemma.web.access.Role;
import dev.stemma.web.http.OverlapQuery;
import dev.stemma.web.http.RecordQuery;
import dev.stemma.web.http.Responses;
import jakarta.annotation.security.RolesAllowed;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** Drawings as files. */
@Path("/api/v1/snapshots")
public class FigureApi {
  @Inject Findings findings;
  @Inject Figures figures;
  @Inject Lineages lineages;

  @GET
  @Path("{snapshot}/figure")
  @RolesAllowed(Role.VIEW)
  public Response figure(
      Snapshot snapshot,
      @BeanParam RecordQuery record,
      @BeanParam ExplorationQuery query,
      @BeanParam OverlapQuery overlap,
      @RestQuery @Nullable String finding,
      @RestQuery @DefaultValue("" + Figures.FINDING_RECORDS) int drawn,
      @RestQuery @Nullable Flow flow,
      @RestQuery @DefaultValue("svg") FigureFormat format)
      throws IOException {
    Finding about = finding == null ? null : findings.get(snapshot, finding);
    var request =
        new FigureRequest(
            about,
            record.refIfAny(),
            query.view,
            query.moves(lineages, snapshot),
            overlap.scope(),
            drawn,
            flow,
            query.size());
    byte[] content = format.write(figures.forFile(snapshot, request));
    return Responses.attachment(
            figures.fileNameOf(snapshot, request) + "." + format,
            format.mediaType(),
            out -> out.write(content))
        .build();
  }
}
