package dev.stemma.util;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;

/** Files and folders that only their owner can read. */
public final class PrivateFiles {
  private PrivateFiles() {}

  /**
   * By way of a temporary file, which is private from the start and which no one sees half written.
   */
  public static void replace(Path file, String content) throws IOException {
    Path folder = requireNonNull(file.toAbsolutePath().getParent());
    if (!Files.isDirectory(folder)) {
      createFolder(folder);
    }
    Path draft = Files.writeString(Files.createTempFile(folder, "draft", ".tmp"), content);
    Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
  }

  public static void createFolder(Path folder) throws IOException {
    Files.createDirectories(folder);
    if (folder.getFileSystem().supportedFileAttributeViews().contains("posix")) {
      Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwx------"));
    }
  }
}
