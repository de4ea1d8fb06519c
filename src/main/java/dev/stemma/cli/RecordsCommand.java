package dev.stemma.cli;

import dev.stemma.model.Listing;
import dev.stemma.model.Problem;
import dev.stemma.model.Snapshot;
import dev.stemma.model.Window;
import dev.stemma.model.Words;
import dev.stemma.snapshots.RecordFilter;
import dev.stemma.snapshots.Records;
import java.time.Instant;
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

  @Option(names = "--from", paramLabel = "TIME", description = "Only those recorded then or later.")
  private @Nullable Instant from;

  @Option(names = "--until", paramLabel = "TIME", description = "Only those recorded before then.")
  private @Nullable Instant until;

  @Option(
      names = "--finding",
      paramLabel = "WHICH",
      description = "Only those with a finding of this rule or severity, or with any.")
  private @Nullable String finding;

  @Option(
      names = "--sort",
      paramLabel = "ORDER",
      description = "id, subject, oldest or newest. Default: id.")
  private RecordFilter.Sort sort = RecordFilter.Sort.ID;

  @Override
  int run(Invocation invocation, Snapshot snapshot) {
    List<Records.Listed> records =
        invocation
            .stemma()
            .search()
            .list(
                snapshot,
                new RecordFilter(kind, subject, text, from, until, finding, sort),
                Window.ALL)
            .items();
    if (records.isEmpty() && kind != null) {
      List<String> kinds =
          invocation.stemma().search().countByKind(snapshot).stream()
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
        () ->
            Table.ofRecords(records.stream().map(Records.Listed::summary).toList())
                .print(invocation.terminal()));
    return ExitStatus.OK;
  }
}
