package dev.stemma.cli.browse;

import dev.stemma.cli.command.Destination;
import dev.stemma.cli.command.OverlapOptions;
import dev.stemma.cli.command.SnapshotCommand;
import dev.stemma.figure.Exploration;
import dev.stemma.figure.FigureFormat;
import dev.stemma.figure.FigureRequest;
import dev.stemma.figure.FigureView;
import dev.stemma.figure.Figures;
import dev.stemma.figure.Flow;
import dev.stemma.figure.PrintSize;
import dev.stemma.model.LinkType;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.store.Records;
import dev.stemma.util.Enums;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "figure",
    description = "Draw a record's lineage, support or overlap, or a map of the whole snapshot.")
public final class FigureCommand extends SnapshotCommand {
  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "ID",
      description = "The record's id, KIND/ID or name. Without it: the map.")
  private @Nullable String id;

  @Option(
      names = "--kind",
      paramLabel = "KIND",
      description = "The record's kind, if several records have that id.")
  private @Nullable String kind;

  @Option(
      names = "--view",
      paramLabel = "VIEW",
      description =
          "lineage, support, origins or overlap. Default: origins for a conclusion whose whole"
              + " support does not fit.")
  private @Nullable FigureView view;

  @Option(
      names = "--flow",
      paramLabel = "FLOW",
      description =
          "right or down, from the sources. Default: whichever fits better, or right for more than"
              + " 40 cards.")
  private @Nullable Flow flow;

  @Option(
      names = "--width",
      paramLabel = "WIDTH",
      description = "page (174 mm) or column (85 mm). Default: page.")
  private PrintSize size = PrintSize.PAGE;

  @Option(
      names = "--up",
      paramLabel = "ID",
      description = "Open the fold of what this record rests on.")
  private List<String> up = new ArrayList<>();

  @Option(
      names = "--down",
      paramLabel = "ID",
      description = "Open the fold of what rests on this record.")
  private List<String> down = new ArrayList<>();

  @Option(
      names = "--origins",
      paramLabel = "ID",
      description = "Draw this record's way to its origins.")
  private List<String> origins = new ArrayList<>();

  @Option(
      names = "--hide",
      paramLabel = "TYPE",
      description = "Do not follow links of this type, such as attributed_to.")
  private List<LinkType> hidden = new ArrayList<>();

  @Option(
      names = "--doubt",
      paramLabel = "ID",
      description = "Mark what would fall if this record were wrong.")
  private List<String> doubted = new ArrayList<>();

  @Option(
      names = "--path",
      arity = "2",
      paramLabel = "ID",
      description = "Mark the shortest path between two records.")
  private List<String> path = new ArrayList<>();

  @Option(
      names = "--as",
      paramLabel = "FORMAT",
      description = "svg, pdf or png. Default: by the file's name, or else svg.")
  private @Nullable FigureFormat as;

  @Mixin private final Destination destination = new Destination();

  @Mixin private final OverlapOptions overlapOptions = new OverlapOptions();

  @Override
  protected void run(Snapshot snapshot) throws IOException {
    byte[] content =
        format().write(stemma().figures().forFile(snapshot, request(stemma().records(), snapshot)));
    destination.write(context, out -> out.write(content));
    destination.file().ifPresent(file -> terminal.remark("Wrote " + file + "."));
  }

  private FigureFormat format() {
    String ending =
        destination.file().map(Path::toString).map(FilenameUtils::getExtension).orElse("");
    return as != null
        ? as
        : Enums.parse(
            FigureFormat.class, ending.isEmpty() ? "svg" : ending.toLowerCase(Locale.ROOT));
  }

  private FigureRequest request(Records records, Snapshot snapshot) {
    Ref record =
        id == null
            ? null
            : kind == null
                ? records.resolveTyped(snapshot, id)
                : records.resolve(snapshot, kind, id);
    Function<List<String>, List<Ref>> refs =
        typed -> typed.stream().map(each -> records.resolveTyped(snapshot, each)).toList();
    var moves =
        new Exploration.Moves(
            refs.apply(up),
            refs.apply(down),
            List.of(),
            refs.apply(origins),
            Set.copyOf(hidden),
            List.of(),
            refs.apply(doubted),
            refs.apply(path));
    return new FigureRequest(
        null, record, view, moves, overlapOptions.scope(), Figures.FINDING_RECORDS, flow, size);
  }
}
