package dev.stemma.cli;

import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.snapshots.Records;
import java.util.List;
import picocli.CommandLine.Command;

@Command(name = "record", description = "Print one record.")
final class RecordCommand extends OneRecordCommand {
  @Override
  void show(Invocation invocation, Snapshot snapshot, Ref record) {
    Records.Detail detail = invocation.stemma().records().get(snapshot, record);
    Terminal terminal = invocation.terminal();
    output.print(
        terminal,
        detail,
        () -> {
          Table.ofRecords(List.of(detail.summary())).print(terminal);
          if (detail.body() != null) {
            detail.body().toPrettyString().lines().forEach(terminal::say);
          }
        });
  }
}
