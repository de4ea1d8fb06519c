package dev.stemma.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.stemma.ingest.ImportFiles;
import dev.stemma.ingest.ImportTempFiles;
import dev.stemma.model.InputError;
import dev.stemma.model.InputRefusedException;
import dev.stemma.util.ClasspathResources;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Files for a test to import. A name with a slash is a file in a folder, as in the API. */
public final class Uploaded {
  private Uploaded() {}

  /** Named 1.json, 2.json and so on. */
  public static Map<String, byte[]> texts(String... contents) {
    Map<String, byte[]> files = new LinkedHashMap<>();
    Stream.of(contents)
        .forEach(content -> files.put((files.size() + 1) + ".json", content.getBytes(UTF_8)));
    return files;
  }

  public static String example(String path) {
    return ClasspathResources.text("examples/" + path);
  }

  /** All files of an example, as if its folder had been chosen. */
  public static Map<String, byte[]> folder(String example) {
    Map<String, byte[]> files = new TreeMap<>();
    for (String path : ClasspathResources.list("examples/" + example)) {
      try (InputStream content = ClasspathResources.open(path)) {
        files.put(path.substring("examples/".length()), content.readAllBytes());
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return files;
  }

  /** The one reason why these files are refused. */
  public static InputError error(Map<String, byte[]> files) {
    List<InputError> errors = errors(files);
    assertThat(errors).hasSize(1);
    return errors.get(0);
  }

  public static byte[] zip(Map<String, byte[]> files) throws IOException {
    var bytes = new ByteArrayOutputStream();
    try (var zip = new ZipOutputStream(bytes)) {
      for (var file : files.entrySet()) {
        zip.putNextEntry(new ZipEntry(file.getKey()));
        zip.write(file.getValue());
      }
    }
    return bytes.toByteArray();
  }

  public static ImportTempFiles spool(Map<String, byte[]> files) {
    return ImportTempFiles.filledBy(
        spool -> {
          for (var file : files.entrySet()) {
            var content = new ByteArrayInputStream(file.getValue());
            if (file.getKey().contains("/")) {
              spool.addFromFolder(file.getKey(), content);
            } else {
              spool.addFile(file.getKey(), content);
            }
          }
        });
  }

  /** Why these files are refused; empty if they are not. No database is involved. */
  public static List<InputError> errors(Map<String, byte[]> files) {
    try (ImportTempFiles spool = spool(files)) {
      new ImportFiles(spool).refuseEarly();
      return List.of();
    } catch (InputRefusedException refusal) {
      return refusal.errors();
    }
  }

  /** The name of each folder in {@code examples} that is a snapshot. */
  public static List<String> examples() {
    return ClasspathResources.list("examples").stream()
        .map(path -> path.split("/", -1))
        .filter(path -> path.length > 2 && !path[1].equals("sql"))
        .map(path -> path[1])
        .distinct()
        .toList();
  }
}
