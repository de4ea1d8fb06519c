package dev.stemma.cli.support;

import dev.stemma.cli.command.CommandContext;
import dev.stemma.cli.command.ExportOptions;
import dev.stemma.cli.command.OneRecordCommand;
import dev.stemma.cli.command.OverlapOptions;
import dev.stemma.cli.terminal.Terminal;
import dev.stemma.cli.terminal.TextTable;
import dev.stemma.export.Export;
import dev.stemma.export.OverlapPart;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.support.Overlap;
import dev.stemma.util.Problem;
import dev.stemma.util.TextUtils;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "overlap",
    description = "Measure how far the records that one rests on reach the same origins.")
public final class OverlapCommand extends OneRecordCommand {
  private static final int UNIQUE_SHOWN = 3;

  @Mixin private final OverlapOptions overlapOptions = new OverlapOptions();

  @Option(
      names = "--as",
      paramLabel = "PART",
      description =
          "Export it: heatmap as SVG; matrix, summary, pairs, unique or without as CSV; xlsx for"
              + " the matrix as a workbook; methods as text.")
  private @Nullable OverlapPart part;

  @Mixin private final ExportOptions exportOptions = new ExportOptions();

  @Override
  protected void show(CommandContext context, Snapshot snapshot, Ref record) {
    Terminal terminal = context.terminal();
    if (part != null) {
      Export export =
          context
              .stemma()
              .exports()
              .overlap(snapshot, record, overlapOptions.scope(), part, exportOptions.omitText);
      Uncheck.run(() -> exportOptions.write(export, terminal));
      return;
    }
    if (exportOptions.isChosen()) {
      throw Problem.badRequest("Say what to export, as in --as heatmap.");
    }
    Overlap.Figures figures =
        context.stemma().support().of(snapshot, record).overlap(overlapOptions.scope()).figures();
    answer(context, snapshot, figures, () -> print(figures, terminal));
  }

  private static void print(Overlap.Figures figures, Terminal terminal) {
    Overlap.Area area = figures.area();
    terminal.say(
        "Corrected covered area: %s. %s, %s, %s, %s marked NA.%s"
            .formatted(
                area.inWords(),
                TextUtils.count(area.members(), "member"),
                TextUtils.count(area.origins(), "origin"),
                TextUtils.count(area.inclusions(), "inclusion"),
                TextUtils.number(area.notApplicable()),
                figures.asRecorded() == null
                    ? ""
                    : " Without the same-origin decisions: "
                        + figures.asRecorded().percentage()
                        + "."));
    var table = new TextTable("MEMBER", "ORIGINS", "WITHOUT IT", "UNIQUE", "WHICH");
    figures
        .byMember()
        .forEach(
            share ->
                table.add(
                    share.member(),
                    share.origins(),
                    share.without().percentage(),
                    share.uniqueTotal(),
                    TextUtils.some(
                        share.unique().stream().map(Ref::id).toList(),
                        share.uniqueTotal(),
                        UNIQUE_SHOWN)));
    table.print(terminal);
    terminal.say(
        (figures.truncated()
                ? "These are the first "
                    + Overlap.MEMBERS_LISTED
                    + " members; --as unique has all. "
                : "")
            + "The bands are a convention. For more, add --as heatmap, --as matrix or --as"
            + " methods.");
  }
}
