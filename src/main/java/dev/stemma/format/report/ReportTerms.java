package dev.stemma.format.report;

import java.util.List;
import java.util.regex.Pattern;

/** The values that a report's coded fields may have. */
final class ReportTerms {
  private static final List<String> FUNCTIONS =
      List.of(
          "content transformation",
          "check/evidence production",
          "disposition/acceptance",
          "retention",
          "lifecycle integration",
          "operational admission/selection/consumption",
          "behavior/policy adaptation",
          "lineage/freshness/recovery");
  private static final List<String> STATUSES =
      List.of(
          "implemented",
          "observed, implementation uninspected",
          "doctrine only",
          "no route found within boundary",
          "not determinable");
  private static final List<String> CONCLUSIONS =
      List.of(
          "absent",
          "inapplicable",
          "uninspected",
          "claimed",
          "afforded",
          "wired",
          "observed",
          "causally supported");
  private static final Pattern RELATION =
      Pattern.compile(
          "no content change|non-truth-apt policy/content update:|truth-apt transformation:"
              + " (acquisition/import|non-ampliative reshaping|entailed derivation|ampliative"
              + " conjecture|indeterminate)");

  private ReportTerms() {}

  static String plain(String value) {
    return value.replace("`", "").strip().replaceFirst("\\.$", "");
  }

  static boolean isFunction(String value) {
    return FUNCTIONS.contains(value) || value.matches("other — \\S.*");
  }

  static boolean isStatus(String value) {
    return STATUSES.contains(value);
  }

  static boolean isConclusion(String value) {
    return CONCLUSIONS.contains(value);
  }

  /** Comment often follows. */
  static boolean isRelation(String value) {
    return RELATION.matcher(value).lookingAt();
  }
}
