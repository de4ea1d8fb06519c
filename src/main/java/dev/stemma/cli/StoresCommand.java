package dev.stemma.cli;

import dev.stemma.model.Listing;
import dev.stemma.model.StoreName;
import dev.stemma.model.Words;
import dev.stemma.snapshots.Stores;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "stores",
    description = "List the stores, or one store's snapshots with what each changed.")
final class StoresCommand extends BaseCommand {
  @Parameters(arity = "0..1", paramLabel = "STORE", description = "The store to show.")
  private @Nullable StoreName name;

  @Override
  int run(Invocation invocation) {
    Stores stores = invocation.stemma().stores();
    Terminal terminal = invocation.terminal();
    if (name == null) {
      List<Stores.Store> all = stores.all();
      var table = new Table("STORE", "SNAPSHOTS", "IDS BOUND");
      all.forEach(
          store ->
              table.add(store.name(), store.snapshots().size(), Words.number(store.boundIds())));
      output.print(terminal, Listing.whole(all), () -> table.print(terminal));
    } else {
      Stores.Store store = stores.get(name);
      var table = new Table("ID", "NAME", "OUTCOME", "RECORDS", "CHANGES", "SINCE");
      store
          .snapshots()
          .forEach(
              each ->
                  table.add(
                      each.shortId(),
                      each.name(),
                      each.outcome(),
                      Words.number(each.records()),
                      each.changes(),
                      each.changes() == null
                          ? null
                          : each.changes().base().substring(0, each.shortId().length())));
      output.print(terminal, store, () -> table.print(terminal));
    }
    return ExitStatus.OK;
  }
}
