package dev.stemma.cli.ingest;

import dev.stemma.cli.command.BaseCommand;
import dev.stemma.ingest.Erasures;
import dev.stemma.model.Erasure;
import dev.stemma.model.Ref;
import dev.stemma.model.StoreName;
import dev.stemma.store.Stores;
import dev.stemma.util.English;
import dev.stemma.util.ListResponse;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "erase",
    description =
        "Erase what one snapshot of a store asks to be erased from all that still hold it.")
public final class EraseCommand extends BaseCommand {
  @Parameters(paramLabel = "STORE", description = "The store's name.")
  private String name = "";

  @Override
  protected void run() {
    Stores.Store store = stemma().stores().get(new StoreName(name));
    List<Erasure> erasures = stemma().erasures().erase(store.name());
    result(
        ListResponse.whole(erasures),
        () -> {
          erasures.forEach(
              each ->
                  terminal.say(
                      "Erased from %s: %s, with %s."
                          .formatted(
                              each.name(),
                              English.some(each.erased().stream().map(Ref::id).toList(), 10),
                              English.count(each.removed(), "other record"))));
          if (erasures.isEmpty()) {
            terminal.say(
                "No snapshot of " + name + " holds anything that another asks to be erased.");
          }
        });
    if (!context.finishErasing() && !erasures.isEmpty()) {
      terminal.remark(Erasures.STILL_ON_DISK);
    }
  }
}
