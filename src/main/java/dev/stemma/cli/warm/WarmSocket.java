package dev.stemma.cli.warm;

import static java.util.Objects.requireNonNull;

import dev.stemma.Stemma;
import dev.stemma.util.Folders;
import dev.stemma.util.PrivateFiles;
import java.io.DataOutputStream;
import java.io.File;
import java.io.IOException;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.Channels;
import java.nio.channels.SocketChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * Where a warm process takes commands, and the words that pass there. It is a socket file in a
 * folder that only its owner can enter, so there is no port and no password.
 *
 * <p>A request is the client's build, its working folder, two flags for its terminal and its
 * arguments. The answer is a series of {@link Part}s.
 *
 * @param build all that could make another process give another result
 */
public record WarmSocket(Path file, String build) {
  /** In place of a build: the request to stop. */
  static final String STOP = "stop";

  enum Part {
    /** A length, and so many bytes. */
    OUT,
    ERR,
    /** The exit status. */
    EXIT,
    OTHER_BUILD
  }

  /** Java's options count here, since they give an audit its heap. */
  public static WarmSocket ofDaemon(Map<String, String> environment) {
    return new WarmSocket(
        folder(environment).resolve("audit.sock"),
        buildOf(environment) + " " + environment.getOrDefault("JAVA_OPTS", ""));
  }

  /**
   * Of the server on a data folder, if one runs. It is not in that folder, whose path may be too
   * long for a socket's, and which people copy.
   */
  public static Optional<WarmSocket> ofServer(Map<String, String> environment, Path dataFolder) {
    return Stemma.serverOn(environment, dataFolder)
        .map(
            server ->
                new WarmSocket(
                    folder(environment).resolve(server.substring(0, 16) + ".sock"),
                    buildOf(environment)));
  }

  private static Path folder(Map<String, String> environment) {
    String cache = environment.getOrDefault("XDG_CACHE_HOME", "");
    return (cache.isEmpty() ? Folders.home(environment).resolve(".cache") : Path.of(cache))
        .resolve("stemma");
  }

  private static String buildOf(Map<String, String> environment) {
    File jar = new File(System.getProperty("java.class.path"));
    Map<String, String> limits = new TreeMap<>(environment);
    limits.keySet().removeIf(name -> !name.startsWith("STEMMA_MAX_"));
    return String.join(
        " ",
        jar.getAbsolutePath(),
        String.valueOf(jar.lastModified()),
        System.getProperty("java.home"),
        limits.toString());
  }

  /** Makes its folder, and removes the sockets there that killed processes have left. */
  void makeRoom() throws IOException {
    Path folder = requireNonNull(file.toAbsolutePath().getParent());
    PrivateFiles.createFolder(folder);
    Files.deleteIfExists(file);
    try (DirectoryStream<Path> others = Files.newDirectoryStream(folder, "*.sock")) {
      for (Path other : others) {
        Optional<SocketChannel> listener = new WarmSocket(other, build).connect();
        if (listener.isPresent()) {
          listener.get().close();
        } else {
          Files.deleteIfExists(other);
        }
      }
    }
  }

  /** Empty if no one listens. */
  Optional<SocketChannel> connect() {
    try {
      return Optional.of(SocketChannel.open(UnixDomainSocketAddress.of(file)));
    } catch (IOException e) {
      return Optional.empty();
    }
  }

  /** Asks a daemon to stop, and waits until it has. False if there was none. */
  public boolean stop() throws IOException {
    Optional<SocketChannel> connection = connect();
    if (connection.isEmpty()) {
      return false;
    }
    try (SocketChannel channel = connection.get()) {
      new DataOutputStream(Channels.newOutputStream(channel)).writeUTF(STOP);
      Channels.newInputStream(channel).readAllBytes();
      return true;
    }
  }
}
