package dev.stemma.cli;

import dev.stemma.explore.SharedOrigins;
import dev.stemma.model.Bearing;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.model.Words;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "origins",
    description = "Show which of the records behind an evaluation or claim share an origin.")
final class OriginsCommand extends OneRecordCommand {
  private static final int ORIGINS_SHOWN = 10;

  @Option(
      names = "--bearing",
      paramLabel = "BEARING",
      description =
          "Only members that were assessed as supports, contradicts, indeterminate or"
              + " not_relevant.")
  private @Nullable Bearing bearing;

  @Override
  void show(Invocation invocation, Snapshot snapshot, Ref record) {
    SharedOrigins shared = invocation.stemma().origins().shared(snapshot, record, bearing);
    output.print(invocation.terminal(), shared, () -> print(shared, invocation.terminal()));
  }

  private static void print(SharedOrigins shared, Terminal terminal) {
    terminal.say(shared.sentence());
    for (SharedOrigins.Group group : shared.groups()) {
      terminal.say("");
      terminal.say(
          Words.count(group.members().size(), "record")
              + " trace back to "
              + Words.some(group.origins(), group.originsTotal(), ORIGINS_SHOWN)
              + (group.onlyLoops() ? ", with no origin outside the loop:" : ":"));
      group.members().forEach(member -> terminal.say("    " + member));
    }
    if (shared.withoutSource() > 0) {
      terminal.say("");
      terminal.say(
          "Sharing shows only where it was recorded: no outside source is named behind %s of the %s."
              .formatted(
                  Words.number(shared.withoutSource()), Words.count(shared.members(), "record")));
    }
  }
}
