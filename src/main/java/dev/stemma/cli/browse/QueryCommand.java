package dev.stemma.cli.browse;

import dev.stemma.browse.Console;
import dev.stemma.cli.command.SnapshotCommand;
import dev.stemma.cli.command.TextFiles;
import dev.stemma.cli.terminal.TextTable;
import dev.stemma.model.Snapshot;
import dev.stemma.util.Columns;
import dev.stemma.util.English;
import dev.stemma.util.Problem;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "query", description = "Run read-only Cypher, with $snapshot bound.")
public final class QueryCommand extends SnapshotCommand {
  @Parameters(index = "1", arity = "0..1", paramLabel = "CYPHER", description = "The statement.")
  private @Nullable String cypher;

  @Option(names = "--file", paramLabel = "FILE", description = "Read the statement from a file.")
  private @Nullable Path file;

  @Option(
      names = "--library",
      paramLabel = "NAME",
      description = "Run a query of the library: see `stemma queries`.")
  private @Nullable String library;

  @Option(
      names = "--limit",
      paramLabel = "N",
      description = "The most rows, up to 10000. Default: " + Console.DEFAULT_ROWS + ".")
  private int limit = Console.DEFAULT_ROWS;

  @Override
  protected void run(Snapshot snapshot) {
    if (Stream.of(cypher, file, library).filter(Objects::nonNull).count() != 1) {
      throw Problem.badRequest("Give one of a statement, --file and --library.");
    }
    String statement =
        file != null
            ? TextFiles.read(context.resolve(file))
            : library != null ? Console.question(library, snapshot).cypher() : cypher;
    Console.Answer answer = stemma().console().ask(snapshot, statement, limit);
    result(
        answer,
        () -> {
          var table = new Columns<List<@Nullable Object>>();
          IntStream.range(0, answer.columns().size())
              .forEach(
                  i -> table.add(answer.columns().get(i), row -> Console.describe(row.get(i))));
          TextTable.print(answer.rows(), table, terminal);
          terminal.say(
              English.count(answer.rows().size(), "row")
                  + (answer.truncated()
                      ? ", where the cap on rows was hit. Raise --limit, or use SKIP."
                      : "."));
        });
  }
}
