package dev.stemma.benchmark;

import java.io.IOException;

/** Importing spans and Turtle, each beside a file with the same links that takes less reading. */
final class TraceTrial {
  private static final double TARGET = 1.5;

  /**
   * To each five spans: an answer's five links to its hits and theirs to passages, and half a
   * passage's to its document.
   */
  private static final double LINKS_OF_A_SPAN = 10.5 / 5;

  private TraceTrial() {}

  static void run(Workloads workloads, int size, Scorecard scorecard) throws IOException {
    // Unmeasured, so that nothing pays for compiling Neo4j's code.
    Trial.timeImport(workloads.of(FormatWorkload.LINKS, size / 5));
    double spans = Trial.timeImport(workloads.of(FormatWorkload.SPANS, size));
    scorecard.ratio(
        "import of spans",
        spans,
        "a link list",
        Trial.timeImport(workloads.of(FormatWorkload.LINKS, (int) (size * LINKS_OF_A_SPAN))),
        TARGET);
    scorecard.growth(
        "import of spans",
        spans,
        Trial.timeImport(workloads.of(FormatWorkload.SPANS, size / 10)),
        "s");
    scorecard.ratio(
        "import of Turtle",
        Trial.timeImport(workloads.of(FormatWorkload.TURTLE, size)),
        "its PROV-JSON twin",
        Trial.timeImport(workloads.of(FormatWorkload.PROV, size)),
        TARGET);
  }
}
