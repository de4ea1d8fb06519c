package dev.stemma.util;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.io.file.PathUtils;

/**
 * A private temporary folder. It holds a lock while it is in use, by which a later Stemma can tell
 * the leftovers of a killed process from the work of a living one.
 */
public final class TempDirectory implements Closeable {
  private static final String PREFIX = "stemma-";
  private static final String LOCK = ".lock";

  /**
   * Closing any channel to a file gives up this process's lock on it, so these must not be tried.
   */
  private static final Set<Path> OWN = ConcurrentHashMap.newKeySet();

  private final Path path;
  private final FileChannel lock;

  public TempDirectory(String purpose) throws IOException {
    path = Files.createTempDirectory(PREFIX + purpose + "-");
    OWN.add(path);
    lock =
        FileChannel.open(
            path.resolve(LOCK), StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
    lock.lock();
    // An empty lock file is one whose lock has yet to be taken.
    lock.write(ByteBuffer.allocate(1));
  }

  public Path path() {
    return path;
  }

  /** Removes the folders whose processes have died. */
  public static void sweep() {
    try (DirectoryStream<Path> folders =
        Files.newDirectoryStream(Path.of(System.getProperty("java.io.tmpdir")), PREFIX + "*")) {
      for (Path folder : folders) {
        if (!OWN.contains(folder)) {
          removeIfAbandoned(folder);
        }
      }
    } catch (IOException e) {
      // Whatever needs the temporary folder will say what is wrong with it.
    }
  }

  private static void removeIfAbandoned(Path folder) {
    try {
      if (Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS) && isAbandoned(folder)) {
        PathUtils.deleteDirectory(folder);
      }
    } catch (IOException | OverlappingFileLockException e) {
      // It is another user's, or no scratch folder, or someone else is removing it.
    }
  }

  private static boolean isAbandoned(Path folder) throws IOException {
    try (FileChannel channel =
        FileChannel.open(
            folder.resolve(LOCK), StandardOpenOption.WRITE, LinkOption.NOFOLLOW_LINKS)) {
      return channel.size() > 0 && channel.tryLock() != null;
    }
  }

  @Override
  public synchronized void close() throws IOException {
    if (lock.isOpen()) {
      // Emptied first, so that no sweeper takes it while it is being removed.
      try (lock) {
        lock.truncate(0);
      } finally {
        PathUtils.deleteDirectory(path);
        OWN.remove(path);
      }
    }
  }
}
