package dev.stemma.cli.server;

import dev.stemma.Stemma;
import dev.stemma.model.Snapshot;
import dev.stemma.util.Shutdown;
import dev.stemma.util.Tasks;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.apache.commons.lang3.exception.ExceptionUtils;
import picocli.CommandLine.Command;

@Command(name = "demo", description = "Serve, and import the examples.")
public final class DemoCommand extends ServeCommand {
  @Override
  void prepare(Stemma stemma) {
    CompletableFuture<List<Snapshot>> told =
        stemma
            .examples()
            .start()
            .whenComplete(
                (examples, failure) -> {
                  if (failure == null) {
                    examples.forEach(
                        example ->
                            terminal.remark(
                                "Example " + example.name() + ": " + example.findings()));
                  } else if (!Shutdown.isUnderWay()) {
                    terminal.error(
                        "The examples could not all be imported. "
                            + ExceptionUtils.getRootCause(failure).getMessage());
                  }
                });
    // A program that reads the address may run a command on an example next.
    if (output.isJson()) {
      Tasks.await(told);
    }
  }
}
