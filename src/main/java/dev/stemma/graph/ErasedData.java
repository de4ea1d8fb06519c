package dev.stemma.graph;

import dev.stemma.util.PrivateFiles;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.function.Uncheck;

/**
 * Takes what was erased off the disk. Neo4j only marks a deleted record's place as free, so the one
 * sure way is to copy all else into a new database, and delete the old one's files.
 */
public record ErasedData(Path dataFolder) {
  /** Copies all that is stored. {@code scratch} is a file for it to use. */
  public interface Copy {
    void run(Graph from, Graph to, Path scratch) throws IOException;
  }

  /** That the database's files are about to hold something that is erased from the graph. */
  public void note() {
    Uncheck.run(() -> PrivateFiles.replace(marker(), ""));
  }

  private Path marker() {
    return dataFolder.resolve("erased");
  }

  /** False if some is left, since another process is using the folder. */
  public boolean remove(Copy copy) throws IOException {
    if (!Files.exists(marker())) {
      return true;
    }
    var folder = new DataFolder(dataFolder);
    try (FileChannel lock = folder.tryLock().orElse(null)) {
      if (lock == null) {
        return false;
      }
      Path home = folder.prepare();
      try (Database from = Database.embeddedAt(home);
          Database to = Database.embeddedAt(folder.prepareNext())) {
        copy.run(from.graph(), to.graph(), home.resolve("copy.jsonl.gz"));
      }
      folder.switchToNext();
      Files.delete(marker());
      return true;
    }
  }
}
