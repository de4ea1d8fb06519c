package dev.stemma.cli.support;

import dev.stemma.cli.command.CommandContext;
import dev.stemma.cli.command.ExitStatus;
import dev.stemma.cli.command.Limit;
import dev.stemma.cli.command.SnapshotCommand;
import dev.stemma.cli.terminal.Terminal;
import dev.stemma.cli.terminal.TextTable;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.support.ClaimConcern;
import dev.stemma.util.ListResponse;
import dev.stemma.util.TextUtils;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "claims", description = "List the claims whose evaluations deserve a second look.")
public final class ClaimsCommand extends SnapshotCommand {
  @Option(
      names = "--concern",
      paramLabel = "WHICH",
      description = "Only shared-origin, disagreement, both-ways or unevaluated.")
  private ClaimConcern.@Nullable Concern concern;

  @Option(names = "--subject", paramLabel = "SUBJECT", description = "Only about this subject.")
  private @Nullable String subject;

  @Mixin private final Limit limit = new Limit();

  @Override
  protected int run(CommandContext context, Snapshot snapshot) {
    List<ClaimConcern> claims = context.analysis(snapshot).claims(concern, subject);
    Terminal terminal = context.terminal();
    answer(
        context,
        snapshot,
        ListResponse.whole(claims),
        () ->
            limit.print(
                claims,
                terminal,
                shown -> {
                  var table = new TextTable("CLAIM", "CONCERN", "WHAT", "RECORDS");
                  shown.forEach(
                      each ->
                          table.add(
                              each.record().id(),
                              each.concern(),
                              each.sentence(),
                              TextUtils.some(
                                  each.related().stream().map(Ref::id).toList(),
                                  each.relatedTotal(),
                                  3)));
                  table.print(terminal);
                }));
    return ExitStatus.OK;
  }
}
