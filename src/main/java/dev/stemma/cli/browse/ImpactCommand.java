package dev.stemma.cli.browse;

import dev.stemma.cli.command.OneRecordCommand;
import dev.stemma.cli.terminal.TextTable;
import dev.stemma.model.RecordSummary;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.util.ListResponse;
import dev.stemma.util.PageRequest;
import java.util.List;
import picocli.CommandLine.Command;

@Command(name = "impact", description = "List all that rests on a record, at any depth.")
public final class ImpactCommand extends OneRecordCommand {
  @Override
  protected void show(Snapshot snapshot, Ref record) {
    List<RecordSummary> resting =
        stemma().lineages().impact(snapshot, record, PageRequest.ALL).items();
    result(
        ListResponse.whole(resting),
        () -> {
          if (resting.isEmpty()) {
            terminal.say("Nothing rests on the " + record + ".");
          } else {
            TextTable.print(resting, TextTable.RECORDS, terminal);
          }
        });
  }
}
