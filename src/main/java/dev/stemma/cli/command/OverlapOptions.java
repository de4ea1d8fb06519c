package dev.stemma.cli.command;

import dev.stemma.model.Bearing;
import dev.stemma.reviews.OverlapScope;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Which overlap a command is about. */
public final class OverlapOptions {
  @Option(
      names = "--bearing",
      paramLabel = "BEARING",
      description = "In an overlap, only members of this bearing, such as supports.")
  private @Nullable Bearing bearing;

  @Option(
      names = "--count",
      paramLabel = "WHAT",
      description = "What an overlap counts: studies, the default, or papers.")
  private OverlapScope.Unit unit = OverlapScope.Unit.STUDIES;

  @Option(
      names = "--member",
      paramLabel = "ID",
      description = "In an overlap, only this review. May be repeated.")
  private List<String> members = new ArrayList<>();

  @Option(
      names = "--item",
      paramLabel = "ID",
      description = "In an overlap, only this paper or study. May be repeated.")
  private List<String> items = new ArrayList<>();

  @Option(
      names = "--where",
      paramLabel = "TAG",
      description =
          "In an overlap, only what has this value in a column, as in \"outcome: sleep\".")
  private List<String> tags = new ArrayList<>();

  @Option(
      names = "--order",
      paramLabel = "BY",
      description = "In an overlap, the order of the reviews: name, the default, year or size.")
  private OverlapScope.Order order = OverlapScope.Order.NAME;

  public OverlapScope scope() {
    return new OverlapScope(bearing, unit, members, items, tags, order);
  }
}
