package dev.stemma.cli.warm;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.stemma.cli.command.BaseCommand;
import dev.stemma.cli.command.ExitStatus;
import dev.stemma.cli.command.WarmProcess;
import dev.stemma.cli.terminal.Terminal;
import dev.stemma.util.Tasks;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.ParseResult;

/** Hands a command to the warm process that it prefers, and prints what that answers. */
public final class WarmClient {
  private static final long START_PATIENCE_MILLIS = 60_000;
  private static final long POLL_MILLIS = 20;

  private final ParseResult parsed;
  private final Map<String, String> environment;
  private final Terminal terminal;
  private boolean hasPrinted;

  public WarmClient(ParseResult parsed, Map<String, String> environment, Terminal terminal) {
    this.parsed = parsed;
    this.environment = environment;
    this.terminal = terminal;
  }

  /** The exit status. Empty if this process is to run the command itself. */
  public OptionalInt run(BaseCommand command) {
    // Only the launcher names itself, and only it can start a daemon.
    String launcher = System.getProperty("stemma.launcher");
    if (launcher == null || filesIn(parsed).anyMatch(WarmClient::mayDifferByProcess)) {
      return OptionalInt.empty();
    }
    WarmProcess warm = command.prefers(environment);
    try {
      return switch (warm) {
        case NONE -> OptionalInt.empty();
        case DAEMON -> askDaemon(launcher);
        case SERVER -> {
          Optional<WarmSocket> server =
              WarmSocket.ofServer(environment, command.dataFolder(environment));
          yield server.isPresent() ? ask(server.get()) : OptionalInt.empty();
        }
      };
    } catch (IOException e) {
      // An audit changes nothing, and so can be run again. What a server got may have been done.
      if (warm == WarmProcess.DAEMON && !hasPrinted) {
        return OptionalInt.empty();
      }
      terminal.error(
          "The process that ran this command has ended, and the results are not whole. Run it"
              + " again.");
      return OptionalInt.of(ExitStatus.FAILED);
    }
  }

  private OptionalInt askDaemon(String launcher) throws IOException {
    WarmSocket daemon = WarmSocket.ofDaemon(environment);
    OptionalInt status = ask(daemon);
    if (status.isPresent()) {
      return status;
    }
    daemon.stop();
    start(launcher, daemon);
    return ask(daemon);
  }

  /** Such as /dev/stdin, or a link that may lead there. */
  private static boolean mayDifferByProcess(Path file) {
    Path whole = file.toAbsolutePath().normalize();
    return whole.startsWith("/dev")
        || whole.startsWith("/proc")
        || (Files.isSymbolicLink(file) && !Files.isDirectory(file));
  }

  private static Stream<Path> filesIn(ParseResult parsed) {
    return Stream.concat(
        parsed.matchedArgs().stream()
            .map(ArgSpec::<Object>getValue)
            .flatMap(
                value -> value instanceof Collection<?> values ? values.stream() : Stream.of(value))
            .filter(Path.class::isInstance)
            .map(Path.class::cast),
        parsed.subcommands().stream().flatMap(WarmClient::filesIn));
  }

  private static void start(String launcher, WarmSocket socket) throws IOException {
    // Deaf to this terminal's keys and to its closing, since other terminals use it too. From the
    // root, so that it keeps no folder of the user's from being unmounted.
    Process daemon =
        new ProcessBuilder("sh", "-c", "trap '' INT HUP TSTP; exec sh \"$0\" daemon", launcher)
            .directory(Path.of(launcher).getRoot().toFile())
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    for (long waited = 0;
        waited < START_PATIENCE_MILLIS && daemon.isAlive();
        waited += POLL_MILLIS) {
      Optional<SocketChannel> probe = socket.connect();
      if (probe.isPresent()) {
        probe.get().close();
        return;
      }
      Tasks.pause(Duration.ofMillis(POLL_MILLIS));
    }
  }

  private OptionalInt ask(WarmSocket socket) throws IOException {
    Optional<SocketChannel> connection = socket.connect();
    if (connection.isEmpty()) {
      return OptionalInt.empty();
    }
    try (SocketChannel channel = connection.get()) {
      var request =
          new DataOutputStream(new BufferedOutputStream(Channels.newOutputStream(channel)));
      request.writeUTF(socket.build());
      request.writeUTF(Path.of("").toAbsolutePath().toString());
      request.writeBoolean(terminal.colour());
      request.writeBoolean(terminal.interactive());
      request.writeInt(parsed.originalArgs().size());
      for (String argument : parsed.originalArgs()) {
        byte[] bytes = argument.getBytes(UTF_8);
        request.writeInt(bytes.length);
        request.write(bytes);
      }
      request.flush();
      return relay(new DataInputStream(new BufferedInputStream(Channels.newInputStream(channel))));
    }
  }

  private OptionalInt relay(DataInputStream answer) throws IOException {
    while (true) {
      switch (WarmSocket.Part.valueOf(answer.readUTF())) {
        case OUT -> {
          hasPrinted = true;
          terminal.bytes().write(answer.readNBytes(answer.readInt()));
        }
        case ERR -> {
          terminal.err().print(new String(answer.readNBytes(answer.readInt()), UTF_8));
          terminal.err().flush();
        }
        case EXIT -> {
          return OptionalInt.of(answer.readInt());
        }
        case OTHER_BUILD -> {
          return OptionalInt.empty();
        }
      }
    }
  }
}
