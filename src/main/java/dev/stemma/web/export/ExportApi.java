package dev.stemma.web.export;

import static java.util.stream.Collectors.joining;

import dev.stemma.export.Export;
import dev.stemma.export.ExportRequest;
import dev.stemma.export.Exports;
import dev.stemma.export.OverlapPart;
import dev.stemma.model.Snapshot;
import dev.stemma.util.Problem;
import dev.stemma.util.UserText;
import dev.stemma.web.access.Role;
import dev.stemma.web.access.Signer;
import dev.stemma.web.http.BooleanParams;
import dev.stemma.web.http.OverlapQuery;
import dev.stemma.web.http.RecordQuery;
import dev.stemma.web.http.Responses;
import dev.stemma.web.support.DoubleCountQuery;
import jakarta.annotation.security.RolesAllowed;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.UriInfo;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.eclipse.microprofile.openapi.annotations.enums.ParameterIn;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** A snapshot's exports. */
@Path("/api/v1/snapshots")
public class ExportApi {
  private static final int SUBJECTS_IN_HEADER = 20;

  @Inject Exports exports;
  @Inject Signer signer;

  @GET
  @Path("{snapshot}/export")
  @RolesAllowed(Role.AUDIT)
  @Parameter(name = "omitText", in = ParameterIn.QUERY, schema = @Schema(type = SchemaType.BOOLEAN))
  public Response export(
      Snapshot snapshot,
      @RestQuery ExportRequest.@Nullable As format,
      @RestQuery @Nullable String document,
      @RestQuery @Nullable String subject,
      @RestQuery @Nullable String claim,
      @RestQuery @Nullable String root,
      @RestQuery List<ExportRequest.Extra> include,
      @BeanParam RecordQuery record,
      @RestQuery @Nullable String by,
      @RestQuery @Nullable String scope,
      @RestQuery @Nullable String comment,
      UriInfo request) {
    if (format == null) {
      throw Problem.badRequest("Say what to export, as in ?format=brief.");
    }
    return download(
        exports.prepare(
            snapshot,
            new ExportRequest(
                format,
                document,
                subject,
                claim,
                record.refIfAny(),
                root,
                BooleanParams.isOn(request, "omitText"),
                Set.copyOf(include),
                ExportRequest.Cover.of(
                    format == ExportRequest.As.BRIEF ? signer.nameOr(by) : by, scope, comment))));
  }

  @GET
  @Path("{snapshot}/double-counts.csv")
  @RolesAllowed(Role.AUDIT)
  @Parameter(name = "omitText", in = ParameterIn.QUERY, schema = @Schema(type = SchemaType.BOOLEAN))
  public Response doubleCounts(
      Snapshot snapshot, @BeanParam DoubleCountQuery query, UriInfo request) {
    return download(
        exports.doubleCounts(snapshot, query.filter(), BooleanParams.isOn(request, "omitText")));
  }

  @GET
  @Path("{snapshot}/overlap/export")
  @RolesAllowed(Role.AUDIT)
  @Parameter(name = "omitText", in = ParameterIn.QUERY, schema = @Schema(type = SchemaType.BOOLEAN))
  public Response overlap(
      Snapshot snapshot,
      @BeanParam RecordQuery record,
      @BeanParam OverlapQuery query,
      @RestQuery @Nullable OverlapPart as,
      UriInfo request) {
    return download(
        exports.overlap(
            snapshot,
            record.ref(),
            query.scope(),
            Optional.ofNullable(as)
                .orElseThrow(
                    () -> Problem.badRequest("Say which part to export, as in ?as=heatmap.")),
            BooleanParams.isOn(request, "omitText")));
  }

  static Response download(Export export) {
    return Responses.attachment(export.fileName(), export.mediaType(), export::writeTo)
        .header(
            "Stemma-Subjects",
            export.subjects().stream()
                .limit(SUBJECTS_IN_HEADER)
                .map(UserText::percentEncoded)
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
