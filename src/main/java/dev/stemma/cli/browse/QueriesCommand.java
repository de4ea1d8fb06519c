package dev.stemma.cli.browse;

import dev.stemma.browse.Console;
import dev.stemma.cli.command.BaseCommand;
import dev.stemma.cli.command.CommandContext;
import dev.stemma.cli.command.ExitStatus;
import dev.stemma.cli.terminal.Terminal;
import dev.stemma.cli.terminal.TextTable;
import dev.stemma.util.ListResponse;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "queries",
    description = "List the library of auditors' questions, or print one's Cypher.")
public final class QueriesCommand extends BaseCommand {
  @Parameters(arity = "0..1", paramLabel = "NAME", description = "The query to print.")
  private @Nullable String name;

  @Override
  protected int run(CommandContext context) {
    Terminal terminal = context.terminal();
    if (name == null) {
      var table = new TextTable("NAME", "FOR", "QUESTION");
      Console.library().forEach(each -> table.add(each.name(), each.family(), each.question()));
      output.print(terminal, ListResponse.whole(Console.library()), () -> table.print(terminal));
    } else {
      Console.Question question = Console.question(name);
      output.print(terminal, question, () -> question.cypher().lines().forEach(terminal::say));
    }
    return ExitStatus.OK;
  }
}
