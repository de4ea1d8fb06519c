package dev.stemma.cli.support;

import dev.stemma.cli.command.CommandContext;
import dev.stemma.cli.command.ExitStatus;
import dev.stemma.cli.command.Limit;
import dev.stemma.cli.command.SnapshotCommand;
import dev.stemma.cli.terminal.Terminal;
import dev.stemma.cli.terminal.TextTable;
import dev.stemma.model.Snapshot;
import dev.stemma.support.SourceUse;
import dev.stemma.util.ListResponse;
import dev.stemma.util.TextUtils;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "sources", description = "List the origins by how many conclusions rest on them.")
public final class SourcesCommand extends SnapshotCommand {
  @Option(
      names = "--several-subjects",
      description =
          "Only outside sources that are named under several subjects, which is no fault.")
  private boolean severalSubjects;

  @Mixin private final Limit limit = new Limit();

  @Override
  protected int run(CommandContext context, Snapshot snapshot) {
    List<SourceUse> sources = context.analysis(snapshot).sources(severalSubjects);
    Terminal terminal = context.terminal();
    answer(
        context,
        snapshot,
        ListResponse.whole(sources),
        () ->
            limit.print(
                sources,
                terminal,
                shown -> {
                  var table =
                      new TextTable(
                          "ORIGIN", "SORT", "CONCLUSIONS", "WITH DECISIONS", "NAMED UNDER");
                  shown.forEach(
                      each ->
                          table.add(
                              each.origin(),
                              each.sort(),
                              each.conclusions(),
                              each.conclusionsWithDecisions(),
                              TextUtils.some(each.subjects(), each.subjects().size(), 3)));
                  table.print(terminal);
                }));
    return ExitStatus.OK;
  }
}
