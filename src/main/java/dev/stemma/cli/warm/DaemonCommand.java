package dev.stemma.cli.warm;

import static java.util.Objects.requireNonNull;

import dev.stemma.cli.command.BaseCommand;
import dev.stemma.cli.command.CommandRunner;
import dev.stemma.util.PrivateFiles;
import dev.stemma.util.Problem;
import dev.stemma.util.Tasks;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;

@Command(
    name = "daemon",
    description = "Keep a process warm for `audit`, which starts this by itself.")
public final class DaemonCommand extends BaseCommand {
  private static final Duration POLL = Duration.ofMillis(100);

  @Option(
      names = "--idle",
      paramLabel = "SECONDS",
      description = "End after so long without an audit. Default: 900.")
  private int idleSeconds = 900;

  @ParentCommand private @Nullable CommandRunner commands;

  @Override
  protected void run() throws IOException {
    WarmSocket socket = WarmSocket.ofDaemon(context.environment());
    Path lockFile = socket.file().resolveSibling("daemon.lock");
    PrivateFiles.createFolder(requireNonNull(lockFile.getParent()));
    try (FileChannel lock =
        FileChannel.open(lockFile, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
      if (lock.tryLock() == null) {
        throw Problem.badRequest("A daemon is running already. `stemma stop` ends it.");
      }
      try (var host = new WarmHost(socket, requireNonNull(commands), null)) {
        while (!host.isDone(Duration.ofSeconds(idleSeconds))) {
          Tasks.pause(POLL);
        }
      }
    }
  }
}
