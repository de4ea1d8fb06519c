package dev.stemma.util;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The files that travel with Stemma, whether it runs from a jar or from a build folder. */
public final class ClasspathResources {
  private static final String ANCHOR = "cypher/schema/001-snapshots.cypher";

  private ClasspathResources() {}

  public static InputStream open(String path) throws IOException {
    InputStream in = ClasspathResources.class.getClassLoader().getResourceAsStream(path);
    if (in == null) {
      throw new NoSuchFileException(path);
    }
    return in;
  }

  public static String text(String path) {
    try (InputStream in = open(path)) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The paths of all files below a folder, in order. */
  public static List<String> list(String folder) {
    // Class loaders find files, not folders, so the root is found by way of a file.
    URL anchor =
        requireNonNull(ClasspathResources.class.getClassLoader().getResource(ANCHOR), ANCHOR);
    try {
      if (anchor.openConnection() instanceof JarURLConnection connection) {
        try (FileSystem jar =
            FileSystems.newFileSystem(Path.of(connection.getJarFileURL().toURI()))) {
          return list(jar.getPath("/"), folder);
        }
      }
      return list(Path.of(anchor.toURI().resolve("../..")), folder);
    } catch (IOException | URISyntaxException e) {
      throw new IllegalStateException("Cannot list the bundled " + folder, e);
    }
  }

  private static List<String> list(Path root, String folder) throws IOException {
    try (Stream<Path> files = Files.walk(root.resolve(folder))) {
      return files
          .filter(Files::isRegularFile)
          .map(file -> root.relativize(file).toString().replace(File.separatorChar, '/'))
          .sorted()
          .toList();
    }
  }
}
