package dev.stemma.cli.support;

import dev.stemma.cli.command.Limit;
import dev.stemma.cli.command.SnapshotCommand;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.support.ClaimConcern;
import dev.stemma.util.Columns;
import dev.stemma.util.English;
import dev.stemma.util.ListResponse;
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
  protected void run(Snapshot snapshot) {
    List<ClaimConcern> claims = ClaimConcern.in(context.analysis(snapshot), concern, subject);
    Columns<ClaimConcern> table =
        new Columns<ClaimConcern>()
            .add("CLAIM", each -> each.record().id())
            .add("CONCERN", ClaimConcern::concern)
            .add("WHAT", ClaimConcern::sentence)
            .add(
                "RECORDS",
                each ->
                    English.some(
                        each.related().stream().map(Ref::id).toList(), each.relatedTotal(), 3));
    answer(snapshot, ListResponse.whole(claims), () -> limit.print(claims, terminal, table));
  }
}
