package dev.stemma.cli.ingest;

import dev.stemma.audit.RuleCatalog;
import dev.stemma.cli.command.TextFiles;
import dev.stemma.format.DocumentFormat;
import dev.stemma.format.Formats;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** What {@code audit} and {@code import} read. */
final class Inputs {
  @Parameters(
      arity = "1..*",
      paramLabel = "PATH",
      description = "Files, a folder or a ZIP: together, one snapshot.")
  List<Path> paths = new ArrayList<>();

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

  RuleCatalog rules() throws IOException {
    List<String> formats =
        Formats.all().stream()
            .flatMap(format -> format.documentFormats().stream())
            .map(DocumentFormat::name)
            .toList();
    return RuleCatalog.bundled()
        .plus(ruleFolder == null ? List.of() : TextFiles.rulesIn(ruleFolder), formats);
  }
}
