package dev.stemma.cli.warm;

import dev.stemma.cli.command.BaseCommand;
import dev.stemma.cli.command.CommandContext;
import dev.stemma.cli.command.ExitStatus;
import java.io.IOException;
import java.util.Map;
import picocli.CommandLine.Command;

@Command(name = "stop", description = "End the daemon that `audit` keeps warm.")
public final class StopCommand extends BaseCommand {
  @Override
  protected int run(CommandContext context) throws IOException {
    boolean stopped = AuditSocket.ofDaemon(context.environment()).stop();
    output.print(
        context.terminal(),
        Map.of("stopped", stopped),
        () -> context.terminal().say(stopped ? "The daemon has ended." : "No daemon is running."));
    return ExitStatus.OK;
  }
}
