package dev.stemma.benchmark;

import dev.stemma.util.Enums;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.file.PathUtils;

/** Files from {@code scripts/generate.py}, in a folder that is removed afterwards. */
final class Workloads implements Closeable {
  private final int records;
  private final Path folder;

  Workloads(int records) throws IOException {
    this.records = records;
    folder = Files.createTempDirectory("stemma-workloads-");
  }

  Path file(String shape, String... options) throws IOException {
    Path file = folder.resolve(shape + String.join("", options) + ".json");
    if (!Files.exists(file)) {
      List<String> command =
          new ArrayList<>(
              List.of(
                  "python3",
                  "scripts/generate.py",
                  shape,
                  "--records",
                  "" + records,
                  "--seed",
                  "1",
                  "-o",
                  file.toString()));
      command.addAll(List.of(options));
      if (new ProcessBuilder(command).inheritIO().start().onExit().join().exitValue() != 0) {
        throw new IOException("Could not generate " + shape);
      }
    }
    return file;
  }

  Path of(FormatWorkload format, int size) throws IOException {
    Path file = folder.resolve(Enums.word(format) + "-" + size);
    return Files.exists(file) ? file : Files.write(file, format.generate(size));
  }

  @Override
  public void close() throws IOException {
    PathUtils.deleteDirectory(folder);
  }

  int records() {
    return records;
  }
}
