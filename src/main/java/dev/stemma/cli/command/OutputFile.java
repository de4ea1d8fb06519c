package dev.stemma.cli.command;

import dev.stemma.util.Problem;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.apache.commons.io.function.IOConsumer;

/** Writes a file whole or not at all, so that a failure does not cost the user the old one. */
public final class OutputFile {
  private OutputFile() {}

  public static void write(Path file, IOConsumer<OutputStream> content) throws IOException {
    Path folder = file.toAbsolutePath().getParent();
    if (Files.isDirectory(file)) {
      throw Problem.badRequest(file + " is a folder. Name a file in it.");
    }
    if (folder == null || !Files.isDirectory(folder)) {
      throw Problem.badRequest(
          "Cannot write to " + file + ". Name a file in a folder that exists.");
    }
    // A device, a pipe or a link must be written through, not replaced.
    boolean replaceable =
        Files.notExists(file, LinkOption.NOFOLLOW_LINKS)
            || Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS);
    Path draft = replaceable ? Files.createTempFile(folder, ".stemma-", ".part") : file;
    try {
      try (OutputStream out = Files.newOutputStream(draft)) {
        content.accept(out);
      }
      if (replaceable) {
        Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
      }
    } finally {
      if (replaceable) {
        Files.deleteIfExists(draft);
      }
    }
  }
}
