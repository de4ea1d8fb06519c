package dev.stemma.web.api;

import dev.stemma.Stemma;
import dev.stemma.export.Export;
import dev.stemma.export.Exports;
import dev.stemma.model.Problem;
import dev.stemma.web.Address;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.StreamingOutput;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** A snapshot's exports. */
@Path("/api/v1/snapshots/{snapshot}/export")
public class ExportApi {
  private final Stemma stemma;

  ExportApi(Stemma stemma) {
    this.stemma = stemma;
  }

  @GET
  public Response export(
      String snapshot,
      @RestQuery Exports.@Nullable As format,
      @RestQuery @Nullable String document) {
    if (format == null) {
      throw Problem.badRequest("Say what to export, as in ?format=canonical.");
    }
    return download(stemma.exports().prepare(stemma.snapshots().get(snapshot), format, document));
  }

  static Response download(Export export) {
    StreamingOutput content = export::writeTo;
    return Response.ok(content, export.mediaType())
        .header(
            "Content-Disposition",
            "attachment; filename*=UTF-8''" + Address.encode(export.fileName()))
        .build();
  }
}
