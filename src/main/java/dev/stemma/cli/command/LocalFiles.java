package dev.stemma.cli.command;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import dev.stemma.format.Format;
import dev.stemma.format.all.Formats;
import dev.stemma.ingest.ImportTempFiles;
import dev.stemma.util.Problem;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystemException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.apache.commons.io.function.IOBiConsumer;
import org.apache.commons.lang3.Strings;

/** The files and folders named on a command line, and the names that they get in a snapshot. */
public final class LocalFiles {
  private final Path workingFolder;
  private final List<Path> paths;
  private final Map<String, Long> namesakes;
  private final Map<String, String> pathsByName = new HashMap<>();

  public LocalFiles(Path workingFolder, List<Path> paths) {
    this.workingFolder = workingFolder;
    this.paths = paths;
    namesakes = paths.stream().distinct().collect(groupingBy(this::lastName, counting()));
  }

  /** Filled as the files are copied. */
  public Map<String, String> pathsByName() {
    return pathsByName;
  }

  public void copyTo(ImportTempFiles spool) throws IOException {
    for (Path path : paths) {
      try {
        if (Files.isDirectory(workingFolder.resolve(path))) {
          copyFolder(path, spool);
        } else {
          copy(path, nameOf(path), spool::addFile);
          copyCompanions(path, spool);
        }
      } catch (NoSuchFileException e) {
        throw Problem.badRequest("There is no file or folder " + typed(e) + ". Check the path.");
      } catch (FileSystemException e) {
        throw Problem.badRequest(typed(e) + " cannot be read. Check its permissions.");
      }
    }
  }

  private String typed(FileSystemException failure) {
    return Strings.CS.removeStart(
        String.valueOf(failure.getFile()),
        workingFolder.isAbsolute() ? workingFolder + File.separator : "");
  }

  private void copyCompanions(Path file, ImportTempFiles spool) throws IOException {
    for (Format format : Formats.all()) {
      for (String suffix : format.companionSuffixes()) {
        Path companion = file.resolveSibling(lastName(file) + suffix);
        if (Files.isRegularFile(workingFolder.resolve(companion))) {
          copy(companion, nameOf(file) + suffix, spool::addFromFolder);
        }
      }
    }
  }

  private void copyFolder(Path folder, ImportTempFiles spool) throws IOException {
    spool.suggestTitle(lastName(folder));
    String prefix = paths.size() == 1 ? "" : nameOf(folder) + "/";
    Path root = workingFolder.resolve(folder);
    Files.walkFileTree(
        root,
        Set.of(FileVisitOption.FOLLOW_LINKS),
        Integer.MAX_VALUE,
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult preVisitDirectory(Path inner, BasicFileAttributes attributes) {
            return !inner.equals(root) && ImportTempFiles.isHiddenPath(lastName(inner))
                ? FileVisitResult.SKIP_SUBTREE
                : FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFileFailed(Path file, IOException failure)
              throws IOException {
            // A link back into the folder leads to nothing new.
            return failure instanceof FileSystemLoopException
                ? FileVisitResult.CONTINUE
                : super.visitFileFailed(file, failure);
          }

          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes)
              throws IOException {
            if (attributes.isRegularFile() && !ImportTempFiles.isHiddenPath(lastName(file))) {
              Path within = root.relativize(file);
              copy(folder.resolve(within), prefix + slashed(within), spool::addFromFolder);
            }
            return FileVisitResult.CONTINUE;
          }
        });
  }

  private void copy(Path file, String name, IOBiConsumer<String, InputStream> adding)
      throws IOException {
    pathsByName.put(name, file.toString());
    try (InputStream content = Files.newInputStream(workingFolder.resolve(file))) {
      adding.accept(name, content);
    }
  }

  /** Its own name, so that the snapshot does not depend on where it lies, unless that is taken. */
  private String nameOf(Path path) {
    return namesakes.getOrDefault(lastName(path), 0L) == 1
        ? lastName(path)
        : slashed(path.normalize());
  }

  private String lastName(Path path) {
    return Objects.toString(
        workingFolder.resolve(path).toAbsolutePath().normalize().getFileName(), "");
  }

  private static String slashed(Path path) {
    return path.toString().replace(File.separatorChar, '/');
  }
}
