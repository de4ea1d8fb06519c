package dev.stemma.web.export;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.stemma.Stemma;
import dev.stemma.export.Export;
import dev.stemma.export.ExportRequest;
import dev.stemma.export.OverlapPart;
import dev.stemma.util.Problem;
import dev.stemma.util.TextUtils;
import dev.stemma.web.access.Role;
import dev.stemma.web.http.BooleanParams;
import dev.stemma.web.http.OverlapQuery;
import dev.stemma.web.http.RecordQuery;
import dev.stemma.web.http.Responses;
import dev.stemma.web.support.DoubleCountQuery;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.UriInfo;
import java.util.List;
import java.util.Set;
import org.eclipse.microprofile.openapi.annotations.enums.ParameterIn;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** A snapshot's exports. */
@Path("/api/v1/snapshots")
public class ExportApi {
  private static final int SUBJECTS_IN_HEADER = 20;

  private final Stemma stemma;

  ExportApi(Stemma stemma) {
    this.stemma = stemma;
  }

  @GET
  @Path("{snapshot}/export")
  @RolesAllowed(Role.AUDIT)
  @Parameter(name = "omitText", in = ParameterIn.QUERY, schema = @Schema(type = SchemaType.BOOLEAN))
  @APIResponse(
      responseCode = "200",
      description = "The file",
      content =
          @Content(
              mediaType = MediaType.WILDCARD,
              schema = @Schema(type = SchemaType.STRING, format = "binary")))
  public Response export(
      String snapshot,
      @RestQuery ExportRequest.@Nullable As format,
      @RestQuery @Nullable String document,
      @RestQuery @Nullable String subject,
      @RestQuery @Nullable String claim,
      @RestQuery @Nullable String root,
      @RestQuery List<ExportRequest.Extra> include,
      @BeanParam RecordQuery record,
      UriInfo request) {
    if (format == null) {
      throw Problem.badRequest("Say what to export, as in ?format=csv.");
    }
    return download(
        stemma
            .exports()
            .prepare(
                stemma.snapshots().get(snapshot),
                new ExportRequest(
                    format,
                    document,
                    subject,
                    claim,
                    record.refIfAny(),
                    root,
                    BooleanParams.isOn(request, "omitText"),
                    Set.copyOf(include))));
  }

  @GET
  @Path("{snapshot}/double-counts.csv")
  @RolesAllowed(Role.AUDIT)
  @Parameter(name = "omitText", in = ParameterIn.QUERY, schema = @Schema(type = SchemaType.BOOLEAN))
  @APIResponse(
      responseCode = "200",
      description = "The file",
      content =
          @Content(
              mediaType = MediaType.WILDCARD,
              schema = @Schema(type = SchemaType.STRING, format = "binary")))
  public Response doubleCounts(
      String snapshot, @BeanParam DoubleCountQuery query, UriInfo request) {
    return download(
        stemma
            .exports()
            .doubleCounts(
                stemma.snapshots().get(snapshot),
                query.filter(),
                BooleanParams.isOn(request, "omitText")));
  }

  @GET
  @Path("{snapshot}/overlap/export")
  @RolesAllowed(Role.AUDIT)
  @Parameter(name = "omitText", in = ParameterIn.QUERY, schema = @Schema(type = SchemaType.BOOLEAN))
  @APIResponse(
      responseCode = "200",
      description = "The file",
      content =
          @Content(
              mediaType = MediaType.WILDCARD,
              schema = @Schema(type = SchemaType.STRING, format = "binary")))
  public Response overlap(
      String snapshot,
      @BeanParam RecordQuery record,
      @BeanParam OverlapQuery query,
      @RestQuery @Nullable String as,
      UriInfo request) {
    return download(
        stemma
            .exports()
            .overlap(
                stemma.snapshots().get(snapshot),
                record.ref(),
                query.scope(),
                OverlapPart.parse(requireNonNullElse(as, "")),
                BooleanParams.isOn(request, "omitText")));
  }

  private static Response download(Export export) {
    return Responses.attachment(export.fileName(), export.mediaType(), export::writeTo)
        .header(
            "Stemma-Subjects",
            export.subjects().stream()
                .limit(SUBJECTS_IN_HEADER)
                .map(TextUtils::percentEncoded)
                .collect(joining(", ")))
        .header("Stemma-Subjects-Total", export.subjects().size())
        .header(
            "Stemma-Caveats",
            export.caveats().stream()
                .map(caveat -> caveat.sort().toString())
                .distinct()
                .collect(joining(", ")))
        .build();
  }
}
