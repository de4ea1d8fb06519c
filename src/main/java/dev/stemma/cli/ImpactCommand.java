package dev.stemma.cli;

import dev.stemma.model.Listing;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.model.Summary;
import dev.stemma.model.Window;
import java.util.List;
import picocli.CommandLine.Command;

@Command(name = "impact", description = "List all that rests on a record, at any depth.")
final class ImpactCommand extends OneRecordCommand {
  @Override
  void show(Invocation invocation, Snapshot snapshot, Ref record) {
    List<Summary> resting =
        invocation.stemma().lineages().impact(snapshot, record, Window.ALL).items();
    Terminal terminal = invocation.terminal();
    output.print(
        terminal,
        Listing.whole(resting),
        () -> {
          if (resting.isEmpty()) {
            terminal.say("Nothing rests on the " + record + ".");
          } else {
            Table.ofRecords(resting).print(terminal);
          }
        });
  }
}
