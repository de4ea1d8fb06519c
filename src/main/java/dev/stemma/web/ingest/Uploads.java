package dev.stemma.web.ingest;

import static java.util.Objects.requireNonNullElse;

import dev.stemma.ingest.ImportTempFiles;
import dev.stemma.util.Problem;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.List;
import org.jboss.resteasy.reactive.multipart.FileUpload;

/** Takes the files of a multipart request into a spool. */
public final class Uploads {
  private Uploads() {}

  /** A part whose file name is a path came from a folder; any other was chosen by name. */
  public static ImportTempFiles spool(List<FileUpload> parts) {
    // A browser sends a part without a name for a file field that was left empty.
    List<FileUpload> files =
        parts.stream().filter(part -> part.size() > 0 || !nameOf(part).isEmpty()).toList();
    if (files.isEmpty()) {
      throw Problem.badRequest(
          "No file was sent. Choose one, or send it as a multipart part named `file`, with a file"
              + " name.");
    }
    return ImportTempFiles.filledBy(
        spool -> {
          for (FileUpload file : files) {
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
        });
  }

  private static String nameOf(FileUpload part) {
    return requireNonNullElse(part.fileName(), "");
  }
}
