package dev.stemma.cli;

import dev.stemma.Stemma;
import dev.stemma.web.Server;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "serve", description = "Serve the pages and the API on this machine.")
class ServeCommand extends BaseCommand {
  @Option(
      names = "--port",
      paramLabel = "N",
      description = "The port; 0 for any free one. Default: 8080.")
  private int port = 8080;

  /** Runs before the server takes requests. */
  void prepare(Stemma stemma, Terminal terminal) {}

  @Override
  final int run(Invocation invocation) {
    Server.requireFree(port);
    Terminal terminal = invocation.terminal();
    Stemma stemma = invocation.stemmaForServer();
    prepare(stemma, terminal);
    return Server.run(
            stemma,
            port,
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
}
