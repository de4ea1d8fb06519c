package dev.stemma.format.recall;

import static java.util.stream.Collectors.toSet;

import dev.stemma.format.input.Timestamps;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/**
 * Whether an event claims more than it shows: delivered is not included, and cited is not
 * supported.
 */
final class UseChecks {
  private final Event event;
  private final FindingReporter reporter;
  private final Set<String> explanations;
  private final Set<String> receipts = new HashSet<>();
  private final Set<List<Object>> inclusions;

  UseChecks(Event event, FindingReporter reporter) {
    this.event = event;
    this.reporter = reporter;
    explanations = new HashSet<>(event.get("ranking").texts("explanation_ref"));
    receipts.addAll(event.get("handoff.handoff_receipt").texts());
    receipts.addAll(event.get("handoff.selection_receipt").texts());
    inclusions =
        event.all(Part.USE).values().stream()
            .filter(event::includes)
            .map(UseChecks::candidateAndOutput)
            .collect(toSet());
  }

  void run() {
    if (event.get("authorization.decision_ref").isAmong(explanations)
        || event.get("assurance.assessment_ref").isAmong(explanations)) {
      reporter.onEvent(
          "score-as-evidence",
          "takes the explanation of a ranking for its decision or assessment.");
    }
    Stream.of("ended_at_or_unknown", "observed_at")
        .filter(key -> isTooEarly(event.get("occurrence").get(key)))
        .forEach(key -> reporter.onEvent("time-order", "has its " + key + " before its start."));
    checkHandoff();
    event
        .all(Part.USE)
        .forEach(
            (id, use) ->
                checkUse(use, (rule, predicate) -> reporter.on(Part.USE, id, rule, predicate)));
  }

  private void checkHandoff() {
    Set<String> delivered = new HashSet<>(event.get("handoff.representation_refs").texts());
    Set<String> excluded = new HashSet<>(event.get("handoff.excluded_keys").texts());
    Set<String> used = new HashSet<>(event.candidatesOf(event::claimsUse));
    used.addAll(delivered);
    used.addAll(event.get("handoff.selected_keys").texts());
    boolean allowed =
        event.get("authorization.decision_state").is("allowed")
            && event.get("authorization.checks").items().stream()
                .noneMatch(
                    check ->
                        check.get("check_stage").is("handoff")
                            && check.get("decision_state").is("denied"));
    for (String key : event.all(Part.CANDIDATE).keySet()) {
      if (!allowed && delivered.contains(key)) {
        reporter.on(
            Part.CANDIDATE,
            key,
            "unauthorized-handoff",
            "was delivered without a decision that allowed it.");
      }
      if (excluded.contains(key) && used.contains(key)) {
        reporter.on(
            Part.CANDIDATE,
            key,
            "excluded-candidate-used",
            "was excluded, and yet selected, delivered or used.");
      }
    }
  }

  private void checkUse(Field use, BiConsumer<String, String> report) {
    if (event.claimsUse(use)) {
      if (use.get("assertion_kind").is("inferred-from-score")
          || use.get("evidence_ref").isAmong(explanations)
          || use.get("grounding_ref").isAmong(explanations)) {
        report.accept("score-as-evidence", "claims use on the strength of a ranking score.");
      }
      List<String> unknown =
          Stream.of("assertor_ref", "evidence_ref", "output_ref", "output_revision")
              .filter(key -> !use.get(key).isKnown())
              .toList();
      if (!unknown.isEmpty()) {
        report.accept(
            "unsupported-use-link",
            "claims use without a known " + String.join(", ", unknown) + ".");
      }
    }
    if (event.includes(use) && use.get("evidence_ref").isAmong(receipts)) {
      report.accept(
          "delivery-as-inclusion",
          "offers a receipt of selection or delivery as evidence of inclusion.");
    }
    if (event.isLive(use)
        && (use.get("use_evidence_class").is("support")
            || use.get("assessment_status").is("supported"))
        && !use.get("grounding_ref").isKnown()) {
      report.accept("citation-as-support", "claims support, and names no grounding.");
    }
    if (event.cites(use)
        && use.get("candidate_key").isAmong(event.all(Part.CANDIDATE).keySet())
        && !inclusions.contains(candidateAndOutput(use))) {
      report.accept(
          "unproven-inclusion",
          "cites a candidate that nothing shows to have been included for that output.");
    }
    if (isTooEarly(use.get("observation_time"))) {
      report.accept("time-order", "was observed before its recall began.");
    }
  }

  private static List<Object> candidateAndOutput(Field use) {
    return Stream.of("candidate_key", "output_ref", "output_revision")
        .<Object>map(key -> use.get(key).texts())
        .toList();
  }

  private boolean isTooEarly(Field field) {
    OffsetDateTime time = field.time();
    return time != null
        && Timestamps.isBefore(
            time.plus(Duration.ofMillis(event.clockUncertainty())),
            event.get("occurrence.started_at").time());
  }
}
