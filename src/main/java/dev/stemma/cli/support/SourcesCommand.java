package dev.stemma.cli.support;

import dev.stemma.cli.command.Limit;
import dev.stemma.cli.command.SnapshotCommand;
import dev.stemma.model.Snapshot;
import dev.stemma.support.SourceUse;
import dev.stemma.util.Columns;
import dev.stemma.util.English;
import dev.stemma.util.ListResponse;
import dev.stemma.whatif.ExposureRanking;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "sources",
    description =
        "List every origin and named source, with how many conclusions draw on it. Those that"
            + " matter most come first.")
public final class SourcesCommand extends SnapshotCommand {
  @Option(
      names = "--several-subjects",
      description =
          "Only outside sources that are named under several subjects, which is no fault.")
  private boolean severalSubjects;

  @Mixin private final Limit limit = new Limit();

  @Override
  protected void run(Snapshot snapshot) {
    List<SourceUse> sources =
        ExposureRanking.usesOfSources(context.analysis(snapshot), severalSubjects);
    Columns<SourceUse> table =
        new Columns<SourceUse>()
            .add("ORIGIN", SourceUse::origin)
            .add("SORT", SourceUse::sort)
            .add("CONCLUSIONS", SourceUse::conclusions)
            .add("WITH DECISIONS", SourceUse::conclusionsWithDecisions)
            .add("NAMED UNDER", each -> English.some(each.subjects(), 3));
    answer(snapshot, ListResponse.whole(sources), () -> limit.print(sources, terminal, table));
  }
}
