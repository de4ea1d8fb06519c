package dev.stemma.cli.command;

import static java.util.Objects.requireNonNullElse;

import dev.stemma.Stemma;
import dev.stemma.audit.RuleCatalog;
import dev.stemma.cli.terminal.Diagnostics;
import dev.stemma.cli.terminal.Terminal;
import dev.stemma.cli.terminal.TextTable;
import dev.stemma.ingest.StrictImportException;
import dev.stemma.model.Caveat;
import dev.stemma.model.InputRefusedException;
import dev.stemma.util.Columns;
import dev.stemma.util.Folders;
import dev.stemma.util.ListResponse;
import dev.stemma.util.Problem;
import dev.stemma.util.Shutdown;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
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

  /** These two are set when it is executed. */
  @SuppressWarnings("NullAway.Init")
  protected CommandContext context;

  @SuppressWarnings("NullAway.Init")
  protected Terminal terminal;

  private int status;

  protected abstract void run() throws IOException;

  /** The user's own data, opened on first use. */
  protected final Stemma stemma() {
    return context.stemma();
  }

  /** In place of 0, once it has run to its end. */
  protected final void exitWith(int other) {
    status = other;
  }

  /** Prints a result as JSON, or else runs {@code asText}. */
  protected final void result(Object result, Runnable asText) {
    output.print(terminal, result, asText);
  }

  protected final void result(Object result, String sentence) {
    result(result, () -> terminal.say(sentence));
  }

  protected final <T> void result(List<T> items, Columns<T> table) {
    result(ListResponse.whole(items), () -> TextTable.print(items, table, terminal));
  }

  /** The same for an answer, which as text ends with what could change it. */
  protected final void answer(Object result, List<Caveat> caveats, Runnable asText) {
    result(
        result,
        () -> {
          asText.run();
          caveats.forEach(caveat -> terminal.heading(Diagnostics.lineOf(caveat)));
        });
  }

  protected boolean printsSarif() {
    return false;
  }

  /** Who had better run it, once its arguments are parsed. */
  public WarmProcess prefers(Map<String, String> environment) {
    return WarmProcess.NONE;
  }

  public final Path dataFolder(Map<String, String> environment) {
    return requireNonNullElse(data, Folders.data(environment));
  }

  public final int execute(Terminal terminal, Surroundings surroundings) {
    this.terminal = terminal;
    status = ExitStatus.OK;
    try (var opened =
        new CommandContext(terminal, surroundings, dataFolder(surroundings.environment()))) {
      context = opened;
      try {
        if (output.isSarif() && !printsSarif()) {
          throw Problem.badRequest(
              "Only `audit` prints SARIF. For a stored snapshot, use `export --as sarif`.");
        }
        run();
        return status;
      } catch (Problem problem) {
        return Shutdown.isUnderWay() ? ExitStatus.FAILED : explain(problem);
      }
    } catch (IOException | UncheckedIOException e) {
      return failed("Reading or writing failed: " + e.getMessage());
    } catch (OutOfMemoryError e) {
      return failed("Stemma ran out of memory. Give it more, as in JAVA_OPTS=-Xmx8g.");
    } catch (RuntimeException e) {
      if (!Shutdown.isUnderWay()) {
        e.printStackTrace(terminal.err());
      }
      return failed(
          "Stemma failed, through no fault of your input. Please report the trace above.");
    }
  }

  private int failed(String message) {
    if (!Shutdown.isUnderWay()) {
      terminal.error(message);
    }
    return ExitStatus.FAILED;
  }

  private int explain(Problem problem) {
    result(
        problem.document(),
        () -> {
          if (problem instanceof InputRefusedException refusal) {
            context.diagnostics().errors(refusal.errors());
          } else if (problem instanceof StrictImportException strict) {
            context.diagnostics().findings(strict.findings(), RuleCatalog.bundled());
          }
        });
    terminal.error(problem.getMessage());
    if (problem instanceof StrictImportException) {
      return ExitStatus.FOUND;
    }
    return problem.reason() == Problem.Reason.UNAVAILABLE ? ExitStatus.FAILED : ExitStatus.REFUSED;
  }
}
