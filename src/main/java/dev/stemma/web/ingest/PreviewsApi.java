package dev.stemma.web.ingest;

import dev.stemma.format.mapping.Answer;
import dev.stemma.format.mapping.Preview;
import dev.stemma.ingest.ImportFiles;
import dev.stemma.ingest.ImportTempFiles;
import dev.stemma.ingest.Importer;
import dev.stemma.web.access.Role;
import jakarta.annotation.security.RolesAllowed;
import jakarta.inject.Inject;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestQuery;
import org.jboss.resteasy.reactive.multipart.FileUpload;
import org.jspecify.annotations.Nullable;

/** Says how files would be read. */
@Path("/api/v1/previews")
public class PreviewsApi {
  @Inject Importer importer;
  @Inject Uploads uploads;

  @POST
  @RolesAllowed(Role.ADMINISTER)
  @Consumes(MediaType.MULTIPART_FORM_DATA)
  public Preview preview(
      @RestForm("file") List<FileUpload> files,
      @RestForm("answer") List<String> answers,
      @RestQuery @Nullable String kept) {
    try (Importer.Slot slot = importer.admit();
        ImportTempFiles spool = uploads.spool(files, kept)) {
      return new ImportFiles(spool).preview(answers.stream().map(Answer::parse).toList());
    }
  }
}
