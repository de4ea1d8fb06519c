package dev.stemma.cli.store;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.stemma.browse.StoreTrends;
import dev.stemma.cli.command.BaseCommand;
import dev.stemma.cli.command.CommandContext;
import dev.stemma.cli.command.ExitStatus;
import dev.stemma.cli.terminal.Terminal;
import dev.stemma.cli.terminal.TextTable;
import dev.stemma.decisions.Correction;
import dev.stemma.model.StoreName;
import dev.stemma.store.Stores;
import dev.stemma.util.ListResponse;
import dev.stemma.util.PageRequest;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "trend",
    description =
        "Show how a store's findings and figures have moved, and the corrections that were"
            + " accepted.")
public final class TrendCommand extends BaseCommand {
  @Parameters(paramLabel = "STORE", description = "The store's name.")
  private String name = "";

  record Result(
      @JsonUnwrapped ListResponse<StoreTrends.Step> steps, List<Correction> corrections) {}

  @Override
  protected int run(CommandContext context) {
    Stores.Store store = context.stemma().stores().get(new StoreName(name));
    List<StoreTrends.Step> steps = context.stemma().trends().of(store, PageRequest.ALL);
    List<Correction> corrections = context.stemma().corrections().in(store.name());
    Terminal terminal = context.terminal();
    output.print(
        terminal,
        new Result(ListResponse.whole(steps), corrections),
        () -> {
          var table =
              new TextTable(
                  "SNAPSHOT",
                  "FINDINGS",
                  "NEW",
                  "GONE",
                  "OPEN",
                  "SUPPORTED",
                  "ONE LINE",
                  "ONE SOURCE");
          steps.forEach(
              step ->
                  table.add(
                      step.name(),
                      step.findings(),
                      step.added(),
                      step.gone(),
                      step.open(),
                      step.summary().conclusions(),
                      step.summary().oneLine(),
                      step.summary().oneSource()));
          table.print(terminal);
          corrections.forEach(
              each ->
                  terminal.say(
                      "Corrected: %s, by %s: %s"
                          .formatted(each.record(), each.by(), each.reason())));
        });
    return ExitStatus.OK;
  }
}
