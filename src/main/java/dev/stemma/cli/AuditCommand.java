package dev.stemma.cli;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.stemma.Stemma;
import dev.stemma.audit.Findings;
import dev.stemma.ingest.ImportOptions;
import dev.stemma.ingest.Submission;
import dev.stemma.model.Finding;
import dev.stemma.model.Listing;
import dev.stemma.model.Snapshot;
import dev.stemma.model.Window;
import java.io.IOException;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "audit",
    description = "Check files in a throw-away graph and print the findings. Keeps nothing.")
final class AuditCommand extends BaseCommand {
  @Mixin private final Inputs inputs = new Inputs();
  @Mixin private final FailOn failOn = new FailOn();

  /** The API's list of findings, with the snapshot that there is no other way to ask for. */
  record Result(@JsonUnwrapped Listing<Finding> findings, Snapshot snapshot) {}

  @Override
  int run(Invocation invocation) throws IOException {
    Submission submission = invocation.submit(inputs.paths);
    Stemma stemma = invocation.throwAwayStemma();
    Snapshot snapshot;
    try (var bar = new ProgressBar(invocation.terminal())) {
      snapshot =
          stemma
              .importer()
              .importSnapshot(
                  submission, new ImportOptions(null, null, null, inputs.at, false), bar)
              .snapshot();
    }
    List<Finding> findings =
        stemma.findings().list(snapshot, Findings.Filter.NONE, Window.ALL).items();
    output.print(
        invocation.terminal(),
        new Result(Listing.whole(findings), snapshot),
        () -> {
          invocation.diagnostics().findings(findings, stemma.rules());
          invocation.diagnostics().summary(snapshot);
        });
    return failOn.statusFor(findings);
  }
}
