package dev.stemma.cli;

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
}
