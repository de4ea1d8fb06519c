package dev.stemma.util;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.SecureRandom;
import java.util.HexFormat;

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

  /** The secret in a file, which gets a random one if it has none. Of two processes, one writes. */
  public static synchronized String secretIn(Path file) throws IOException {
    Path folder = requireNonNull(file.toAbsolutePath().getParent());
    if (!Files.isDirectory(folder)) {
      createFolder(folder);
    }
    try (FileChannel guard =
        FileChannel.open(
            folder.resolve("secrets.lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
      guard.lock();
      if (!Files.exists(file) || Files.readString(file).isBlank()) {
        replace(file, randomSecret() + "\n");
      }
      return Files.readString(file).strip();
    }
  }

  public static String randomSecret() {
    byte[] bytes = new byte[24];
    new SecureRandom().nextBytes(bytes);
    return HexFormat.of().formatHex(bytes);
  }
}
