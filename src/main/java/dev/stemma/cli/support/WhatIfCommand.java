package dev.stemma.cli.support;

import dev.stemma.Stemma;
import dev.stemma.cli.command.CommandContext;
import dev.stemma.cli.command.ExitStatus;
import dev.stemma.cli.command.Limit;
import dev.stemma.cli.command.SnapshotCommand;
import dev.stemma.cli.terminal.Terminal;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.support.Fate;
import dev.stemma.support.SnapshotAnalysis;
import dev.stemma.support.WhatIfResult;
import dev.stemma.util.ListResponse;
import dev.stemma.util.TextUtils;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "what-if",
    description = "Doubt some records or sources, and see which conclusions fall. Changes nothing.")
public final class WhatIfCommand extends SnapshotCommand {
  private static final int MEMBERS_NAMED = 10;

  @Parameters(
      index = "1..*",
      arity = "1..*",
      paramLabel = "ID",
      description = "What to doubt, each by its name, ID or KIND/ID.")
  private List<String> ids = new ArrayList<>();

  @Option(
      names = "--fate",
      paramLabel = "FATE",
      description =
          "Only the supported conclusions that are touched and have this fate: falls, weakened or"
              + " unchanged.")
  private @Nullable Fate fate;

  @Option(
      names = "--loses-contradiction",
      description = "Only those with a contradicting record that is touched.")
  private boolean losesContradiction;

  @Mixin private final Limit limit = new Limit();

  @Override
  protected int run(CommandContext context, Snapshot snapshot) {
    Stemma stemma = context.stemma();
    List<Ref> doubted =
        ids.stream().map(id -> stemma.records().resolveTyped(snapshot, id)).toList();
    SnapshotAnalysis analysis = context.analysis(snapshot);
    WhatIfResult result = stemma.support().whatIf(snapshot, doubted);
    Terminal terminal = context.terminal();
    answer(
        context,
        snapshot,
        result.answer(ListResponse.whole(result.with(fate, losesContradiction))),
        () -> {
          terminal.heading(result.sentence());
          limit.print(
              result.conclusions().with(fate, losesContradiction),
              terminal,
              shown -> shown.forEach(each -> print(each, analysis, terminal)));
          if (result.conclusions().affected().isEmpty()) {
            terminal.say(
                "No recorded support leads there. `stemma impact` lists what depends on it in other"
                    + " ways.");
          }
        });
    return ExitStatus.OK;
  }

  private static void print(
      WhatIfResult.Affected affected, SnapshotAnalysis analysis, Terminal terminal) {
    Ref record = affected.record().ref();
    terminal.say(record.kind() + " " + analysis.nameOf(record) + ": " + affected.outcome());
    for (WhatIfResult.Part part : affected.byReliance()) {
      List<String> names =
          part.records().stream().limit(MEMBERS_NAMED).map(analysis::nameOf).toList();
      terminal.say(
          "    "
              + part.heading()
              + ": "
              + TextUtils.some(names, part.records().size(), MEMBERS_NAMED));
    }
  }
}
