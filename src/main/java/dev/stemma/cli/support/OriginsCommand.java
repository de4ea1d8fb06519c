package dev.stemma.cli.support;

import dev.stemma.cli.command.OneRecordCommand;
import dev.stemma.model.Bearing;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.support.GroupPaths;
import dev.stemma.support.RecordAnalysis;
import dev.stemma.support.SharedOrigins;
import dev.stemma.util.English;
import dev.stemma.util.PageRequest;
import dev.stemma.util.Problem;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "origins",
    description =
        "Show which of the records behind a conclusion share an origin, and by which paths.")
public final class OriginsCommand extends OneRecordCommand {
  private static final int NAMED = 10;
  private static final int PATH_ENDS = 3;

  @Option(
      names = "--bearing",
      paramLabel = "BEARING",
      description =
          "Only members that were assessed as supports, contradicts, indeterminate or"
              + " not_relevant.")
  private @Nullable Bearing bearing;

  @Option(
      names = "--evaluations",
      description = "For a claim: group its evaluations instead of their records.")
  private boolean evaluations;

  @Override
  protected void show(Snapshot snapshot, Ref record) {
    if (evaluations && bearing != null) {
      throw Problem.badRequest(
          "Evaluations have no bearing. Give --evaluations or --bearing, not both.");
    }
    RecordAnalysis analysis = stemma().support().of(snapshot, record);
    Function<Ref, String> names = context.names(snapshot);
    RecordAnalysis.Explained explained =
        evaluations
            ? analysis.acrossEvaluations(PageRequest.ALL)
            : analysis.explain(bearing, PageRequest.ALL);
    answer(
        snapshot,
        explained,
        () -> {
          terminal.say(explained.shared().sentence());
          SharedOrigins.Cut cut = explained.shared().cut();
          if (explained.memberRefs().size() > 1) {
            terminal.say(
                cut.introduction()
                    + " "
                    + English.some(
                        cut.records().stream().limit(NAMED).map(names).toList(), cut.size(), NAMED)
                    + ".");
          }
          explained.why().forEach(why -> print(why, names));
          printHints(explained.shared());
        });
  }

  private void print(GroupPaths why, Function<Ref, String> names) {
    SharedOrigins.Group group = why.group();
    terminal.say("");
    terminal.heading(why.sentence(ref -> new Ref(ref.kind(), names.apply(ref))));
    for (GroupPaths.Trail trail : why.paths()) {
      terminal.say(
          "    "
              + trail.describe(PATH_ENDS, names)
              + (trail.derivesFrom() == null
                  ? ""
                  : "  (derives from the member " + names.apply(trail.derivesFrom()) + ")"));
    }
    if (group.members().size() > why.paths().size()) {
      terminal.say(
          "    and "
              + English.number((long) group.members().size() - why.paths().size())
              + " more members, which --format json lists");
    }
    if (group.originsTotal() > why.origin().size()) {
      terminal.say(
          "    All of them reach "
              + English.some(group.origins(), group.originsTotal(), NAMED)
              + ".");
    }
  }

  private void printHints(SharedOrigins shared) {
    if (shared.withoutSource() > 0 || !shared.hints().isEmpty()) {
      terminal.say("");
    }
    if (shared.withoutSource() > 0) {
      terminal.say(
          "Sharing shows only where it was recorded: %s of the %s lead to no outside source."
              .formatted(English.number(shared.withoutSource()), English.number(shared.members())));
    }
    shared
        .hints()
        .forEach(
            hint ->
                terminal.say(
                    "hint: %s have the %s %s in common."
                        .formatted(
                            English.some(hint.members().stream().map(Ref::id).toList(), NAMED),
                            hint.kind(),
                            hint.value())));
  }
}
