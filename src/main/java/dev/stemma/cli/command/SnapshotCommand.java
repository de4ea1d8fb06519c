package dev.stemma.cli.command;

import dev.stemma.model.Caveat;
import dev.stemma.model.ListAnswer;
import dev.stemma.model.Snapshot;
import dev.stemma.util.ListResponse;
import java.io.IOException;
import java.util.List;
import picocli.CommandLine.Parameters;

/** A command about one stored snapshot. */
public abstract class SnapshotCommand extends BaseCommand {
  @Parameters(
      index = "0",
      paramLabel = "SNAPSHOT",
      description = "Its name, or the start of its id.")
  private String handle = "";

  protected abstract int run(CommandContext context, Snapshot snapshot) throws IOException;

  @Override
  protected final int run(CommandContext context) throws IOException {
    return run(context, context.stemma().snapshots().get(handle));
  }

  /** Prints an answer about the snapshot, with its caveats. */
  protected final void answer(
      CommandContext context, Snapshot snapshot, Object result, Runnable asText) {
    List<Caveat> caveats = context.stemma().support().caveatsOn(snapshot);
    output.answer(
        context.terminal(),
        result instanceof ListResponse<?> list ? new ListAnswer<>(list, caveats) : result,
        caveats,
        asText);
  }
}
