package dev.stemma.cli;

import dev.stemma.export.Export;
import dev.stemma.export.Exports;
import dev.stemma.model.Snapshot;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "export", description = "Write a snapshot out.")
final class ExportCommand extends SnapshotCommand {
  @Option(
      names = "--as",
      required = true,
      paramLabel = "FORMAT",
      description = "canonical: one document in its canonical bytes.")
  private Exports.As as = Exports.As.CANONICAL;

  @Option(
      names = "--document",
      paramLabel = "NAME",
      description = "Which document, if the snapshot has several.")
  private @Nullable String document;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "Where to write. Default: standard output.")
  private @Nullable Path file;

  @Override
  int run(Invocation invocation, Snapshot snapshot) throws IOException {
    Export export = invocation.stemma().exports().prepare(snapshot, as, document);
    if (file == null) {
      export.writeTo(invocation.terminal().bytes());
    } else {
      OutputFile.write(file, export::writeTo);
    }
    return ExitStatus.OK;
  }
}
