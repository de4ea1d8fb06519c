package dev.stemma.cli;

import dev.stemma.Stemma;
import dev.stemma.model.Listing;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.model.Words;
import dev.stemma.origins.WhatIf;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "what-if",
    description =
        "Doubt some records or sources, and see which conclusions are touched. Changes nothing.")
final class WhatIfCommand extends SnapshotCommand {
  private static final int MEMBERS_NAMED = 10;

  @Parameters(
      index = "1..*",
      arity = "1..*",
      paramLabel = "ID",
      description = "What to doubt, each as ID or KIND/ID.")
  private List<String> ids = new ArrayList<>();

  @Option(
      names = "--effect",
      paramLabel = "WHICH",
      description = "Only no-untouched-support, keeps-some-support or loses-contradiction.")
  private WhatIf.@Nullable Effect effect;

  @Mixin private final Limit limit = new Limit();

  @Override
  int run(Invocation invocation, Snapshot snapshot) {
    Stemma stemma = invocation.stemma();
    List<Ref> doubted =
        ids.stream().map(id -> stemma.records().resolveTyped(snapshot, id)).toList();
    invocation.survey(snapshot);
    WhatIf whatIf = stemma.surveys().whatIf(snapshot, doubted);
    List<WhatIf.Affected> affected = whatIf.with(effect);
    Terminal terminal = invocation.terminal();
    output.print(
        terminal,
        new WhatIf.Answer(whatIf.counts(), Listing.whole(affected)),
        () -> {
          limit.print(affected, terminal, shown -> shown.forEach(each -> print(each, terminal)));
          terminal.say(whatIf.counts().toString());
        });
    return ExitStatus.OK;
  }

  private static void print(WhatIf.Affected affected, Terminal terminal) {
    terminal.heading(affected.record().ref() + ": " + affected.outcome());
    affected
        .byReliance()
        .forEach(
            part ->
                terminal.say(
                    "    "
                        + part.heading()
                        + ": "
                        + Words.some(
                            part.records().stream().map(Ref::id).toList(),
                            part.records().size(),
                            MEMBERS_NAMED)));
  }
}
