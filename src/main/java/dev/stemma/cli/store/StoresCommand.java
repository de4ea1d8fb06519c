package dev.stemma.cli.store;

import dev.stemma.cli.command.BaseCommand;
import dev.stemma.cli.terminal.TextTable;
import dev.stemma.model.Snapshot;
import dev.stemma.model.StoreName;
import dev.stemma.store.Stores;
import dev.stemma.util.Columns;
import dev.stemma.util.English;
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
  protected void run() {
    Stores stores = stemma().stores();
    if (name == null) {
      result(
          stores.all(),
          new Columns<Stores.Store>()
              .add("STORE", Stores.Store::name)
              .add("SNAPSHOTS", store -> store.snapshots().size())
              .add("IDS BOUND", store -> English.number(store.boundIds())));
    } else {
      Stores.Store store = stores.get(name);
      Columns<Snapshot> table =
          new Columns<Snapshot>()
              .add("ID", Snapshot::shortId)
              .add("NAME", Snapshot::name)
              .add("OUTCOME", Snapshot::outcome)
              .add("RECORDS", each -> English.number(each.records()))
              .add("CHANGES", Snapshot::changes)
              .add(
                  "SINCE",
                  each ->
                      each.changes() == null
                          ? null
                          : each.changes().base().substring(0, each.shortId().length()));
      result(store, () -> TextTable.print(store.snapshots(), table, terminal));
    }
  }
}
