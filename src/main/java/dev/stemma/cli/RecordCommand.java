package dev.stemma.cli;

import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.store.Records;
import java.util.List;
import picocli.CommandLine.Command;

@Command(name = "record", description = "Print one record.")
final class RecordCommand extends OneRecordCommand {
  @Override
  void show(CommandContext context, Snapshot snapshot, Ref record) {
    Records.Detail detail = context.stemma().records().get(snapshot, record);
    Terminal terminal = context.terminal();
    output.print(
        terminal,
        detail,
        () -> {
          TextTable.ofRecords(List.of(detail.summary())).print(terminal);
          if (detail.body() != null) {
            detail.body().toPrettyString().lines().forEach(terminal::say);
          }
        });
  }
}
