package dev.stemma.cli.ingest;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.stemma.Stemma;
import dev.stemma.audit.Baseline;
import dev.stemma.audit.FindingFilter;
import dev.stemma.audit.RuleCatalog;
import dev.stemma.cli.command.BaseCommand;
import dev.stemma.cli.command.CommandContext;
import dev.stemma.cli.command.ExitStatus;
import dev.stemma.cli.command.FailOn;
import dev.stemma.cli.command.OutputFile;
import dev.stemma.cli.support.SummaryCommand;
import dev.stemma.cli.terminal.ProgressBar;
import dev.stemma.cli.terminal.Terminal;
import dev.stemma.ingest.ImportFiles;
import dev.stemma.ingest.ImportOptions;
import dev.stemma.ingest.StrictImportException;
import dev.stemma.model.Finding;
import dev.stemma.model.Snapshot;
import dev.stemma.support.SnapshotAnalysis;
import dev.stemma.support.SnapshotSummary;
import dev.stemma.util.ListResponse;
import dev.stemma.util.PageRequest;
import dev.stemma.util.TextUtils;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "audit",
    description =
        "Check files in a throw-away graph and print the findings and the summary. Keeps nothing.")
public final class AuditCommand extends BaseCommand {
  @Mixin private final Inputs inputs = new Inputs();
  @Mixin private final FailOn failOn = new FailOn();

  @Option(
      names = "--baseline",
      paramLabel = "FILE",
      description = "Print, and fail on, only the findings that are not in this file.")
  private @Nullable Path baselineFile;

  @Option(
      names = "--write-baseline",
      paramLabel = "FILE",
      description = "Write all findings to this file as known, and exit with 0.")
  private @Nullable Path newBaselineFile;

  @Option(
      names = "--strict",
      description = "Refuse a folder in which a file looks like input and cannot be read.")
  private boolean strict;

  /**
   * The API's list of findings, with the snapshot and summary that there is no other way to ask
   * for.
   *
   * @param known how many findings the baseline kept out of the list
   */
  record Result(
      @JsonUnwrapped ListResponse<Finding> findings,
      int known,
      Snapshot snapshot,
      SnapshotSummary summary) {}

  @Override
  protected int run(CommandContext context) throws IOException {
    Baseline baseline = baselineFile == null ? new Baseline(Set.of()) : Baseline.read(baselineFile);
    RuleCatalog rules = inputs.rules();
    ImportFiles importFiles = inputs.files.open(context);
    importFiles.refuseEarly();
    Stemma stemma = context.throwAwayStemma();
    Terminal terminal = context.terminal();
    Snapshot snapshot;
    try (var bar = new ProgressBar(terminal)) {
      snapshot =
          stemma
              .importer()
              .importSnapshot(
                  importFiles, rules, new ImportOptions(null, null, null, inputs.at, false), bar)
              .snapshot();
    }
    if (strict) {
      StrictImportException.refuseUnread(snapshot.notices());
    }
    List<Finding> all =
        stemma.findings().list(snapshot, FindingFilter.NONE, PageRequest.ALL).items();
    List<Finding> fresh = baseline.newAmong(all);
    SnapshotAnalysis analysis = stemma.support().of(snapshot);
    output.print(
        terminal,
        new Result(
            ListResponse.whole(fresh), all.size() - fresh.size(), snapshot, analysis.summary()),
        () -> {
          context.diagnostics().findings(fresh, rules);
          context.diagnostics().summary(snapshot);
          if (baselineFile != null) {
            terminal.say(
                "New since the baseline: %s of %s."
                    .formatted(
                        TextUtils.number(fresh.size()), TextUtils.count(all.size(), "finding")));
          }
          terminal.say("");
          SummaryCommand.print(analysis, terminal);
        });
    if (newBaselineFile == null) {
      return failOn.statusFor(fresh);
    }
    OutputFile.write(newBaselineFile, out -> Baseline.write(all, out));
    terminal.remark(
        "Wrote "
            + TextUtils.count(all.size(), "finding")
            + " to "
            + newBaselineFile
            + " as known.");
    return ExitStatus.OK;
  }
}
