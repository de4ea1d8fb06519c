package dev.stemma.cli.server;

import dev.stemma.Stemma;
import dev.stemma.cli.terminal.ProgressBar;
import dev.stemma.cli.terminal.Terminal;
import dev.stemma.ingest.Examples;
import dev.stemma.model.Snapshot;
import java.util.List;
import picocli.CommandLine.Command;

@Command(name = "demo", description = "Import the examples, then serve.")
public final class DemoCommand extends ServeCommand {
  @Override
  void prepare(Stemma stemma, Terminal terminal) {
    List<Snapshot> examples;
    try (var bar = new ProgressBar(terminal)) {
      examples = Examples.importAll(stemma.importer(), stemma.snapshots(), bar);
    }
    examples.forEach(
        example -> terminal.remark("Example " + example.name() + ": " + example.findings()));
  }
}
