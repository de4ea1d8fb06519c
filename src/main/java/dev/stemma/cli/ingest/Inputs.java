package dev.stemma.cli.ingest;

import dev.stemma.Stemma;
import dev.stemma.audit.RuleCatalog;
import dev.stemma.cli.command.CommandContext;
import dev.stemma.cli.command.TextFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What {@code audit} and {@code import} read, and under which rules. */
final class Inputs {
  @Mixin final InputPaths files = new InputPaths();

  @Option(
      names = "--at",
      paramLabel = "TIME",
      description = "The time that rules take as now. Default: the time of import.")
  @Nullable Instant at;

  @Option(
      names = "--rules",
      paramLabel = "DIR",
      description = "Also run the rule files in this folder, under the console's guard.")
  private @Nullable Path ruleFolder;

  Stream<Path> watched() {
    return Stream.concat(files.watched(), Stream.ofNullable(ruleFolder));
  }

  RuleCatalog rules(CommandContext context) throws IOException {
    return ruleFolder == null
        ? RuleCatalog.bundled()
        : RuleCatalog.bundled()
            .plus(TextFiles.rulesIn(context.resolve(ruleFolder)), Stemma.ruleVocabulary());
  }
}
