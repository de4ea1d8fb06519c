package dev.stemma.cli;

import dev.stemma.cli.command.BaseCommand;
import dev.stemma.cli.command.CommandRunner;
import dev.stemma.cli.command.ExitStatus;
import dev.stemma.cli.command.Surroundings;
import dev.stemma.cli.terminal.Terminal;
import dev.stemma.cli.warm.WarmClient;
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
    })
public final class Main implements CommandRunner {
  private Main() {}

  public static void main(String... args) {
    // Drawing a PNG must not look for a screen.
    System.setProperty("java.awt.headless", "true");
    int status = new Main().run(Terminal.ofProcess(), Surroundings.ofOwnProcess(), args);
    // During a shutdown that a signal began, exit would wait for ever.
    if (!Shutdown.isUnderWay()) {
      System.exit(status);
    }
  }

  static CommandLine commandLine(String... args) {
    var commandLine = new CommandLine(new Main());
    Commands.concerning(args).forEach(commandLine::addSubcommand);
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
        commandLine(args)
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
      OptionalInt warm =
          surroundings.isOwnProcess()
              ? new WarmClient(parsed, surroundings.environment(), terminal).run(command)
              : OptionalInt.empty();
      return warm.orElseGet(() -> command.execute(terminal, surroundings));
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
