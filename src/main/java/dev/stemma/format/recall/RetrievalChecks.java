package dev.stemma.format.recall;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.math.BigDecimal;
import java.time.OffsetDateTime;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Whether an event's account of its own search holds together: completion, caches and ranking. */
record RetrievalChecks(Event event, FindingReporter reporter) {
  void run() {
    checkCompletion();
    if (event.isDuplicate()) {
      checkDuplicate();
    }
    event.all(Part.STAGE).forEach(this::checkCache);
    event.get("ranking").items().forEach(this::checkRanking);
  }

  private void checkCompletion() {
    boolean succeeded = event.get("completion.completion_state").is("succeeded");
    boolean complete = event.get("completion.completeness").is("complete");
    boolean verifiedEmpty = event.get("completion.empty_result_basis").is("verified");
    BigDecimal exactHits =
        event.get("completion.count_relation").is("exact")
            ? event.get("completion.hit_count").number()
            : null;
    if (exactHits != null && exactHits.signum() == 0 && !succeeded) {
      reporter.onEvent(
          "false-empty-result", "gives an exact count of no hits, although it did not succeed.");
    }
    if (verifiedEmpty && !(succeeded && complete)) {
      reporter.onEvent(
          "false-empty-result",
          "calls its empty result verified, although it is not both succeeded and complete.");
    }
    if (succeeded && event.get("authorization.decision_state").is("denied")) {
      contradiction("succeeded, although it was denied.");
    }
    if (complete
        && !(event.get("snapshot.unreached_targets").texts().isEmpty()
            && event.get("completion.unreached_branches").texts().isEmpty())) {
      contradiction("is called complete, although some targets or branches were not reached.");
    }
    if (verifiedEmpty && !event.all(Part.CANDIDATE).isEmpty()) {
      contradiction("has a verified empty result, and yet has candidates.");
    }
    if (exactHits != null
        && exactHits.compareTo(BigDecimal.valueOf(mostCandidatesOfAStage())) < 0) {
      contradiction("has more candidates in one stage than its exact hit count.");
    }
  }

  private void contradiction(String predicate) {
    reporter.onEvent("completion-contradiction", predicate);
  }

  private long mostCandidatesOfAStage() {
    return event.all(Part.CANDIDATE).values().stream()
        .flatMap(candidate -> candidate.get("stage_ref").texts().stream())
        .collect(groupingBy(stage -> stage, counting()))
        .values()
        .stream()
        .max(Comparator.naturalOrder())
        .orElse(0L);
  }

  private void checkDuplicate() {
    if (!event.get("occurrence.duplicate_basis").is("delivery-id", "execution-receipt")) {
      reporter.onEvent(
          "merged-attempts",
          "is called a duplicate on neither a delivery id nor an execution receipt.");
    }
    if (!event.all(Part.STAGE).isEmpty() || !event.all(Part.CANDIDATE).isEmpty()) {
      reporter.onEvent(
          "phantom-attempt", "is called a duplicate, yet has stages or candidates of its own.");
    }
  }

  private void checkCache(String id, Field stage) {
    OffsetDateTime started = event.get("occurrence.started_at").time();
    if (Event.isCache(stage)
        && event.get("authorization.checks").items().stream()
            .filter(
                check ->
                    id.equals(check.get("check_stage").text())
                        && check.get("decision_state").is("allowed"))
            .flatMap(check -> Stream.ofNullable(check.get("decision_time").time()))
            .noneMatch(decided -> started != null && !decided.isBefore(started))) {
      reporter.on(
          Part.STAGE,
          id,
          "stale-cache-authority",
          "serves from a cache, and no check allowed that after this recall began.");
    }
  }

  private void checkRanking(Field ranking) {
    String stage = ranking.get("output_stage_ref").text();
    if (stage == null || !event.all(Part.STAGE).containsKey(stage)) {
      return;
    }
    List<String> order = ranking.get("ordered_candidate_keys").texts();
    if (Set.copyOf(order).size() < order.size()) {
      reporter.on(Part.STAGE, stage, "rank-inconsistent", "ranks one candidate twice.");
    }
    if (order.stream()
        .flatMap(key -> Stream.ofNullable(event.all(Part.CANDIDATE).get(key)))
        .flatMap(candidate -> candidate.get("stage_ref").texts().stream())
        .anyMatch(other -> !other.equals(stage))) {
      reporter.on(Part.STAGE, stage, "rank-inconsistent", "ranks a candidate of another stage.");
    }
    List<Field> scores =
        ranking.get("scores").items().stream()
            .filter(score -> score.get("score_value").isKnown())
            .toList();
    if (Stream.of("score_kind", "scale", "direction")
        .anyMatch(
            key ->
                scores.stream().flatMap(score -> score.get(key).texts().stream()).distinct().count()
                    > 1)) {
      reporter.on(
          Part.STAGE,
          stage,
          "mixed-score-scales",
          "ranks by scores that differ in kind, scale or direction.");
    } else if (scores.stream()
                .map(score -> List.of(score.get("score_kind").texts(), score.get("scale").texts()))
                .distinct()
                .count()
            == 1
        && isOutOfOrder(order, scores)) {
      reporter.on(
          Part.STAGE, stage, "rank-inconsistent", "ranks a better score below a worse one.");
    }
  }

  private static boolean isOutOfOrder(List<String> order, List<Field> scores) {
    Map<String, BigDecimal> merit = new HashMap<>();
    for (Field score : scores) {
      BigDecimal value = requireNonNull(score.get("score_value").number());
      if (score.get("direction").is("higher-better", "lower-better")) {
        merit.putIfAbsent(
            score.get("candidate_key").text(),
            score.get("direction").is("lower-better") ? value.negate() : value);
      }
    }
    List<BigDecimal> ranked =
        order.stream().distinct().flatMap(key -> Stream.ofNullable(merit.get(key))).toList();
    return IntStream.range(1, ranked.size())
        .anyMatch(i -> ranked.get(i).compareTo(ranked.get(i - 1)) > 0);
  }
}
