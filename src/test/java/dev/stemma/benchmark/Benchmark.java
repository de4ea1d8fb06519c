package dev.stemma.benchmark;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/**
 * Measures Stemma against baselines taken in the same run. {@code scripts/benchmark} starts it, and
 * {@code docs/performance.md} gives the method.
 */
@Command(name = "benchmark", mixinStandardHelpOptions = true)
public final class Benchmark implements Callable<Integer> {
  private static final List<String> AWKWARD_SHAPES =
      List.of("chain", "comb", "ladder", "star", "ring");

  @Option(names = "--records", description = "Records in each workload. Default: 100000.")
  private int records = 100_000;

  @Option(
      names = "--runs",
      description = "Runs of each measurement; the median counts. Default: 3.")
  private int runs = 3;

  @Option(
      names = "--only",
      split = ",",
      description =
          "Some of: baseline, shapes, successor, support, workbench, edits, explorer, readers,"
              + " formats, mappings, traces, lists, startup. Or audits, scale, growth or queue,"
              + " which are not among those. Default: all.")
  private List<String> parts = new ArrayList<>();

  @Option(
      names = "--shapes",
      split = ",",
      description =
          "For support, scale and explorer. Default: realistic and the five awkward ones.")
  private List<String> shapes =
      Stream.concat(Stream.of("realistic"), AWKWARD_SHAPES.stream()).toList();

  private final Scorecard scorecard = new Scorecard();

  public static void main(String... args) {
    System.exit(new CommandLine(new Benchmark()).execute(args));
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    try (var workloads = new Workloads(records)) {
      Path realistic = workloads.file("realistic");
      if (wants("workbench")) {
        WorkbenchTrial.run("realistic", realistic, 300, scorecard);
        WorkbenchTrial.run("comb", workloads.file("comb"), 2000, scorecard);
      }
      if (wants("baseline") || wants("shapes") || wants("successor") || wants("formats")) {
        compareImports(workloads, realistic);
      }
      if (wants("support")) {
        SupportTrial.run(workloads, shapes, scorecard);
      }
      if (wants("readers")) {
        ReaderTrial.run(workloads, records, scorecard);
      }
      if (wants("mappings")) {
        MappingTrial.run(workloads, records, scorecard);
      }
      if (wants("traces")) {
        TraceTrial.run(workloads, records, scorecard);
      }
      if (wants("lists")) {
        ListsTrial.run(runs, scorecard);
      }
      if (wants("startup")) {
        StartupTrial.run(realistic, runs, scorecard);
      }
      if (parts.contains("audits")) {
        StartupTrial.audits(workloads, AWKWARD_SHAPES, scorecard);
      }
      if (parts.contains("queue")) {
        QueueTrial.run(realistic, scorecard);
      }
      if (parts.contains("growth")) {
        SupportTrial.growth(records, AWKWARD_SHAPES, scorecard);
      }
      if (parts.contains("scale")) {
        ScaleTrial.run(workloads, records, shapes, scorecard);
      }
      if (wants("edits")) {
        EditTrial.run(workloads.file("realistic"), scorecard);
      }
      if (wants("explorer")) {
        ExplorerTrial.run(workloads, shapes, scorecard);
      }
    }
    return scorecard.allMet() ? 0 : 1;
  }

  private void compareImports(Workloads workloads, Path realistic) throws IOException {
    PlainLoad baseline = wants("baseline") ? PlainLoad.ofGraphFrom(realistic) : null;
    // One round of each, unmeasured, so that neither pays for compiling Neo4j's code.
    Trial.timeImport(realistic);
    if (baseline != null) {
      baseline.time();
    }

    List<Double> imports = new ArrayList<>();
    List<Double> loads = new ArrayList<>();
    for (int run = 0; run < runs; run++) {
      imports.add(Trial.timeImport(realistic));
      if (baseline != null) {
        loads.add(baseline.time());
      }
    }
    double first = median(imports.stream());
    if (baseline != null) {
      scorecard.ratio(
          "realistic: import and audit", first, "plain load", median(loads.stream()), 1);
    }
    if (wants("successor")) {
      Path grown = workloads.file("realistic", "--faults", "50");
      scorecard.ratio(
          "successor: import and check against its predecessor",
          measure(() -> Trial.timeSuccessor(realistic, grown)),
          "realistic",
          first,
          2);
    }
    if (wants("formats")) {
      Path prov = workloads.of(FormatWorkload.PROV, records);
      scorecard.ratio(
          "PROV: import and audit", measure(() -> Trial.timeImport(prov)), "realistic", first, 2);
      Path links = workloads.of(FormatWorkload.LINKS, records);
      scorecard.ratio(
          "link list: import and audit",
          measure(() -> Trial.timeImport(links)),
          "realistic",
          first,
          1);
    }
    for (String shape : wants("shapes") ? AWKWARD_SHAPES : List.<String>of()) {
      Path file = workloads.file(shape);
      scorecard.ratio(
          shape + ": import and audit",
          measure(() -> Trial.timeImport(file)),
          "realistic",
          first,
          2);
    }
  }

  private boolean wants(String part) {
    return parts.isEmpty() || parts.contains(part);
  }

  private double measure(Supplier<Double> seconds) {
    return median(Stream.generate(seconds).limit(runs));
  }

  private static double median(Stream<Double> values) {
    List<Double> sorted = values.sorted().toList();
    return sorted.get(sorted.size() / 2);
  }
}
