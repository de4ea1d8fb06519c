package dev.stemma.cli.support;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.stemma.cli.command.Limit;
import dev.stemma.cli.command.SignatureOptions;
import dev.stemma.cli.command.SnapshotCommand;
import dev.stemma.decisions.SameOrigin;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.reviews.DoubtfulPair;
import dev.stemma.reviews.DoubtfulPairs;
import dev.stemma.support.SimilarOrigins;
import dev.stemma.support.SnapshotAnalysis;
import dev.stemma.util.English;
import dev.stemma.util.ListResponse;
import dev.stemma.util.Problem;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "same-origin",
    description =
        "Record that two records or sources are one, or list such decisions and suggestions.")
public final class SameOriginCommand extends SnapshotCommand {
  @Parameters(
      index = "1..*",
      arity = "0..2",
      paramLabel = "ID",
      description = "Two records or sources, each by its name, ID or KIND/ID. Without them, lists.")
  private List<String> ids = new ArrayList<>();

  @Option(
      names = "--as",
      paramLabel = "DECISION",
      description =
          "same, the default, for reports of one study or event; copy for one document, whose"
              + " retraction is of both; different to reject a suggestion.")
  private SameOrigin.Decision chosen = SameOrigin.Decision.SAME;

  @Option(names = "--withdraw", description = "Withdraw the decision about the two.")
  private boolean withdraw;

  @Mixin private final SignatureOptions signatureOptions = new SignatureOptions();
  @Mixin private final Limit limit = new Limit();

  /** The API's lists in one. */
  record Lists(
      @JsonUnwrapped ListResponse<SameOrigin.Status> decisions,
      List<SimilarOrigins> suggestions,
      List<DoubtfulPair> pairs) {}

  @Override
  protected void run(Snapshot snapshot) {
    if (ids.size() == 2) {
      decide(snapshot);
    } else if (ids.isEmpty() && !withdraw && !signatureOptions.isGiven()) {
      list(snapshot);
    } else {
      throw Problem.badRequest("Name the two records.");
    }
  }

  private void decide(Snapshot snapshot) {
    List<Ref> pair =
        ids.stream().map(id -> stemma().sameOrigins().resolveDecided(snapshot, id)).toList();
    SameOrigin decision =
        stemma()
            .sameOrigins()
            .decide(
                snapshot,
                pair.get(0),
                pair.get(1),
                withdraw ? SameOrigin.Decision.WITHDRAWN : chosen,
                signatureOptions.signature());
    result(
        decision,
        "The %s and the %s %s."
            .formatted(
                decision.one(),
                decision.other(),
                switch (decision.decision()) {
                  case SAME -> "now count as one origin";
                  case COPY -> "now count as one document";
                  case DIFFERENT -> "are recorded as different, and are no longer suggested";
                  case WITHDRAWN -> "no longer count as one origin";
                }));
  }

  private void list(Snapshot snapshot) {
    var lists =
        new Lists(
            ListResponse.whole(stemma().sameOrigins().decisions(snapshot)),
            SimilarOrigins.in(context.analysis(snapshot)),
            DoubtfulPairs.open(context.analysis(snapshot)));
    result(
        lists,
        () -> {
          lists.decisions().items().forEach(each -> terminal.say(describe(each)));
          limit.print(
              lists.suggestions(),
              terminal,
              shown ->
                  shown.forEach(
                      alike -> terminal.say("look alike: " + English.some(alike.origins(), 10))));
          limit.print(
              lists.pairs(),
              terminal,
              shown -> shown.forEach(pair -> print(pair, context.analysis(snapshot))));
          if (lists.decisions().total() == 0
              && lists.suggestions().isEmpty()
              && lists.pairs().isEmpty()) {
            terminal.say("Nothing has been decided, and no two origins look alike.");
          }
        });
  }

  private void print(DoubtfulPair pair, SnapshotAnalysis analysis) {
    terminal.say("doubtful: " + pair.why());
    for (Ref paper : List.of(pair.one(), pair.other())) {
      terminal.say(("    " + paper.id() + "  " + analysis.graph().titleOf(paper)).stripTrailing());
    }
  }

  private static String describe(SameOrigin.Status status) {
    SameOrigin entry = status.entry();
    return "%s: %s and %s, by %s at %s: %s%s"
        .formatted(
            status.label(),
            entry.one(),
            entry.other(),
            entry.by(),
            entry.at(),
            entry.reason(),
            status.lapsed() == null ? "" : " (" + status.lapsed() + ")");
  }
}
