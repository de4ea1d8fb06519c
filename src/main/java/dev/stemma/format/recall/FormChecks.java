package dev.stemma.format.recall;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * Whether an event is filled in as the profile asks: fields, codes, ids and what it may disclose.
 */
record FormChecks(Event event, FindingReporter reporter) {
  private static final List<String> ALWAYS_REQUIRED =
      List.of(
          "occurrence.started_at",
          "occurrence.ended_at_or_unknown",
          "occurrence.observed_at",
          "authorization.tenant_scope");
  private static final List<String> REQUIRED =
      List.of(
          "query.purpose",
          "query.query_kind",
          "query.query_ref_or_redaction",
          "authorization.caller_ref",
          "authorization.decision_state",
          "completion.completion_state",
          "completion.completeness",
          "assurance.recorder_ref",
          "disclosure.recipient_view",
          "disclosure.retention_policy_ref");
  private static final Map<Part, List<String>> REQUIRED_OF_PARTS =
      Map.of(
          Part.CANDIDATE,
          List.of("stage_ref", "item_ref", "store_scope"),
          Part.USE,
          List.of("candidate_key", "use_evidence_class"));

  private static final List<String> DECISIONS =
      List.of("allowed", "denied", "unresolved", "not-observed");
  private static final List<String> VISIBILITIES = List.of("visible", "withheld");
  private static final Map<String, List<String>> CODES =
      Map.ofEntries(
          Map.entry("occurrence.occurrence_relation", List.of("new", "correction", "duplicate")),
          Map.entry("query.query_kind", List.of("text", "identifier", "vector", "mixed", "opaque")),
          Map.entry("authorization.decision_state", DECISIONS),
          Map.entry("authorization.checks.decision_state", DECISIONS),
          Map.entry("authorization.count_visibility", VISIBILITIES),
          Map.entry(
              "completion.completion_state",
              List.of(
                  "started", "succeeded", "denied", "failed", "cancelled", "timed-out", "unknown")),
          Map.entry("completion.completeness", List.of("complete", "partial", "unknown")),
          Map.entry(
              "completion.count_relation",
              List.of("exact", "lower-bound", "estimated", "withheld", "unknown")),
          Map.entry("completion.count_visibility", VISIBILITIES),
          Map.entry("completion.empty_result_basis", List.of("verified", "unverified")),
          Map.entry("ranking.scores.direction", List.of("higher-better", "lower-better")));
  private static final Map<Part, Map<String, List<String>>> CODES_OF_PARTS =
      Map.of(
          Part.STAGE,
          Map.of("stage_type", List.of("retrieve", "cache", "merge", "filter", "rerank")),
          Part.CANDIDATE,
          Map.of(
              "payload_state",
              List.of("available", "reference-only", "redacted", "deleted", "unknown")),
          Part.USE,
          Map.of(
              "use_evidence_class", List.of("inclusion", "citation", "support", "unknown"),
              "assertion_kind", List.of("observed", "reported", "inferred-from-score"),
              "assessment_status",
                  List.of("not-assessed", "supported", "not-supported", "inconclusive"),
              "assertion_status", List.of("active", "disputed", "retracted")));

  /** The references that make no link, and so are beyond the reach of the rule's query. */
  private static final Map<String, Part> REFERENCES =
      Map.of(
          "ranking.output_stage_ref", Part.STAGE,
          "ranking.ordered_candidate_keys", Part.CANDIDATE,
          "ranking.scores.candidate_key", Part.CANDIDATE,
          "handoff.selected_keys", Part.CANDIDATE,
          "handoff.excluded_keys", Part.CANDIDATE,
          "handoff.representation_refs", Part.CANDIDATE,
          "authorization.checks.check_stage", Part.STAGE);

  void run() {
    checkFields(
        event.root(),
        event.isTombstone() || event.isDuplicate()
            ? ALWAYS_REQUIRED
            : Stream.concat(ALWAYS_REQUIRED.stream(), REQUIRED.stream()).toList(),
        CODES,
        reporter::onEvent);
    for (Part part : Part.values()) {
      event
          .all(part)
          .forEach(
              (id, item) ->
                  checkFields(
                      item,
                      REQUIRED_OF_PARTS.getOrDefault(part, List.of()),
                      CODES_OF_PARTS.getOrDefault(part, Map.of()),
                      (rule, predicate) -> reporter.on(part, id, rule, predicate)));
      Set<String> seen = new HashSet<>();
      event.get(part.layer).texts(part.idKey).stream()
          .filter(id -> !seen.add(id))
          .forEach(
              id -> reporter.on(part, id, "duplicate-id", "is stated twice. The first is used."));
    }
    checkReferences();
    checkDisclosure();
    if (event.isTombstone()) {
      Tombstones.flawsOf(event).forEach(error -> reporter.onEvent("invalid-tombstone", error));
    }
  }

  private static void checkFields(
      Field holder,
      List<String> required,
      Map<String, List<String>> codes,
      BiConsumer<String, String> report) {
    List<String> missing = required.stream().filter(path -> !holder.get(path).isPresent()).toList();
    if (!missing.isEmpty()) {
      report.accept("missing-field", "lacks " + String.join(", ", missing) + ".");
    }
    codes.forEach(
        (path, allowed) -> {
          if (known(holder, path).anyMatch(code -> !allowed.contains(code))) {
            report.accept(
                "invalid-vocabulary",
                "has a value in " + path + " that is none of " + String.join(", ", allowed) + ".");
          }
        });
  }

  private void checkReferences() {
    REFERENCES.forEach(
        (path, part) -> {
          if (known(event.root(), path)
              .filter(id -> !(path.endsWith("check_stage") && id.equals("handoff")))
              .anyMatch(id -> event.lists(part) && !event.all(part).containsKey(id))) {
            reporter.onEvent(
                "dangling-reference",
                "names a " + part.kind.name() + " in " + path + " that it does not have.");
          }
        });
  }

  private void checkDisclosure() {
    if (event.get("completion.hit_count").isKnown() && event.withholdsItsCount()) {
      reporter.onEvent("withheld-value-disclosed", "gives a hit_count that it says is withheld.");
    }
    event.restrictedPaths().stream()
        .filter(path -> event.root().everyAt(path).anyMatch(Field::isKnown))
        .forEach(
            path ->
                reporter.onEvent(
                    "withheld-value-disclosed",
                    "gives a value for the restricted field " + String.join(".", path) + "."));
  }

  private static Stream<String> known(Field holder, String path) {
    return holder
        .everyAt(List.of(StringUtils.split(path, '.')))
        .flatMap(field -> Stream.ofNullable(field.text()));
  }
}
