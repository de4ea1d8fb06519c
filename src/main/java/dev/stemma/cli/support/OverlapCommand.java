package dev.stemma.cli.support;

import dev.stemma.cli.command.ExportOptions;
import dev.stemma.cli.command.OneRecordCommand;
import dev.stemma.cli.command.OverlapOptions;
import dev.stemma.cli.terminal.TextTable;
import dev.stemma.export.Export;
import dev.stemma.export.OverlapPart;
import dev.stemma.format.all.Formats;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.reviews.OutcomeBasis;
import dev.stemma.reviews.Overlap;
import dev.stemma.reviews.OverlapFinder;
import dev.stemma.reviews.Terms;
import dev.stemma.util.Columns;
import dev.stemma.util.English;
import dev.stemma.util.Problem;
import java.util.Locale;
import java.util.function.Function;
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
          "Export it: heatmap, drawn (the matrix) or chart (of outcomes) as SVG; matrix, summary,"
              + " pairs, unique, without or outcomes as CSV; xlsx for the matrix as a workbook;"
              + " methods as text.")
  private @Nullable OverlapPart part;

  @Mixin private final ExportOptions exportOptions = new ExportOptions();

  @Override
  protected void show(Snapshot snapshot, Ref record) {
    if (part != null) {
      Export export =
          stemma()
              .exports()
              .overlap(snapshot, record, overlapOptions.scope(), part, exportOptions.omitText);
      Uncheck.run(() -> exportOptions.write(export, context));
      return;
    }
    if (exportOptions.isChosen()) {
      throw Problem.badRequest("Say what to export, as in --as heatmap.");
    }
    Overlap.Figures figures =
        OverlapFinder.of(stemma().support().of(snapshot, record), overlapOptions.scope()).figures();
    answer(
        snapshot,
        figures,
        () ->
            print(
                figures,
                Terms.of(Formats.isOverview(snapshot, record), overlapOptions.scope().unit()),
                each -> stemma().captions().of(snapshot, each)));
  }

  private void print(Overlap.Figures figures, Terms terms, Function<Ref, String> names) {
    Overlap.Area area = figures.area();
    terminal.say(
        "Corrected covered area: %s. %s, %s, %s, %s marked NA.%s"
            .formatted(
                area.inWords(),
                terms.members(area.members()),
                terms.origins(area.origins()),
                English.count(area.inclusions(), "inclusion"),
                English.number(area.notApplicable()),
                figures.asRecorded() == null
                    ? ""
                    : " Without the decisions and edits: "
                        + figures.asRecorded().percentage()
                        + "."));
    var columns =
        new Columns<Overlap.Share>()
            .add(terms.member().toUpperCase(Locale.ROOT), share -> names.apply(share.member()))
            .add(terms.origins().toUpperCase(Locale.ROOT), Overlap.Share::origins)
            .add("WITHOUT IT", share -> share.without().percentage())
            .add("UNIQUE", Overlap.Share::uniqueTotal)
            .add(
                "WHICH",
                share ->
                    English.some(
                        share.unique().stream().limit(UNIQUE_SHOWN).map(names).toList(),
                        share.uniqueTotal(),
                        UNIQUE_SHOWN));
    TextTable.print(figures.byMember(), columns, terminal);
    terminal.say(
        (figures.truncated()
                ? "These are the first "
                    + terms.members(Overlap.MEMBERS_LISTED)
                    + "; --as unique has all. "
                : "")
            + (figures.basis().equals(OutcomeBasis.KNOWN) ? "" : figures.basis().inWords() + " ")
            + "The bands are a convention. For more, add --as heatmap, --as matrix or --as"
            + " methods.");
  }
}
