package dev.stemma.graph;

import com.fasterxml.jackson.databind.JsonNode;
import dev.stemma.util.Json;
import dev.stemma.util.PrivateFiles;
import dev.stemma.util.Problem;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.apache.commons.io.FileUtils;

/**
 * The folder of an embedded database, which one process holds at a time. A server that holds it
 * leaves word of how to reach its database, and commands work through that.
 */
final class DataFolder {

  static final String SERVER_FILE = "server.json";

  private final Path root;
  private final Path versionFile;
  private final Path serverFile;
  private final Path home;
  private final Path nextHome;
  private final Path lastHome;

  /** Opens or makes the folder, but writes nothing to one that is a newer Stemma's. */
  DataFolder(Path root) throws IOException {
    this.root = root.toAbsolutePath().normalize();
    versionFile = this.root.resolve("format-version");
    serverFile = this.root.resolve(SERVER_FILE);
    home = this.root.resolve("neo4j");
    nextHome = this.root.resolve("neo4j.next");
    lastHome = this.root.resolve("neo4j.last");

    if (Files.exists(root) && !Files.isDirectory(root)) {
      throw Problem.badRequest(root + " is a file. Give --data a folder.");
    }
    // The graph has the version too, but starting Neo4j to ask would already change its files.
    if (Files.exists(versionFile)) {
      Schema.refuseIfNewer(storedVersion());
    }
    if (!Files.isDirectory(root)) {
      PrivateFiles.createFolder(this.root);
    }
  }

  private int storedVersion() throws IOException {
    try {
      return Integer.parseInt(Files.readString(versionFile).strip());
    } catch (NumberFormatException e) {
      throw Problem.badRequest(
          versionFile
              + " should hold a number. Restore it, or check that this is a Stemma data folder.");
    }
  }

  /** The lock on this folder, unless it is taken. Closing the channel gives it up. */
  Optional<FileChannel> tryLock() throws IOException {
    FileChannel channel =
        FileChannel.open(
            root.resolve("stemma.lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    if (channel.tryLock() == null) {
      channel.close();
      return Optional.empty();
    }
    return Optional.of(channel);
  }

  /** Readies the folder for the process that holds its lock, and gives Neo4j's home in it. */
  Path prepare() throws IOException {
    withdraw();
    PrivateFiles.replace(versionFile, Schema.VERSION + "\n");
    settleHomes();
    PrivateFiles.createFolder(home);
    return home;
  }

  /** An empty home for the database that is to take the place of this one. */
  Path prepareNext() throws IOException {
    PrivateFiles.createFolder(nextHome);
    return nextHome;
  }

  /** The first move decides it. Should the process die after that, the next one finishes. */
  void switchToNext() throws IOException {
    Files.move(home, lastHome, StandardCopyOption.ATOMIC_MOVE);
    settleHomes();
  }

  private void settleHomes() throws IOException {
    if (Files.exists(lastHome) && !Files.exists(home)) {
      Files.move(nextHome, home, StandardCopyOption.ATOMIC_MOVE);
    }
    FileUtils.deleteDirectory(nextHome.toFile());
    FileUtils.deleteDirectory(lastHome.toFile());
  }

  void advertise(ServerAddress address) throws IOException {
    PrivateFiles.replace(
        serverFile,
        Json.write(
                new TreeMap<>(
                    Map.of(
                        "uri",
                        address.uri(),
                        "user",
                        address.user(),
                        "password",
                        address.password())))
            + "\n");
  }

  void withdraw() throws IOException {
    Files.deleteIfExists(serverFile);
  }

  Optional<ServerAddress> advertised() throws IOException {
    try {
      JsonNode server = Json.read(Files.readString(serverFile));
      return Optional.of(
          new ServerAddress(
              server.path("uri").asText(),
              server.path("user").asText(),
              server.path("password").asText(),
              Optional.empty()));
    } catch (NoSuchFileException e) {
      return Optional.empty();
    }
  }

  @Override
  public String toString() {
    return root.toString();
  }
}
