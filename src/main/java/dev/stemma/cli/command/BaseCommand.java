package dev.stemma.cli.command;

import dev.stemma.audit.RuleCatalog;
import dev.stemma.cli.terminal.Terminal;
import dev.stemma.ingest.StrictImportException;
import dev.stemma.model.InputRefusedException;
import dev.stemma.util.Problem;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What all commands share: their common options, and the way in which they fail. */
public abstract class BaseCommand {
  @Option(
      names = "--data",
      paramLabel = "DIR",
      description = "The data folder. Default: $STEMMA_DATA, or ~/.stemma.")
  private @Nullable Path data;

  @Mixin protected final Output output = new Output();

  /** Does the work, and gives the exit status. */
  protected abstract int run(CommandContext context) throws IOException;

  protected boolean printsSarif() {
    return false;
  }

  public final int execute(Terminal terminal, Surroundings surroundings) {
    try (var context = new CommandContext(terminal, surroundings, data)) {
      try {
        if (output.isSarif() && !printsSarif()) {
          throw Problem.badRequest(
              "Only `audit` prints SARIF. For a stored snapshot, use `export --as sarif`.");
        }
        return run(context);
      } catch (Problem problem) {
        return Cleanup.isUnderWay() ? ExitStatus.FAILED : explain(problem, context);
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

  private int explain(Problem problem, CommandContext context) {
    output.print(
        context.terminal(),
        problem.document(),
        () -> {
          if (problem instanceof InputRefusedException refusal) {
            context.diagnostics().errors(refusal.errors());
          } else if (problem instanceof StrictImportException strict) {
            context.diagnostics().findings(strict.findings(), RuleCatalog.bundled());
          }
        });
    context.terminal().error(problem.getMessage());
    if (problem instanceof StrictImportException) {
      return ExitStatus.FOUND;
    }
    return problem.reason() == Problem.Reason.UNAVAILABLE ? ExitStatus.FAILED : ExitStatus.REFUSED;
  }
}
