package dev.stemma.cli.server;

import static java.util.Objects.requireNonNull;

import dev.stemma.Stemma;
import dev.stemma.cli.command.BaseCommand;
import dev.stemma.cli.command.CommandRunner;
import dev.stemma.cli.command.ExitStatus;
import dev.stemma.cli.warm.WarmHost;
import dev.stemma.cli.warm.WarmSocket;
import dev.stemma.model.InputLimit;
import dev.stemma.util.PrivateFiles;
import dev.stemma.util.Problem;
import dev.stemma.web.Server;
import dev.stemma.web.access.Login;
import dev.stemma.web.access.Users;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;

@Command(
    name = "serve",
    description =
        "Serve the pages and the API: on this machine with a token, or to others with a login.")
public class ServeCommand extends BaseCommand {
  @Option(
      names = "--port",
      paramLabel = "N",
      description = "The port; 0 for any free one. Default: 8080.")
  private int port = 8080;

  @Option(
      names = "--host",
      paramLabel = "ADDRESS",
      description =
          "The address to listen on. Any but loopback requires a login. Default: 127.0.0.1.")
  private InetAddress host = InetAddress.getLoopbackAddress();

  @Option(names = "--login", description = "Require a login on loopback too, as behind a proxy.")
  private boolean withLogin;

  @ParentCommand private @Nullable CommandRunner commands;

  /** {@code link} is the address with the token, if there is one. */
  record Serving(URI address, @Nullable String token, String link) {}

  /** Runs before the server starts. */
  void prepare(Stemma stemma) {}

  @Override
  protected final void run() {
    Stream.of(InputLimit.values()).forEach(InputLimit::value);
    Server.requireFree(host, port);
    Login login = login();
    context.finishErasing();
    Stemma stemma = context.stemmaForServer();

    takeCommands(stemma);
    prepare(stemma);
    boolean ran =
        Server.run(
            stemma,
            new InetSocketAddress(host, port),
            login,
            context.tempFolder("uploads"),
            address -> {
              result(
                  new Serving(address, login.token(), login.linkTo(address)),
                  "Stemma is at " + login.linkTo(address) + " (Ctrl-C stops it)");
              terminal.flush();
            });
    exitWith(ran ? ExitStatus.OK : ExitStatus.FAILED);
  }

  /** So that a command on the same data is answered from this process's memory. */
  private void takeCommands(Stemma stemma) {
    Optional<WarmSocket> socket = WarmSocket.ofServer(context.environment(), context.dataFolder());
    try {
      if (socket.isPresent()) {
        context.closeAtEnd(new WarmHost(socket.get(), requireNonNull(commands), stemma));
      }
    } catch (IOException | UnsupportedOperationException e) {
      // As without a home folder. Commands then read from the shared database by themselves.
    }
  }

  private Login login() {
    if (host.isLoopbackAddress() && !withLogin) {
      return Login.byToken(token());
    }
    Users users = context.users();
    if (users.all().isEmpty()) {
      throw Problem.badRequest(
          "A server that others can reach needs a login, and there is no user yet. Add one with"
              + " `stemma users NAME --role admin`, and the same --data.");
    }
    return Login.byPassword(users);
  }

  /** It is kept, so that a bookmark or a script still works after a restart. */
  private String token() {
    String given = context.environment().getOrDefault("STEMMA_TOKEN", "").strip();
    return given.isEmpty()
        ? Uncheck.get(() -> PrivateFiles.secretIn(context.dataFolder().resolve("token")))
        : given;
  }
}
