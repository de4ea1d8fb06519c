package dev.stemma.cli.ingest;

import dev.stemma.audit.RuleCatalog;
import dev.stemma.cli.command.BaseCommand;
import dev.stemma.cli.command.FailOn;
import dev.stemma.cli.terminal.ProgressBar;
import dev.stemma.ingest.ImportFiles;
import dev.stemma.ingest.ImportOptions;
import dev.stemma.ingest.Importer;
import dev.stemma.model.Severity;
import dev.stemma.model.Snapshot;
import dev.stemma.model.StoreName;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "import", description = "Audit files and keep them as one snapshot.")
public final class ImportCommand extends BaseCommand {
  @Mixin private final Inputs inputs = new Inputs();
  @Mixin private final FailOn failOn = new FailOn();

  @Option(
      names = "--name",
      paramLabel = "NAME",
      description = "The snapshot's name. Default: that of the first file or folder.")
  private @Nullable String name;

  @Option(
      names = "--store",
      paramLabel = "NAME",
      description =
          "Put it in this store, which keeps decisions and, where the format forbids it, reports an"
              + " id that returns with other content.")
  private @Nullable StoreName store;

  @Option(
      names = "--follows",
      paramLabel = "SNAPSHOT",
      description =
          "A new version of that snapshot: its marks and decisions carry over, and records that are"
              + " gone are reported.")
  private @Nullable String follows;

  @Option(
      names = "--strict",
      description = "Store nothing if the audit finds an error, or a file cannot be read.")
  private boolean strict;

  @Option(
      names = "--kept",
      paramLabel = "SNAPSHOT",
      description =
          "Read the tables that were kept with this snapshot again, under --mapping, as a new"
              + " version of it.")
  private @Nullable String kept;

  @Override
  protected void run() throws IOException {
    var options =
        new ImportOptions(name, store, follows == null ? kept : follows, inputs.at, strict);
    RuleCatalog rules = inputs.rules(context);
    ImportFiles importFiles = inputs.files.open(context, kept);
    // A predecessor may have the mapping that the files lack.
    if (follows == null) {
      importFiles.refuseEarly();
    }
    Importer importer = stemma().importer();
    Importer.Imported imported;
    try (var bar = new ProgressBar(terminal)) {
      imported = importer.importSnapshot(importFiles, rules, options, bar);
    }
    Snapshot snapshot = imported.snapshot();
    answer(
        snapshot,
        stemma().support().caveatsOn(snapshot),
        () -> {
          context.diagnostics().summary(snapshot);
          terminal.say(
              (imported.created()
                      ? "Stored as "
                      : name == null
                          ? "These files were already stored, as "
                          : "These files were already stored, and now have that name, as ")
                  + snapshot.shortId()
                  + "."
                  + (snapshot.findings().atLeast(Severity.NOTE) > 0
                      ? " See `stemma findings " + snapshot.shortId() + "`."
                      : ""));
        });
    if (!importer.kept().of(snapshot).isEmpty()) {
      terminal.remark(
          "Its tables are kept while a question is open. To settle that, see `stemma preview --kept %s`."
              .formatted(snapshot.shortId()));
    }
    if (stemma().snapshots().all().stream()
            .filter(other -> other.name().equals(snapshot.name()))
            .count()
        > 1) {
      terminal.remark(
          "Several snapshots now have this name, so commands need their ids. --name gives"
              + " another.");
    }
    exitWith(failOn.statusFor(snapshot.findings()));
  }
}
