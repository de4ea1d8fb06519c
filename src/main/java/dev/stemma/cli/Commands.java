package dev.stemma.cli;

import dev.stemma.cli.audit.AcceptCorrectionCommand;
import dev.stemma.cli.audit.CorrectionsCommand;
import dev.stemma.cli.audit.FindingsCommand;
import dev.stemma.cli.audit.RulesCommand;
import dev.stemma.cli.audit.TriageCommand;
import dev.stemma.cli.browse.FigureCommand;
import dev.stemma.cli.browse.ImpactCommand;
import dev.stemma.cli.browse.LineageCommand;
import dev.stemma.cli.browse.QueriesCommand;
import dev.stemma.cli.browse.QueryCommand;
import dev.stemma.cli.browse.RecordCommand;
import dev.stemma.cli.browse.RecordsCommand;
import dev.stemma.cli.browse.SupportCommand;
import dev.stemma.cli.export.ExportCommand;
import dev.stemma.cli.ingest.AuditCommand;
import dev.stemma.cli.ingest.CaseCommand;
import dev.stemma.cli.ingest.EraseCommand;
import dev.stemma.cli.ingest.ImportCommand;
import dev.stemma.cli.ingest.PreviewCommand;
import dev.stemma.cli.server.DemoCommand;
import dev.stemma.cli.server.ServeCommand;
import dev.stemma.cli.server.UsersCommand;
import dev.stemma.cli.store.BackupCommand;
import dev.stemma.cli.store.ClearLedgerCommand;
import dev.stemma.cli.store.DeleteCommand;
import dev.stemma.cli.store.DiffCommand;
import dev.stemma.cli.store.MappingCommand;
import dev.stemma.cli.store.RenameCommand;
import dev.stemma.cli.store.RestoreCommand;
import dev.stemma.cli.store.SnapshotsCommand;
import dev.stemma.cli.store.StoresCommand;
import dev.stemma.cli.store.TrendCommand;
import dev.stemma.cli.support.CitationsCommand;
import dev.stemma.cli.support.ClaimsCommand;
import dev.stemma.cli.support.DoubleCountsCommand;
import dev.stemma.cli.support.EditCommand;
import dev.stemma.cli.support.ExposureCommand;
import dev.stemma.cli.support.OriginsCommand;
import dev.stemma.cli.support.OverlapCommand;
import dev.stemma.cli.support.RetractCommand;
import dev.stemma.cli.support.SameOriginCommand;
import dev.stemma.cli.support.SourcesCommand;
import dev.stemma.cli.support.SummaryCommand;
import dev.stemma.cli.support.WhatIfCommand;
import dev.stemma.cli.warm.DaemonCommand;
import dev.stemma.cli.warm.StopCommand;
import java.util.List;
import org.apache.commons.collections4.ListUtils;
import picocli.AutoComplete;
import picocli.CommandLine.Command;

/** Every command that there is. */
final class Commands {
  private static final List<Class<?>> OWN =
      List.of(
          DemoCommand.class,
          ServeCommand.class,
          PreviewCommand.class,
          AuditCommand.class,
          ImportCommand.class,
          CaseCommand.class,
          SnapshotsCommand.class,
          FindingsCommand.class,
          RecordsCommand.class,
          RecordCommand.class,
          LineageCommand.class,
          SupportCommand.class,
          ImpactCommand.class,
          FigureCommand.class,
          OriginsCommand.class,
          OverlapCommand.class,
          CitationsCommand.class,
          SummaryCommand.class,
          ExposureCommand.class,
          DoubleCountsCommand.class,
          ClaimsCommand.class,
          SourcesCommand.class,
          SameOriginCommand.class,
          RetractCommand.class,
          EditCommand.class,
          WhatIfCommand.class,
          QueryCommand.class,
          QueriesCommand.class,
          TriageCommand.class,
          AcceptCorrectionCommand.class,
          CorrectionsCommand.class,
          TrendCommand.class,
          DiffCommand.class,
          StoresCommand.class,
          ExportCommand.class,
          RulesCommand.class,
          MappingCommand.class,
          RenameCommand.class,
          DeleteCommand.class,
          EraseCommand.class,
          ClearLedgerCommand.class,
          BackupCommand.class,
          RestoreCommand.class,
          UsersCommand.class,
          DaemonCommand.class,
          StopCommand.class);

  private Commands() {}

  /**
   * Those that a command line can concern: the one that it names, or else all. Reading the options
   * of all takes longer than a warm process needs to answer.
   */
  static List<Class<?>> concerning(String... args) {
    return OWN.stream()
        .filter(type -> args.length > 0 && type.getAnnotation(Command.class).name().equals(args[0]))
        .findFirst()
        .map(List::<Class<?>>of)
        .orElseGet(() -> ListUtils.union(OWN, List.of(AutoComplete.GenerateCompletion.class)));
  }
}
