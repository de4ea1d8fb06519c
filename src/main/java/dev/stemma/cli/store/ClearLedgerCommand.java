package dev.stemma.cli.store;

import dev.stemma.cli.command.BaseCommand;
import dev.stemma.model.StoreName;
import dev.stemma.store.Stores;
import dev.stemma.util.English;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "clear-ledger",
    description =
        "Make a store forget which content each id had. Its snapshots stay, and a store without any"
            + " is removed.")
public final class ClearLedgerCommand extends BaseCommand {
  @Parameters(paramLabel = "STORE", description = "The store's name.")
  private String name = "";

  @Mixin private final Force force = new Force();

  @Override
  protected void run() {
    Stores.Store store = stemma().stores().get(new StoreName(name));
    force.requireFor(stemma().deletions().workOn(store));
    stemma().deletions().clearLedger(store.name());
    result(
        Map.of("freedIds", store.boundIds()),
        "Freed "
            + English.count(store.boundIds(), "id")
            + (store.snapshots().isEmpty()
                ? ", and removed the store " + name + ", which had no snapshot left."
                : ". The next import into " + name + " binds them anew."));
  }
}
