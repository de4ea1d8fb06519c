package dev.stemma.cli;

import dev.stemma.audit.RuleCatalog;
import dev.stemma.ingest.Rejection;
import dev.stemma.model.Problem;
import dev.stemma.model.Refusal;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What all commands share: their common options, and the way in which they fail. */
abstract class BaseCommand {
  @Option(
      names = "--data",
      paramLabel = "DIR",
      description = "The data folder. Default: $STEMMA_DATA, or ~/.stemma.")
  private @Nullable Path data;

  @Mixin final Output output = new Output();

  /** Does the work, and gives the exit status. */
  abstract int run(Invocation invocation) throws IOException;

  final int execute(Terminal terminal, Map<String, String> environment) {
    try (var invocation = new Invocation(terminal, environment, data)) {
      try {
        return run(invocation);
      } catch (Problem problem) {
        return Cleanup.isUnderWay() ? ExitStatus.FAILED : explain(problem, invocation);
      }
    } catch (IOException | UncheckedIOException e) {
      return failed(terminal, "Reading or writing failed: " + e.getMessage());
    } catch (OutOfMemoryError e) {
      return failed(terminal, "Stemma ran out of memory. Give it more, as in JAVA_OPTS=-Xmx8g.");
    } catch (RuntimeException e) {
      if (!Cleanup.isUnderWay()) {
        e.printStackTrace(terminal.err());
      }
      return failed(
          terminal,
          "Stemma failed, through no fault of your input. Please report the trace above.");
    }
  }

  private static int failed(Terminal terminal, String message) {
    if (!Cleanup.isUnderWay()) {
      terminal.error(message);
    }
    return ExitStatus.FAILED;
  }

  private int explain(Problem problem, Invocation invocation) {
    output.print(
        invocation.terminal(),
        problem.document(),
        () -> {
          if (problem instanceof Refusal refusal) {
            invocation.diagnostics().faults(refusal.faults());
          } else if (problem instanceof Rejection rejection) {
            invocation.diagnostics().findings(rejection.findings(), RuleCatalog.bundled());
          }
        });
    invocation.terminal().error(problem.getMessage());
    if (problem instanceof Rejection) {
      return ExitStatus.FOUND;
    }
    return problem.reason() == Problem.Reason.UNAVAILABLE ? ExitStatus.FAILED : ExitStatus.REFUSED;
  }
}
