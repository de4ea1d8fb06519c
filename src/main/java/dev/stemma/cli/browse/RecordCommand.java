package dev.stemma.cli.browse;

import dev.stemma.cli.command.CommandContext;
import dev.stemma.cli.command.OneRecordCommand;
import dev.stemma.cli.terminal.Terminal;
import dev.stemma.cli.terminal.TextTable;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.store.Records;
import java.util.List;
import picocli.CommandLine.Command;

@Command(name = "record", description = "Print one record.")
public final class RecordCommand extends OneRecordCommand {
  @Override
  protected void show(CommandContext context, Snapshot snapshot, Ref record) {
    Records.Detail detail = context.stemma().records().get(snapshot, record);
    Terminal terminal = context.terminal();
    output.print(
        terminal,
        detail,
        () -> {
          TextTable.ofRecords(List.of(detail.summary())).print(terminal);
          context
              .stemma()
              .support()
              .retractionsIn(snapshot)
              .ifPresent(
                  effects -> {
                    effects
                        .retractionOf(record)
                        .ifPresent(
                            own ->
                                terminal.heading(
                                    "Retracted: " + own.reason() + " " + own.provenance()));
                    effects
                        .restingOf(record)
                        .ifPresent(
                            resting -> terminal.heading(resting.sentence(context.names(snapshot))));
                  });
          if (detail.body() != null) {
            detail.body().toPrettyString().lines().forEach(terminal::say);
          }
        });
  }
}
