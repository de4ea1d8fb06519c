package dev.stemma.cli;

import dev.stemma.model.RecordSummary;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.util.ListResponse;
import dev.stemma.util.PageRequest;
import java.util.List;
import picocli.CommandLine.Command;

@Command(name = "impact", description = "List all that rests on a record, at any depth.")
final class ImpactCommand extends OneRecordCommand {
  @Override
  void show(CommandContext context, Snapshot snapshot, Ref record) {
    List<RecordSummary> resting =
        context.stemma().lineages().impact(snapshot, record, PageRequest.ALL).items();
    Terminal terminal = context.terminal();
    output.print(
        terminal,
        ListResponse.whole(resting),
        () -> {
          if (resting.isEmpty()) {
            terminal.say("Nothing rests on the " + record + ".");
          } else {
            TextTable.ofRecords(resting).print(terminal);
          }
        });
  }
}
