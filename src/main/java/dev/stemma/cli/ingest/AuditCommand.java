package dev.stemma.cli.ingest;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.stemma.Stemma;
import dev.stemma.audit.Baseline;
import dev.stemma.audit.RuleCatalog;
import dev.stemma.cli.command.BaseCommand;
import dev.stemma.cli.command.ExitStatus;
import dev.stemma.cli.command.FailOn;
import dev.stemma.cli.command.Limit;
import dev.stemma.cli.command.OutputFile;
import dev.stemma.cli.command.Surroundings;
import dev.stemma.cli.command.WarmProcess;
import dev.stemma.cli.support.SummaryCommand;
import dev.stemma.cli.support.WhatIfCommand;
import dev.stemma.cli.terminal.ProgressBar;
import dev.stemma.export.Export;
import dev.stemma.export.Sarif;
import dev.stemma.ingest.ImportFiles;
import dev.stemma.ingest.ScratchAudit;
import dev.stemma.ingest.StrictImportException;
import dev.stemma.model.Caveat;
import dev.stemma.model.Finding;
import dev.stemma.model.Snapshot;
import dev.stemma.policy.LastingKeys;
import dev.stemma.policy.PolicyCheck;
import dev.stemma.support.RecordNames;
import dev.stemma.support.SnapshotAnalysis;
import dev.stemma.support.SnapshotSummary;
import dev.stemma.util.English;
import dev.stemma.util.ListResponse;
import dev.stemma.util.Problem;
import dev.stemma.whatif.Summaries;
import dev.stemma.whatif.WhatIfAnalysis;
import dev.stemma.whatif.WhatIfResult;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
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
  @Mixin private final PolicyOption policyOption = new PolicyOption();

  @Option(
      names = "--doubt",
      paramLabel = "NAME",
      description =
          "Also say what would fall if this record or source were wrong. Can be repeated.")
  private List<String> doubted = new ArrayList<>();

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
      description =
          "If some input cannot be read, print only that. The exit status is 2 either way.")
  private boolean strict;

  @Option(names = "--watch", description = "Check again whenever a file is saved, until Ctrl-C.")
  private boolean watch;

  @Option(
      names = "--no-daemon",
      description =
          "Run in this process, and leave none warm. That is the default where CI is set.")
  private boolean noDaemon;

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
      SnapshotSummary summary,
      List<PolicyCheck> policy,
      @JsonInclude(JsonInclude.Include.NON_NULL) WhatIfResult.@Nullable Answer whatIf) {}

  @Override
  public WarmProcess prefers(Map<String, String> environment) {
    return noDaemon || watch || !environment.getOrDefault("CI", "").isEmpty()
        ? WarmProcess.NONE
        : WarmProcess.DAEMON;
  }

  @Override
  protected boolean printsSarif() {
    return true;
  }

  @Override
  protected void run() throws IOException {
    if (watch) {
      watch();
    } else {
      exitWith(audit());
    }
  }

  private void watch() {
    if (newBaselineFile != null) {
      throw Problem.badRequest(
          "--watch would write the baseline anew at each save. Leave one of them out.");
    }
    watch = false;
    var files =
        new FileWatch(
            Stream.of(
                    inputs.watched(),
                    Stream.ofNullable(baselineFile),
                    policyOption.candidates(inputs.files, context))
                .flatMap(some -> some)
                .toList());
    var surroundings = Surroundings.of(context.environment());
    while (true) {
      execute(terminal, surroundings);
      terminal.remark("Watching for changes. Ctrl-C stops it.");
      files.awaitChange();
      terminal.remark("Checking again.");
    }
  }

  private int audit() throws IOException {
    Baseline baseline =
        baselineFile == null
            ? new Baseline(Map.of())
            : Baseline.read(context.resolve(baselineFile));
    RuleCatalog rules = inputs.rules(context);
    PolicyOption.Found policy = policyOption.read(inputs.files, rules, context);
    if (!doubted.isEmpty() && output.isSarif()) {
      throw Problem.badRequest("SARIF has no room for the answer to --doubt. Take text or JSON.");
    }
    ImportFiles importFiles = inputs.files.open(context, null);
    importFiles.refuseEarly();
    ScratchAudit.Result audit;
    try (var bar = new ProgressBar(terminal)) {
      audit = context.scratchAudit(importFiles, rules, output.isJson()).run(inputs.at, bar);
    }
    Snapshot snapshot = audit.snapshot();
    SnapshotAnalysis analysis = Stemma.analysisOf(audit);
    if (strict) {
      StrictImportException.refuseUnread(snapshot.notices());
    }
    List<Finding> all = audit.findings();
    var keys = new LastingKeys(analysis.graph());
    List<Finding> unknown =
        all.stream().filter(finding -> !baseline.knows(finding, keys.of(finding))).toList();
    List<Finding> fresh = policy.policy().appliedTo(unknown);
    List<PolicyCheck> checks =
        PolicyCheck.of(policy.policy(), analysis, snapshot.rules(), all, fresh, failOn::failsOn);
    if (output.isSarif()) {
      Export sarif =
          Sarif.ofAudit(
              snapshot, analysis.caveats(), fresh, rules, file -> fromWorkingFolder(file));
      sarif.writeTo(terminal.bytes());
      Sarif.warningOn(fresh.size()).ifPresent(terminal::remark);
      checks.forEach(check -> terminal.remark(policy.lineOf(check)));
    } else {
      print(audit, analysis, fresh, all.size() - unknown.size(), rules, policy, checks);
    }
    if (snapshot.openInReading().stream().anyMatch(each -> each.sort() == Caveat.Sort.UNREAD)) {
      terminal.error(
          "Some of the input was not read, so this audit is not whole. Mend or remove it."
              + (snapshot.tables().isEmpty()
                  ? ""
                  : " Or give a mapping that reads or skips it: `stemma preview --write-mapping`"
                      + " proposes one."));
      return ExitStatus.REFUSED;
    }
    if (newBaselineFile == null) {
      return failOn.isNever() || checks.stream().allMatch(PolicyCheck::passed)
          ? failOn.statusFor(fresh)
          : ExitStatus.FOUND;
    }
    OutputFile.write(context.resolve(newBaselineFile), out -> Baseline.write(all, keys::of, out));
    terminal.remark(
        "Wrote " + English.count(all.size(), "finding") + " to " + newBaselineFile + " as known.");
    return ExitStatus.OK;
  }

  /** A code host looks for a file from the repository's root, which is where its jobs run. */
  private String fromWorkingFolder(String file) {
    Path here = context.resolve(Path.of("")).toAbsolutePath();
    return FilenameUtils.separatorsToUnix(
        here.relativize(here.resolve(context.pathOf(file)).normalize()).toString());
  }

  private void print(
      ScratchAudit.Result audit,
      SnapshotAnalysis analysis,
      List<Finding> fresh,
      int known,
      RuleCatalog rules,
      PolicyOption.Found policy,
      List<PolicyCheck> checks) {
    int all = audit.findings().size();
    Optional<WhatIfResult> whatIf =
        Optional.of(
                doubted.stream()
                    .map(typed -> RecordNames.resolve(analysis.graph(), typed))
                    .toList())
            .filter(refs -> !refs.isEmpty())
            .map(refs -> WhatIfAnalysis.of(analysis, refs));
    answer(
        new Result(
            ListResponse.whole(fresh),
            known,
            audit.snapshot(),
            Summaries.of(analysis),
            checks,
            whatIf
                .map(result -> result.answer(ListResponse.whole(result.affected())))
                .orElse(null)),
        analysis.caveats(),
        () -> {
          context.diagnostics().findings(fresh, rules);
          context.diagnostics().summary(audit.snapshot());
          if (baselineFile != null) {
            terminal.say(
                "New since the baseline: %s of %s."
                    .formatted(English.number(fresh.size()), English.count(all, "finding")));
          }
          terminal.say("");
          SummaryCommand.print(analysis, terminal);
          whatIf.ifPresent(
              result -> {
                terminal.say("");
                WhatIfCommand.print(
                    result, result.conclusions().affected(), analysis, new Limit(), terminal);
              });
          if (!checks.isEmpty()) {
            terminal.say("");
            checks.forEach(check -> terminal.say(policy.lineOf(check)));
          }
        });
  }
}
