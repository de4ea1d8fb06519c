package dev.stemma.web.ingest;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.stemma.format.mapping.Answer;
import dev.stemma.format.mapping.Preview;
import dev.stemma.ingest.ImportFiles;
import dev.stemma.ingest.ImportTempFiles;
import dev.stemma.ingest.Importer;
import dev.stemma.model.Snapshot;
import dev.stemma.store.Snapshots;
import dev.stemma.web.access.Role;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.annotation.security.RolesAllowed;
import jakarta.inject.Inject;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.multipart.FileUpload;
import org.jspecify.annotations.Nullable;

/** The part of the start page that shows how files would be read. */
@Path("/preview")
@Produces(MediaType.TEXT_HTML)
public class PreviewPages {
  private static final int EARLIER_TRIED = 5;

  @Inject Snapshots snapshots;
  @Inject Importer importer;
  @Inject Uploads uploads;

  @CheckedTemplate(basePath = "home")
  static class Templates {
    /**
     * {@code earlier} are the snapshots whose mappings fit these files, and {@code like} is the id
     * of the one in use.
     */
    static native TemplateInstance preview(Preview preview, List<Snapshot> earlier, String like);
  }

  @POST
  @RolesAllowed(Role.ADMINISTER)
  @Consumes(MediaType.MULTIPART_FORM_DATA)
  public TemplateInstance preview(
      @RestForm("file") List<FileUpload> parts,
      @RestForm("answer") List<String> answers,
      @RestForm @Nullable String like,
      @RestForm @Nullable String kept) {
    try (Importer.Slot slot = importer.admit();
        ImportTempFiles spool = uploads.spool(parts, kept)) {
      var files = new ImportFiles(spool);
      Map<Snapshot, JsonNode> earlier = new LinkedHashMap<>();
      Stream<Snapshot> tried =
          StringUtils.isEmpty(like)
              ? snapshots.all().stream()
                  .filter(
                      snapshot ->
                          answers.isEmpty()
                              && StringUtils.isEmpty(kept)
                              && snapshot.documents().size() > 1
                              && !snapshot.tables().isEmpty())
                  .limit(EARLIER_TRIED)
              : Stream.of(snapshots.get(like));
      tried.forEach(
          snapshot ->
              importer
                  .mappingLike(snapshot, files)
                  .filter(mapping -> !earlier.containsValue(mapping))
                  .ifPresent(mapping -> earlier.put(snapshot, mapping)));
      ImportFiles mapped =
          StringUtils.isEmpty(like)
              ? files
              : earlier.values().stream().findFirst().map(files::withMapping).orElse(files);
      return Templates.preview(
          mapped.preview(answers.stream().map(Answer::parse).toList()),
          List.copyOf(earlier.keySet()),
          requireNonNullElse(like, ""));
    }
  }
}
