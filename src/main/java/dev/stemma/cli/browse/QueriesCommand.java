package dev.stemma.cli.browse;

import dev.stemma.browse.Console;
import dev.stemma.cli.command.BaseCommand;
import dev.stemma.util.Columns;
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
  protected void run() {
    if (name == null) {
      result(
          Console.library(),
          new Columns<Console.Question>()
              .add("NAME", Console.Question::name)
              .add("FOR", Console.Question::family)
              .add("QUESTION", Console.Question::question));
    } else {
      Console.Question question = Console.question(name);
      result(question, () -> question.cypher().lines().forEach(terminal::say));
    }
  }
}
