package dev.stemma.cli;

import dev.stemma.model.StoreName;
import dev.stemma.model.Words;
import dev.stemma.snapshots.Stores;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "clear-ledger",
    description = "Make a store forget which content each id had. Its snapshots stay.")
final class ClearLedgerCommand extends BaseCommand {
  @Parameters(paramLabel = "STORE", description = "The store's name.")
  private String name = "";

  @Override
  int run(Invocation invocation) {
    Stores.Store store = invocation.stemma().stores().get(new StoreName(name));
    invocation.stemma().importer().clearLedger(store.name());
    Terminal terminal = invocation.terminal();
    output.print(
        terminal,
        Map.of("freedIds", store.boundIds()),
        () ->
            terminal.say(
                "Freed "
                    + Words.count(store.boundIds(), "id")
                    + ". The next import into "
                    + name
                    + " binds them anew."));
    return ExitStatus.OK;
  }
}
