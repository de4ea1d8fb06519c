package dev.stemma.cli.server;

import dev.stemma.Stemma;
import dev.stemma.cli.command.BaseCommand;
import dev.stemma.cli.command.CommandContext;
import dev.stemma.cli.command.ExitStatus;
import dev.stemma.cli.terminal.Terminal;
import dev.stemma.cli.warm.AuditHost;
import dev.stemma.cli.warm.AuditSocket;
import dev.stemma.model.InputLimit;
import dev.stemma.util.Problem;
import dev.stemma.web.Server;
import dev.stemma.web.access.Login;
import dev.stemma.web.access.Users;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Map;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "serve",
    description = "Serve the pages and the API on this machine, or with a login to others.")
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

  /** Runs before the server starts. */
  void prepare(Stemma stemma, Terminal terminal) {}

  @Override
  protected final int run(CommandContext context) {
    Login login = login(context);
    Stream.of(InputLimit.values()).forEach(InputLimit::value);
    Server.requireFree(host, port);
    Terminal terminal = context.terminal();
    Stemma stemma = context.stemmaForServer();
    // The console would show an audit to whoever else can reach the database.
    if (stemma.isEmbedded() && !login.isRequired()) {
      hostAudits(context, stemma);
    }
    prepare(stemma, terminal);
    return Server.run(
            stemma,
            new InetSocketAddress(host, port),
            login,
            context.tempFolder("uploads"),
            address -> {
              output.print(
                  terminal,
                  Map.of("address", address),
                  () -> terminal.say("Stemma is at " + address + " (Ctrl-C stops it)"));
              terminal.flush();
            })
        ? ExitStatus.OK
        : ExitStatus.FAILED;
  }

  private static void hostAudits(CommandContext context, Stemma stemma) {
    try {
      context.closeAtEnd(new AuditHost(AuditSocket.ofServer(context.dataFolder()), () -> stemma));
    } catch (IOException e) {
      // A socket's path has about a hundred characters at most. Audits then use the daemon.
    }
  }

  private Login login(CommandContext context) {
    if (host.isLoopbackAddress() && !withLogin) {
      return new Login(null);
    }
    Users users = context.users();
    if (users.all().isEmpty()) {
      throw Problem.badRequest(
          "A server that others can reach needs a login, and there is no user yet. Add one with"
              + " `stemma users NAME --role admin`, and the same --data.");
    }
    return new Login(users);
  }
}
