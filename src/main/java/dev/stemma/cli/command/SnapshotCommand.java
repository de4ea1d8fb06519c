package dev.stemma.cli.command;

import dev.stemma.model.Caveat;
import dev.stemma.model.ListAnswer;
import dev.stemma.model.Snapshot;
import dev.stemma.util.ListResponse;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Parameters;

/** A command about one stored snapshot. */
public abstract class SnapshotCommand extends BaseCommand {
  @Parameters(
      index = "0",
      paramLabel = "SNAPSHOT",
      description =
          "Its name, or the start of its id. With "
              + Snapshot.AS_RECORDED
              + " after it, edits and decisions are left out.")
  private String handle = "";

  protected abstract void run(Snapshot snapshot) throws IOException;

  @Override
  public final WarmProcess prefers(Map<String, String> environment) {
    return WarmProcess.SERVER;
  }

  @Override
  protected final void run() throws IOException {
    run(stemma().snapshots().get(handle));
  }

  /** Prints an answer about the snapshot, with its caveats. */
  protected final void answer(Snapshot snapshot, Object result, Runnable asText) {
    List<Caveat> caveats = stemma().support().caveatsOn(snapshot);
    answer(
        result instanceof ListResponse<?> list ? new ListAnswer<>(list, caveats) : result,
        caveats,
        asText);
  }
}
