package dev.stemma.cli.support;

import dev.stemma.cli.command.Limit;
import dev.stemma.cli.command.SnapshotCommand;
import dev.stemma.cli.terminal.Terminal;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.support.SnapshotAnalysis;
import dev.stemma.util.English;
import dev.stemma.util.ListResponse;
import dev.stemma.whatif.Fate;
import dev.stemma.whatif.WhatIfAnalysis;
import dev.stemma.whatif.WhatIfResult;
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
  protected void run(Snapshot snapshot) {
    List<Ref> doubted =
        ids.stream().map(id -> stemma().records().resolveTyped(snapshot, id)).toList();
    SnapshotAnalysis analysis = context.analysis(snapshot);
    WhatIfResult result = WhatIfAnalysis.of(analysis, doubted);
    answer(
        snapshot,
        result.answer(ListResponse.whole(result.with(fate, losesContradiction))),
        () ->
            print(
                result,
                result.conclusions().with(fate, losesContradiction),
                analysis,
                limit,
                terminal));
  }

  public static void print(
      WhatIfResult result,
      List<WhatIfResult.Affected> listed,
      SnapshotAnalysis analysis,
      Limit limit,
      Terminal terminal) {
    terminal.heading(result.sentence());
    limit.print(listed, terminal, shown -> shown.forEach(each -> print(each, analysis, terminal)));
    if (result.conclusions().affected().isEmpty()) {
      terminal.say(
          "No recorded support leads there. `stemma impact` lists what depends on it in other"
              + " ways.");
    }
  }

  private static void print(
      WhatIfResult.Affected affected, SnapshotAnalysis analysis, Terminal terminal) {
    Ref record = affected.record().ref();
    terminal.say(record.kind() + " " + analysis.graph().nameOf(record) + ": " + affected.outcome());
    for (WhatIfResult.Part part : affected.byReliance()) {
      List<String> names =
          part.records().stream().limit(MEMBERS_NAMED).map(analysis.graph()::nameOf).toList();
      terminal.say(
          "    "
              + part.heading()
              + ": "
              + English.some(names, part.records().size(), MEMBERS_NAMED));
    }
  }
}
