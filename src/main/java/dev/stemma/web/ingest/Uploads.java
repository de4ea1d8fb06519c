package dev.stemma.web.ingest;

import static java.util.Objects.requireNonNullElse;

import dev.stemma.ingest.ImportTempFiles;
import dev.stemma.ingest.Importer;
import dev.stemma.store.Snapshots;
import dev.stemma.util.Problem;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.jboss.resteasy.reactive.multipart.FileUpload;
import org.jspecify.annotations.Nullable;

/** Takes the files of a multipart request into a spool. */
@Singleton
public class Uploads {
  @Inject Snapshots snapshots;
  @Inject Importer importer;

  /** {@code kept} names a snapshot whose kept tables are added, so that a mapping alone will do. */
  public ImportTempFiles spool(List<FileUpload> parts, @Nullable String kept) {
    // A browser sends a part without a name for a file field that was left empty.
    List<FileUpload> files =
        parts.stream().filter(part -> part.size() > 0 || !nameOf(part).isEmpty()).toList();
    if (files.isEmpty() && StringUtils.isEmpty(kept)) {
      throw Problem.badRequest(
          "No file was sent. Choose one, or send it as a multipart part named `file`, with a file"
              + " name.");
    }
    return ImportTempFiles.filledBy(
        spool -> {
          for (FileUpload file : files) {
            add(file, spool);
          }
          if (kept != null && !kept.isEmpty()) {
            importer.addKept(snapshots.get(kept), spool);
          }
        });
  }

  /** A part whose file name is a path came from a folder; any other was chosen by name. */
  private static void add(FileUpload file, ImportTempFiles spool) throws IOException {
    String name = nameOf(file).isEmpty() ? "upload" : nameOf(file);
    try (InputStream content = Files.newInputStream(file.uploadedFile())) {
      if (name.contains("/")) {
        spool.suggestTitle(name.substring(0, name.indexOf('/')));
        if (!ImportTempFiles.isHiddenPath(name.substring(name.indexOf('/')))) {
          spool.addFromFolder(name, content);
        }
      } else {
        spool.addFile(name, content);
      }
    }
  }

  private static String nameOf(FileUpload part) {
    return requireNonNullElse(part.fileName(), "");
  }
}
