package dev.stemma.cli.audit;

import dev.stemma.audit.FindingQueue;
import dev.stemma.cli.command.FailOn;
import dev.stemma.cli.command.SnapshotCommand;
import dev.stemma.cli.terminal.TextTable;
import dev.stemma.model.Finding;
import dev.stemma.model.Snapshot;
import dev.stemma.util.Columns;
import dev.stemma.util.English;
import dev.stemma.util.ListResponse;
import dev.stemma.util.PageRequest;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "findings", description = "Print a snapshot's findings.")
public final class FindingsCommand extends SnapshotCommand {
  @Mixin private final FindingOptions chosen = new FindingOptions();

  @Option(
      names = "--groups",
      description = "List them by cause instead, with how many are decided.")
  private boolean groups;

  @Mixin private final FailOn failOn = new FailOn();

  @Override
  protected void run(Snapshot snapshot) {
    List<Finding> findings =
        stemma().findings().list(snapshot, chosen.filter(), PageRequest.ALL).items();
    if (groups) {
      printGroups(stemma().findings().queue(snapshot, chosen.filter()));
      exitWith(failOn.statusFor(findings));
      return;
    }
    answer(
        snapshot,
        ListResponse.whole(findings),
        () -> {
          context.diagnostics().findings(findings, stemma().rules());
          if (chosen.isGiven()) {
            terminal.say("The filter matches " + English.count(findings.size(), "finding") + ".");
          }
          context.diagnostics().summary(snapshot);
        });
    exitWith(failOn.statusFor(findings));
  }

  private void printGroups(FindingQueue queue) {
    result(
        ListResponse.whole(queue.groups()),
        () -> {
          var columns =
              new Columns<FindingQueue.Group>()
                  .add("FINDINGS", FindingQueue.Group::count)
                  .add("OPEN", FindingQueue.Group::open)
                  .add("SEVERITY", FindingQueue.Group::severity)
                  .add("RULE", FindingQueue.Group::rule)
                  .add("CAUSE", FindingQueue.Group::filter);
          TextTable.print(queue.groups(), columns, terminal);
          terminal.say(queue.progress() + ".");
        });
  }
}
