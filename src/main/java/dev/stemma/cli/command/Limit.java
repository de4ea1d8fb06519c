package dev.stemma.cli.command;

import dev.stemma.cli.terminal.Terminal;
import dev.stemma.cli.terminal.TextTable;
import dev.stemma.util.Columns;
import dev.stemma.util.English;
import dev.stemma.util.Page;
import dev.stemma.util.PageRequest;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import picocli.CommandLine.Option;

/** How much of a long list to print as text. JSON is always whole. */
public final class Limit {
  @Option(
      names = "--limit",
      paramLabel = "N",
      description = "The most items to print as text. Default: 50.")
  private int limit = 50;

  public <T> void print(List<T> all, Terminal terminal, Consumer<List<T>> printing) {
    printing.accept(Page.of(all, PageRequest.first(limit)).items());
    if (all.size() > limit) {
      terminal.say(
          "These are the first %s of %s. For all, add --limit %d."
              .formatted(English.number(limit), English.number(all.size()), all.size()));
    }
  }

  public <T> void print(List<T> all, Terminal terminal, Columns<T> table) {
    print(all, terminal, shown -> TextTable.print(shown, table, terminal));
  }

  /** Each item as a heading, with a sentence below it. */
  public <T> void printExplained(
      List<T> all, Terminal terminal, Function<T, String> heading, Function<T, String> sentence) {
    print(
        all,
        terminal,
        shown ->
            shown.forEach(
                item -> {
                  terminal.heading(heading.apply(item));
                  terminal.say("    " + sentence.apply(item));
                }));
  }
}
