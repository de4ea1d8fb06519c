package dev.stemma.cli.browse;

import dev.stemma.cli.command.OneRecordCommand;
import dev.stemma.cli.terminal.TextTable;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.store.Records;
import java.util.List;
import picocli.CommandLine.Command;

@Command(name = "record", description = "Print one record.")
public final class RecordCommand extends OneRecordCommand {
  @Override
  protected void show(Snapshot snapshot, Ref record) {
    Records.Detail detail = stemma().records().get(snapshot, record);
    result(
        detail,
        () -> {
          TextTable.print(List.of(detail.summary()), TextTable.RECORDS, terminal);
          stemma()
              .retractions()
              .effectsIn(snapshot)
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
          stemma().edits().of(snapshot).stream()
              .filter(edit -> edit.withdrawal() == null && edit.content().about().equals(record))
              .forEach(edit -> terminal.say(edit.inFull(context.names(snapshot))));
          if (detail.body() != null) {
            detail.body().toPrettyString().lines().forEach(terminal::say);
          }
        });
  }
}
