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
import dev.stemma.cli.command.BaseCommand;
import dev.stemma.cli.command.CommandRunner;
import dev.stemma.cli.command.ExitStatus;
import dev.stemma.cli.command.Surroundings;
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
import dev.stemma.cli.terminal.Terminal;
import dev.stemma.cli.warm.AuditClient;
import dev.stemma.cli.warm.DaemonCommand;
import dev.stemma.cli.warm.StopCommand;
import dev.stemma.ingest.ImportOptions;
import dev.stemma.model.StoreName;
import dev.stemma.util.Enums;
import dev.stemma.util.Problem;
import dev.stemma.util.Shutdown;
import dev.stemma.util.StemmaVersion;
import io.quarkus.runtime.annotations.QuarkusMain;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.Stream;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.UsageMessageSpec;
import picocli.CommandLine.ScopeType;

/** The {@code stemma} command. */
@QuarkusMain
@Command(
    name = "stemma",
    description =
        "Audits provenance records, and shows when several pieces of support trace back to one"
            + " source.",
    mixinStandardHelpOptions = true,
    versionProvider = Main.Version.class,
    scope = ScopeType.INHERIT,
    usageHelpAutoWidth = false,
    sortOptions = false,
    exitCodeListHeading = "%nExit status:%n",
    exitCodeList = {
      "0:no error found",
      "1:errors found",
      "2:input refused or left unread, or wrong usage",
      "3:Stemma or its database failed"
    },
    subcommands = {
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
      StopCommand.class,
      AutoComplete.GenerateCompletion.class
    })
public final class Main implements CommandRunner {
  private Main() {}

  public static void main(String... args) {
    // Drawing a PNG must not look for a screen.
    System.setProperty("java.awt.headless", "true");
    Terminal terminal = Terminal.ofProcess();
    OptionalInt warm = new AuditClient(List.of(args), System.getenv(), terminal).run();
    int status =
        warm.isPresent() ? finish(terminal, warm.getAsInt()) : run(terminal, System.getenv(), args);
    // During a shutdown that a signal began, exit would wait for ever.
    if (!Shutdown.isUnderWay()) {
      System.exit(status);
    }
  }

  static CommandLine commandLine() {
    var commandLine = new CommandLine(new Main());
    commandLine
        .getHelpSectionMap()
        .put(UsageMessageSpec.SECTION_KEY_COMMAND_LIST_HEADING, help -> "");
    commandLine
        .getHelpSectionMap()
        .put(UsageMessageSpec.SECTION_KEY_COMMAND_LIST, CommandGroups::render);
    return commandLine;
  }

  static int run(Terminal terminal, Map<String, String> environment, String... args) {
    return new Main().run(terminal, Surroundings.of(environment), args);
  }

  @Override
  public int run(Terminal terminal, Surroundings surroundings, String... args) {
    var commandLine =
        commandLine()
            .setOut(terminal.out())
            .setErr(terminal.err())
            // A file or an id may begin with @.
            .setExpandAtFiles(false)
            .registerConverter(StoreName.class, parsing(StoreName::new))
            .registerConverter(Instant.class, parsing(ImportOptions::parseTime))
            .setParameterExceptionHandler((error, arguments) -> explainUsage(error, terminal))
            .setExecutionStrategy(parsed -> execute(parsed, terminal, surroundings));
    commandLine.getSubcommands().values().stream()
        .flatMap(command -> command.getCommandSpec().args().stream())
        .flatMap(argument -> Stream.of(argument.auxiliaryTypes()))
        .filter(Class::isEnum)
        .distinct()
        .forEach(type -> convertWords(commandLine, type));
    return finish(terminal, commandLine.execute(args));
  }

  private static int finish(Terminal terminal, int status) {
    terminal.flush();
    Optional<String> loss = terminal.bytes().loss();
    loss.ifPresent(reason -> terminal.error("The results could not be written: " + reason + "."));
    return loss.isPresent() ? ExitStatus.FAILED : status;
  }

  private static int execute(
      CommandLine.ParseResult parsed, Terminal terminal, Surroundings surroundings) {
    if (CommandLine.printHelpIfRequested(parsed)) {
      return ExitStatus.OK;
    }
    List<CommandLine> commands = parsed.asCommandLineList();
    CommandLine last = commands.get(commands.size() - 1);
    if (last.<Object>getCommand() instanceof BaseCommand command) {
      return command.execute(terminal, surroundings);
    }
    if (last.<Object>getCommand() instanceof Runnable completion) {
      completion.run();
      return ExitStatus.OK;
    }
    last.usage(terminal.err());
    return ExitStatus.REFUSED;
  }

  private static int explainUsage(CommandLine.ParameterException error, Terminal terminal) {
    terminal.error(String.valueOf(error.getMessage()));
    CommandLine.UnmatchedArgumentException.printSuggestions(error, terminal.err());
    if (String.valueOf(error.getMessage()).contains("'--data'")
        && error.getCommandLine().getParent() == null) {
      terminal.err().println("Options go after the command.");
    }
    terminal
        .err()
        .println("See `" + error.getCommandLine().getCommandSpec().qualifiedName() + " --help`.");
    return ExitStatus.REFUSED;
  }

  private static <E> void convertWords(CommandLine commandLine, Class<E> type) {
    commandLine.registerConverter(type, parsing(word -> Enums.parse(type, word)));
  }

  private static <T> CommandLine.ITypeConverter<T> parsing(Function<String, T> parser) {
    return text -> {
      try {
        return parser.apply(text);
      } catch (Problem problem) {
        throw new CommandLine.TypeConversionException(problem.getMessage());
      }
    };
  }

  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {"Stemma " + StemmaVersion.current()};
    }
  }
}
