package dev.stemma.cli;

import dev.stemma.model.Listing;
import dev.stemma.model.Problem;
import dev.stemma.model.Snapshot;
import dev.stemma.model.Summary;
import dev.stemma.model.Window;
import dev.stemma.model.Words;
import dev.stemma.snapshots.Records;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "records", description = "List or search a snapshot's records.")
final class RecordsCommand extends SnapshotCommand {
  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "TEXT",
      description = "Only those with this in their id or title.")
  private @Nullable String text;

  @Option(names = "--kind", paramLabel = "KIND", description = "Only those of this kind.")
  private @Nullable String kind;

  @Option(
      names = "--subject",
      paramLabel = "SUBJECT",
      description = "Only those about this subject.")
  private @Nullable String subject;

  @Override
  int run(Invocation invocation, Snapshot snapshot) {
    List<Summary> records =
        invocation
            .stemma()
            .records()
            .list(snapshot, new Records.Filter(kind, subject, text), Window.ALL)
            .items();
    if (records.isEmpty() && kind != null) {
      List<String> kinds =
          invocation.stemma().records().countByKind(snapshot).stream()
              .map(Records.KindCount::kind)
              .toList();
      if (!kinds.contains(kind)) {
        throw Problem.badRequest(
            "This snapshot has no record of the kind "
                + Words.quote(kind)
                + ". "
                + Words.advice(kind, kinds));
      }
    }
    output.print(
        invocation.terminal(),
        Listing.whole(records),
        () -> Table.ofRecords(records).print(invocation.terminal()));
    return ExitStatus.OK;
  }
}
