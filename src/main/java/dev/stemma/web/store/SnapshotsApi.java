package dev.stemma.web.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.stemma.format.mapping.MappedFormat;
import dev.stemma.ingest.BackgroundImports;
import dev.stemma.ingest.ImportFiles;
import dev.stemma.ingest.ImportOptions;
import dev.stemma.ingest.ImportTempFiles;
import dev.stemma.ingest.Importer;
import dev.stemma.ingest.Progress;
import dev.stemma.model.Snapshot;
import dev.stemma.store.Deletions;
import dev.stemma.store.Snapshots;
import dev.stemma.util.ListResponse;
import dev.stemma.web.access.Role;
import dev.stemma.web.http.BooleanParams;
import dev.stemma.web.http.Paging;
import dev.stemma.web.http.Responses;
import dev.stemma.web.ingest.ImportQuery;
import dev.stemma.web.ingest.Uploads;
import jakarta.annotation.security.RolesAllowed;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PATCH;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.UriInfo;
import java.util.List;
import java.util.Locale;
import org.eclipse.microprofile.openapi.annotations.enums.ParameterIn;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestHeader;
import org.jboss.resteasy.reactive.multipart.FileUpload;

/** Imports, lists and deletes snapshots. */
@Path("/api/v1/snapshots")
@RolesAllowed(Role.VIEW)
public class SnapshotsApi {
  @Inject Snapshots snapshots;
  @Inject Deletions deletions;
  @Inject Importer importer;
  @Inject Uploads uploads;
  @Inject BackgroundImports imports;

  record Renaming(String name) {}

  @POST
  @RolesAllowed(Role.ADMINISTER)
  @Consumes(MediaType.MULTIPART_FORM_DATA)
  @Parameter(name = "strict", in = ParameterIn.QUERY, schema = @Schema(type = SchemaType.BOOLEAN))
  @Parameter(name = "ask", in = ParameterIn.QUERY, schema = @Schema(type = SchemaType.BOOLEAN))
  @APIResponse(
      responseCode = "201",
      description = "Imported",
      content =
          @Content(
              mediaType = MediaType.APPLICATION_JSON,
              schema = @Schema(implementation = Snapshot.class)))
  @APIResponse(
      responseCode = "200",
      description = "The same import had been made before",
      content =
          @Content(
              mediaType = MediaType.APPLICATION_JSON,
              schema = @Schema(implementation = Snapshot.class)))
  @APIResponse(
      responseCode = "202",
      description = "Begun, with Prefer: respond-async",
      content =
          @Content(
              mediaType = MediaType.APPLICATION_JSON,
              schema = @Schema(implementation = BackgroundImports.Status.class)))
  public Response create(
      @RestForm("file") List<FileUpload> files,
      @BeanParam ImportQuery query,
      UriInfo request,
      @RestHeader("Prefer") @DefaultValue("") String prefer) {
    ImportOptions options = query.options(request);
    if (prefer.toLowerCase(Locale.ROOT).contains("respond-async")) {
      BackgroundImports.Status status =
          imports.start(() -> uploads.spool(files, query.kept), options);
      return Response.accepted(status)
          .header("Location", "/api/v1/imports/" + status.id())
          .header("Preference-Applied", "respond-async")
          .build();
    }
    try (Importer.Slot slot = importer.admit();
        ImportTempFiles spool = uploads.spool(files, query.kept)) {
      Importer.Imported imported =
          importer.importSnapshot(
              new ImportFiles(spool, options.reading()), options, Progress.SILENT);
      return Response.status(imported.created() ? 201 : 200)
          .header("Location", "/api/v1/snapshots/" + imported.snapshot().id())
          .entity(imported.snapshot())
          .build();
    }
  }

  @GET
  public ListResponse<Snapshot> list(@BeanParam Paging paging) {
    return paging.listing(snapshots.all());
  }

  @GET
  @Path("{snapshot}")
  public Snapshot get(Snapshot snapshot) {
    return snapshot;
  }

  @GET
  @Path("{snapshot}/mapping")
  public Response mapping(Snapshot snapshot) {
    JsonNode mapping = snapshots.requireMapping(snapshot);
    return Responses.attachment(
            MappedFormat.MAPPING_FILE,
            MediaType.APPLICATION_JSON,
            out -> out.write((mapping.toPrettyString() + "\n").getBytes(UTF_8)))
        .build();
  }

  @PATCH
  @Path("{snapshot}")
  @RolesAllowed(Role.ADMINISTER)
  public Snapshot rename(Snapshot snapshot, Renaming body) {
    return snapshots.rename(snapshot, body.name());
  }

  @DELETE
  @Path("{snapshot}")
  @RolesAllowed(Role.ADMINISTER)
  @Parameter(name = "mistake", in = ParameterIn.QUERY, schema = @Schema(type = SchemaType.BOOLEAN))
  public void delete(Snapshot snapshot, UriInfo request) {
    if (BooleanParams.isOn(request, "mistake")) {
      deletions.deleteAsMistake(snapshot);
    } else {
      deletions.delete(snapshot);
    }
  }
}
