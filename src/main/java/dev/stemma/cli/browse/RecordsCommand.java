package dev.stemma.cli.browse;

import dev.stemma.browse.RecordFilter;
import dev.stemma.cli.command.SnapshotCommand;
import dev.stemma.cli.terminal.TextTable;
import dev.stemma.model.Snapshot;
import dev.stemma.store.Records;
import dev.stemma.util.ListResponse;
import dev.stemma.util.PageRequest;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "records", description = "List or search a snapshot's records.")
public final class RecordsCommand extends SnapshotCommand {
  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "TEXT",
      description = "Only those that have all of these words, anywhere.")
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
  protected void run(Snapshot snapshot) {
    List<Records.Listed> records =
        stemma()
            .search()
            .list(
                snapshot,
                new RecordFilter(kind, subject, text, from, until, finding, sort),
                PageRequest.ALL)
            .items();

    result(
        ListResponse.whole(records),
        () ->
            TextTable.print(
                records.stream().map(Records.Listed::summary).toList(),
                TextTable.RECORDS,
                terminal));
  }
}
