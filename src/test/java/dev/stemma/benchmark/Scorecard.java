package dev.stemma.benchmark;

import java.util.Locale;

/** Prints each result beside its target, as a row of a Markdown table. */
final class Scorecard {
  /** The ratio up to which something is no slower than its baseline. */
  static final double NOISE = 1.1;

  private boolean allMet = true;

  Scorecard() {
    System.out.printf(
        "%d cores, %d MiB heap, Java %s%n%n",
        Runtime.getRuntime().availableProcessors(),
        Runtime.getRuntime().maxMemory() >> 20,
        Runtime.version().feature());
    System.out.println(
        "| Measurement | Time | Baseline | Ratio | Target |\n| --- | --- | --- | --- | --- |");
  }

  void ratio(String what, double seconds, String baseline, double baselineSeconds, double target) {
    double ratio = seconds / baselineSeconds;
    System.out.printf(
        Locale.ROOT,
        "| %s | %.1f s | %s, %.1f s | %.2f | %.2f%s |%n",
        what,
        seconds,
        baseline,
        baselineSeconds,
        ratio,
        target,
        verdict(ratio <= target));
  }

  void latency(
      String what, double millis, String baseline, double baselineMillis, double targetMillis) {
    System.out.printf(
        Locale.ROOT,
        "| %s, 95th percentile | %,.0f ms | %s, %,.0f ms | %.2f | %,.0f ms%s |%n",
        what,
        millis,
        baseline,
        baselineMillis,
        millis / baselineMillis,
        targetMillis,
        verdict(millis <= targetMillis));
  }

  /** Of ten times the records against a tenth. Linear growth gives 10. */
  void growth(String what, double large, double small, String unit) {
    double target = 12;
    System.out.printf(
        Locale.ROOT,
        "| %s | %.2f %s | a tenth, %.2f %s | %.1f | %.0f%s |%n",
        what,
        large,
        unit,
        small,
        unit,
        large / small,
        target,
        verdict(large / small <= target));
  }

  void limit(String what, double seconds, String baseline, double baselineSeconds, double target) {
    System.out.printf(
        Locale.ROOT,
        "| %s | %.2f s | %s, %.2f s | %.2f | %.1f s%s |%n",
        what,
        seconds,
        baseline,
        baselineSeconds,
        seconds / baselineSeconds,
        target,
        verdict(seconds <= target));
  }

  void remark(String what, String figures) {
    System.out.printf("| %s | %s | | | |%n", what, figures);
  }

  /** A ratio that has no target. */
  void remark(String what, double seconds, String baseline, double baselineSeconds) {
    System.out.printf(
        Locale.ROOT,
        "| %s | %.1f s | %s, %.1f s | %.2f | |%n",
        what,
        seconds,
        baseline,
        baselineSeconds,
        seconds / baselineSeconds);
  }

  void slowdown(String what, double millis, double millisAtRest) {
    System.out.printf(
        Locale.ROOT,
        "| %s, 95th percentile | %,.0f ms | at rest, %,.0f ms | %.2f | |%n",
        what,
        millis,
        millisAtRest,
        millis / millisAtRest);
  }

  private String verdict(boolean met) {
    allMet &= met;
    return met ? "" : ", missed";
  }

  boolean allMet() {
    return allMet;
  }
}
