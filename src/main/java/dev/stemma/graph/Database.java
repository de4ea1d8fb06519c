package dev.stemma.graph;

import dev.stemma.util.Problem;
import dev.stemma.util.Sha256;
import dev.stemma.util.Tasks;
import dev.stemma.util.TempDirectory;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** A graph, together with whatever had to be started to have it. */
public final class Database implements AutoCloseable {
  private static final Duration LOCK_POLL = Duration.ofMillis(200);

  private final Graph graph;
  private final boolean exclusive;
  private final ServerAddress address;
  private final Deque<Closeable> held;
  private @Nullable DataFolder folder;

  /** Whether this process is to keep a data folder for others, or only to use it. */
  public enum Use {
    SERVER,
    COMMAND
  }

  private interface Opening {
    Database open(Deque<Closeable> held) throws IOException;
  }

  private Database(ServerAddress address, boolean exclusive, Deque<Closeable> held) {
    this.graph = Graph.connect(address);
    this.exclusive = exclusive;
    this.address = address;
    this.held = held;
    held.push(graph::close);
  }

  public static Database at(ServerAddress server) {
    return new Database(server, false, new ArrayDeque<>());
  }

  /** An empty embedded database, of which nothing is left once it is closed. */
  public static Database temporary() {
    return opening(
        held -> {
          var home = new TempDirectory("graph");
          held.push(home);
          return embedded(home.path(), held);
        });
  }

  /**
   * The embedded database of a data folder. If a server holds the folder, a command shares its
   * database; if another command does, this one waits its turn and keeps calling {@code onWait},
   * which may throw.
   */
  public static Database in(Path dataFolder, Use use, Runnable onWait) {
    return opening(
        held -> {
          var folder = new DataFolder(dataFolder);
          while (true) {
            Optional<FileChannel> lock = folder.tryLock();
            if (lock.isPresent()) {
              held.push(lock.get());
              Database database = embedded(folder.prepare(), held);
              database.folder = folder;
              return database;
            }
            Optional<ServerAddress> server = folder.advertised();
            if (server.isPresent() && use == Use.SERVER) {
              throw Problem.badRequest(
                  "Another Stemma server is using "
                      + folder
                      + ". Stop it, or choose another folder with --data.");
            }
            if (server.isPresent()) {
              return at(server.get());
            }
            onWait.run();
            Tasks.pause(LOCK_POLL);
          }
        });
  }

  /**
   * A hash of the very file in which a server tells how to reach its database. It is new at each
   * start, and another in a copy of the folder, which that server knows nothing of.
   */
  public static Optional<String> serverOn(Path dataFolder) {
    try {
      Path file = dataFolder.resolve(DataFolder.SERVER_FILE).toRealPath();
      return Optional.of(
          Sha256.ofParts(
              List.of(
                  file.toString(),
                  String.valueOf(Files.readAttributes(file, BasicFileAttributes.class).fileKey()),
                  Files.readString(file))));
    } catch (IOException none) {
      return Optional.empty();
    }
  }

  private static Database embedded(Path home, Deque<Closeable> held) throws IOException {
    var neo4j = new EmbeddedNeo4j(home);
    held.push(neo4j::close);
    return new Database(neo4j.address(), true, held);
  }

  /** For a caller that knows that no other process uses this home. */
  static Database embeddedAt(Path home) {
    return opening(held -> embedded(home, held));
  }

  private static Database opening(Opening opening) {
    Deque<Closeable> held = new ArrayDeque<>();
    try {
      return opening.open(held);
    } catch (IOException e) {
      release(held);
      throw Problem.unavailable(
          "The database's folder cannot be used ("
              + e
              + "). Check its permissions and the free space, or choose another with --data.");
    } catch (RuntimeException e) {
      release(held);
      throw e;
    }
  }

  public Graph graph() {
    return graph;
  }

  /** Whether this process started the database, so that no other can have been using it. */
  public boolean isExclusive() {
    return exclusive;
  }

  /** Lets commands on the same data folder work through this process until it closes. */
  public synchronized void share() {
    DataFolder shared = folder;
    if (shared != null) {
      held.push(shared::withdraw);
      Uncheck.run(() -> shared.advertise(address));
    }
  }

  @Override
  public synchronized void close() {
    release(held);
  }

  private static void release(Deque<Closeable> held) {
    Closeable[] lastFirst = held.toArray(Closeable[]::new);
    held.clear();
    Uncheck.run(() -> IOUtils.close(lastFirst));
  }
}
