package dev.stemma.cli.store;

import dev.stemma.cli.command.BaseCommand;
import dev.stemma.cli.command.CommandContext;
import dev.stemma.cli.command.ExitStatus;
import dev.stemma.cli.terminal.Terminal;
import dev.stemma.model.StoreName;
import dev.stemma.store.Stores;
import dev.stemma.util.TextUtils;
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
  protected int run(CommandContext context) {
    Stores.Store store = context.stemma().stores().get(new StoreName(name));
    force.requireFor(context.stemma().deletions().workOn(store));
    context.stemma().deletions().clearLedger(store.name());
    Terminal terminal = context.terminal();
    output.print(
        terminal,
        Map.of("freedIds", store.boundIds()),
        () ->
            terminal.say(
                "Freed "
                    + TextUtils.count(store.boundIds(), "id")
                    + (store.snapshots().isEmpty()
                        ? ", and removed the store " + name + ", which had no snapshot left."
                        : ". The next import into " + name + " binds them anew.")));
    return ExitStatus.OK;
  }
}
