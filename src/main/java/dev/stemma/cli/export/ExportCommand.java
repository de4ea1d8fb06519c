package dev.stemma.cli.export;

import dev.stemma.cli.command.ExportOptions;
import dev.stemma.cli.command.SnapshotCommand;
import dev.stemma.export.ExportRequest;
import dev.stemma.export.Sarif;
import dev.stemma.model.Severity;
import dev.stemma.model.Snapshot;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "export",
    description =
        "Write out a brief, the whole report, or a snapshot's findings, graph or records.")
public final class ExportCommand extends SnapshotCommand {
  @Option(
      names = "--as",
      paramLabel = "FORMAT",
      description = {
        "brief: two pages to hand on. The default.",
        "html: the whole report, in one file.",
        "csv, json or sarif: the findings.",
        "prov-json: the graph.",
        "link-list: a case, as a file to import.",
        "canonical: one document in its canonical bytes.",
        "subset: one subject or claim, as a snapshot."
      })
  private ExportRequest.As as = ExportRequest.As.BRIEF;

  @Option(
      names = "--document",
      paramLabel = "NAME",
      description = "For canonical: which, if the snapshot has several.")
  private @Nullable String document;

  @Option(
      names = "--subject",
      paramLabel = "SUBJECT",
      description = "For brief, html and subset: whose records.")
  private @Nullable String subject;

  @Option(
      names = "--claim",
      paramLabel = "ID",
      description = "For subset: the claim to take, with its whole support view.")
  private @Nullable String claim;

  @Option(
      names = "--conclusion",
      paramLabel = "ID",
      description =
          "For brief and html: the one conclusion to report on, by its id, KIND/ID or name.")
  private @Nullable String conclusion;

  @Option(
      names = "--root",
      paramLabel = "PATH",
      description = "For sarif: the folder of the imported files within their repository.")
  private @Nullable String root;

  @Option(
      names = "--include",
      split = ",",
      paramLabel = "WHAT",
      description =
          "For a subject's report: reasons or file-names, which may speak of others and are left"
              + " out by default.")
  private List<ExportRequest.Extra> extras = new ArrayList<>();

  @Option(names = "--by", paramLabel = "NAME", description = "For brief: its author.")
  private @Nullable String by;

  @Option(
      names = "--scope",
      paramLabel = "TEXT",
      description = "For brief: what was looked at, in up to 160 characters.")
  private @Nullable String scope;

  @Option(
      names = "--comment",
      paramLabel = "TEXT",
      description = "For brief: your own comment, in up to 600 characters.")
  private @Nullable String comment;

  @Mixin private final ExportOptions exportOptions = new ExportOptions();

  @Override
  protected void run(Snapshot snapshot) throws IOException {
    exportOptions.write(
        stemma()
            .exports()
            .prepare(
                snapshot,
                new ExportRequest(
                    as,
                    document,
                    subject,
                    claim,
                    conclusion == null
                        ? null
                        : stemma().records().resolveTyped(snapshot, conclusion),
                    root,
                    exportOptions.omitText,
                    Set.copyOf(extras),
                    ExportRequest.Cover.of(by, scope, comment))),
        context);
    if (as == ExportRequest.As.SARIF) {
      Sarif.warningOn(snapshot.findings().atLeast(Severity.NOTE)).ifPresent(terminal::remark);
    }
    Optional.ofNullable(snapshot.outdatedWarning()).ifPresent(terminal::remark);
  }
}
