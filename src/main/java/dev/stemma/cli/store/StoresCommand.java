package dev.stemma.cli.store;

import dev.stemma.cli.command.BaseCommand;
import dev.stemma.cli.command.CommandContext;
import dev.stemma.cli.command.ExitStatus;
import dev.stemma.cli.terminal.Terminal;
import dev.stemma.cli.terminal.TextTable;
import dev.stemma.model.StoreName;
import dev.stemma.store.Stores;
import dev.stemma.util.ListResponse;
import dev.stemma.util.TextUtils;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "stores",
    description = "List the stores, or one store's snapshots with what each changed.")
public final class StoresCommand extends BaseCommand {
  @Parameters(arity = "0..1", paramLabel = "STORE", description = "The store to show.")
  private @Nullable StoreName name;

  @Override
  protected int run(CommandContext context) {
    Stores stores = context.stemma().stores();
    Terminal terminal = context.terminal();
    if (name == null) {
      List<Stores.Store> all = stores.all();
      var table = new TextTable("STORE", "SNAPSHOTS", "IDS BOUND");
      all.forEach(
          store ->
              table.add(
                  store.name(), store.snapshots().size(), TextUtils.number(store.boundIds())));
      output.print(terminal, ListResponse.whole(all), () -> table.print(terminal));
    } else {
      Stores.Store store = stores.get(name);
      var table = new TextTable("ID", "NAME", "OUTCOME", "RECORDS", "CHANGES", "SINCE");
      store
          .snapshots()
          .forEach(
              each ->
                  table.add(
                      each.shortId(),
                      each.name(),
                      each.outcome(),
                      TextUtils.number(each.records()),
                      each.changes(),
                      each.changes() == null
                          ? null
                          : each.changes().base().substring(0, each.shortId().length())));
      output.print(terminal, store, () -> table.print(terminal));
    }
    return ExitStatus.OK;
  }
}
