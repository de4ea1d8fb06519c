package dev.stemma.cli.store;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.stemma.browse.StoreTrends;
import dev.stemma.cli.command.BaseCommand;
import dev.stemma.cli.terminal.TextTable;
import dev.stemma.decisions.Correction;
import dev.stemma.model.StoreName;
import dev.stemma.store.Stores;
import dev.stemma.util.Columns;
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
  protected void run() {
    Stores.Store store = stemma().stores().get(new StoreName(name));
    List<StoreTrends.Step> steps = stemma().trends().of(store, PageRequest.ALL);
    List<Correction> corrections = stemma().corrections().in(store.name());
    result(
        new Result(ListResponse.whole(steps), corrections),
        () -> {
          var columns =
              new Columns<StoreTrends.Step>()
                  .add("SNAPSHOT", StoreTrends.Step::name)
                  .add("FINDINGS", StoreTrends.Step::findings)
                  .add("NEW", StoreTrends.Step::added)
                  .add("GONE", StoreTrends.Step::gone)
                  .add("OPEN", StoreTrends.Step::open)
                  .add("SUPPORTED", step -> step.byClaim().conclusions())
                  .add("A SOURCE TWICE", step -> step.byClaim().countTwice())
                  .add("A SINGLE SOURCE", step -> step.byClaim().oneSource());
          TextTable.print(steps, columns, terminal);
          corrections.forEach(
              each ->
                  terminal.say(
                      "Corrected: %s, by %s: %s"
                          .formatted(each.record(), each.by(), each.reason())));
        });
  }
}
