package dev.stemma.cli.ingest;

import dev.stemma.audit.RuleCatalog;
import dev.stemma.audit.RuleVocabulary;
import dev.stemma.cli.command.CommandContext;
import dev.stemma.cli.command.TextFiles;
import dev.stemma.format.DocumentFormat;
import dev.stemma.format.all.Formats;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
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
    List<String> formats =
        Formats.all().stream()
            .flatMap(format -> format.documentFormats().stream())
            .map(DocumentFormat::name)
            .toList();
    return RuleCatalog.bundled()
        .plus(
            ruleFolder == null ? List.of() : TextFiles.rulesIn(context.resolve(ruleFolder)),
            new RuleVocabulary(
                formats,
                Formats.all().stream().flatMap(format -> format.kinds().stream()).toList()));
  }
}
