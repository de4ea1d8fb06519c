package dev.stemma.cli.warm;

import dev.stemma.util.Folders;
import java.io.DataOutputStream;
import java.io.File;
import java.io.IOException;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.Channels;
import java.nio.channels.SocketChannel;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * Where a process with a warm database takes audits, and the words that pass there. It is a socket
 * file in a folder that only its owner can enter, so there is no port and no password.
 *
 * <p>A request is the client's {@link #build()}, its working folder, two flags for its terminal and
 * its arguments. The answer is a series of {@link Part}s.
 */
public record AuditSocket(Path file) {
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

  public static AuditSocket ofDaemon(Map<String, String> environment) {
    String cache = environment.getOrDefault("XDG_CACHE_HOME", "");
    return new AuditSocket(
        (cache.isEmpty() ? Folders.home(environment).resolve(".cache") : Path.of(cache))
            .resolve("stemma/audit.sock"));
  }

  /** All that could make another process give another result. */
  static String build() {
    File jar = new File(System.getProperty("java.class.path"));
    Map<String, String> settings = new TreeMap<>(System.getenv());
    settings
        .keySet()
        .removeIf(name -> !name.startsWith("STEMMA_MAX_") && !name.equals("JAVA_OPTS"));
    return String.join(
        " ",
        jar.getAbsolutePath(),
        String.valueOf(jar.lastModified()),
        System.getProperty("java.home"),
        settings.toString());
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
