package dev.stemma.cli.audit;

import dev.stemma.Stemma;
import dev.stemma.audit.FindingQueue;
import dev.stemma.cli.command.CommandContext;
import dev.stemma.cli.command.FailOn;
import dev.stemma.cli.command.SnapshotCommand;
import dev.stemma.cli.terminal.Terminal;
import dev.stemma.cli.terminal.TextTable;
import dev.stemma.model.Finding;
import dev.stemma.model.Snapshot;
import dev.stemma.util.ListResponse;
import dev.stemma.util.PageRequest;
import dev.stemma.util.TextUtils;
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
  protected int run(CommandContext context, Snapshot snapshot) {
    Stemma stemma = context.stemma();
    List<Finding> findings =
        stemma.findings().list(snapshot, chosen.filter(), PageRequest.ALL).items();
    if (groups) {
      printGroups(stemma.findings().queue(snapshot, chosen.filter()), context.terminal());
      return failOn.statusFor(findings);
    }
    answer(
        context,
        snapshot,
        ListResponse.whole(findings),
        () -> {
          context.diagnostics().findings(findings, stemma.rules());
          if (chosen.isGiven()) {
            context
                .terminal()
                .say("The filter matches " + TextUtils.count(findings.size(), "finding") + ".");
          }
          context.diagnostics().summary(snapshot);
        });
    return failOn.statusFor(findings);
  }

  private void printGroups(FindingQueue queue, Terminal terminal) {
    output.print(
        terminal,
        ListResponse.whole(queue.groups()),
        () -> {
          var table = new TextTable("FINDINGS", "OPEN", "SEVERITY", "RULE", "CAUSE");
          queue
              .groups()
              .forEach(
                  group ->
                      table.add(
                          group.count(),
                          group.open(),
                          group.severity(),
                          group.rule(),
                          group.filter()));
          table.print(terminal);
          terminal.say(queue.progress() + ".");
        });
  }
}
