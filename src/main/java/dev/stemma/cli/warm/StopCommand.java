package dev.stemma.cli.warm;

import dev.stemma.cli.command.BaseCommand;
import java.io.IOException;
import java.util.Map;
import picocli.CommandLine.Command;

@Command(name = "stop", description = "End the daemon that `audit` keeps warm.")
public final class StopCommand extends BaseCommand {
  @Override
  protected void run() throws IOException {
    boolean stopped = WarmSocket.ofDaemon(context.environment()).stop();
    result(Map.of("stopped", stopped), stopped ? "The daemon has ended." : "No daemon is running.");
  }
}
