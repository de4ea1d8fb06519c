package dev.stemma.cli;

import dev.stemma.model.Page;
import dev.stemma.model.Window;
import dev.stemma.model.Words;
import java.util.List;
import java.util.function.Consumer;
import picocli.CommandLine.Option;

/** How much of a long list to print as text. JSON is always whole. */
final class Limit {
  @Option(
      names = "--limit",
      paramLabel = "N",
      description = "The most items to print as text. Default: 50.")
  private int limit = 50;

  <T> void print(List<T> all, Terminal terminal, Consumer<List<T>> printing) {
    printing.accept(Page.of(all, Window.first(limit)).items());
    if (all.size() > limit) {
      terminal.say(
          "These are the first %s of %s. For all, add --limit %d."
              .formatted(Words.number(limit), Words.number(all.size()), all.size()));
    }
  }
}
