package dev.stemma.cli.command;

import dev.stemma.cli.terminal.Terminal;
import dev.stemma.util.Page;
import dev.stemma.util.PageRequest;
import dev.stemma.util.TextUtils;
import java.util.List;
import java.util.function.Consumer;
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
              .formatted(TextUtils.number(limit), TextUtils.number(all.size()), all.size()));
    }
  }
}
