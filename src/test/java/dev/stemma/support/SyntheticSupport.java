package dev.stemma.support;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stemma.derived.DerivedProperties;
import dev.stemma.format.Format;
import dev.stemma.format.all.Formats;
import dev.stemma.model.LinkType;
import dev.stemma.model.SnapshotKey;
import dev.stemma.whatif.ExposureRanking;
import dev.stemma.whatif.Summaries;
import java.util.Map;
import java.util.Random;

/**
 * The benchmark's awkward shapes as graphs in memory, which takes a second where an import of a
 * million records takes minutes. Each has evaluations of two records on top.
 */
public final class SyntheticSupport {
  private final Format format = Formats.of("capability-lab");
  private final SupportGraph.Builder graph = new SupportGraph.Builder(format.vocabulary());

  private SyntheticSupport() {}

  public static SupportGraph of(String shape, int records) {
    var built = new SyntheticSupport();
    for (int i = 0; i < records; i++) {
      built.link("evidence", i, LinkType.ATTRIBUTED_TO, "actor", i % 3);
      for (int parent : parentsOf(i, shape, records)) {
        built.link("evidence", i, LinkType.DERIVED_FROM, "evidence", parent);
      }
      if (shape.equals("comb")) {
        built.link("evidence", i, LinkType.SOURCED_FROM, "artifact", i);
      }
    }
    var random = new Random(1);
    for (int i = 0; i < records / 5; i++) {
      built.link("evaluation", i / 2, LinkType.ASSESSES, "evidence", random.nextInt(records));
    }
    return built.graph.build();
  }

  private static int[] parentsOf(int i, String shape, int records) {
    if (i == 0) {
      return shape.equals("ring") ? new int[] {records - 1} : new int[0];
    }
    return switch (shape) {
      case "star" -> new int[] {0};
      case "ladder" -> i % 3 == 0 ? new int[] {i - 1, i - 2} : new int[] {i - i % 3};
      default -> new int[] {i - 1};
    };
  }

  private void link(String fromKind, int from, LinkType type, String toKind, int to) {
    graph.link(
        graph.numberOf(format.kind(fromKind), "r" + from),
        type,
        graph.numberOf(format.kind(toKind), "r" + to),
        null,
        null);
  }

  /** All that an import works out, then the summary and exposure. Gives how many are exposed. */
  public static int analyse(SupportGraph graph) {
    assertThat(new DerivedProperties(link -> Map.of(), graph, new SnapshotKey("")).ofRecords())
        .isNotEmpty();
    var analysis = SnapshotAnalysis.of(graph);
    assertThat(Summaries.of(analysis).oneLine()).isPositive();
    return ExposureRanking.in(analysis).size();
  }
}
