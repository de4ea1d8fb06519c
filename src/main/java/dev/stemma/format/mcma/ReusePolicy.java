package dev.stemma.format.mcma;

import com.fasterxml.jackson.databind.JsonNode;
import dev.stemma.format.input.Timestamps;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What MCMA's own policy makes of a knowledge record. Provenance plays no part in it.
 *
 * @param maxAge null for an immutable record
 * @param validatedAt when its clock last started
 */
record ReusePolicy(
    String state, double confidence, @Nullable Long maxAge, String policy, Instant validatedAt) {
  static final double DEFAULT_MINIMUM = 0.75;

  private static final Set<String> STATES =
      Set.of("unverified", "plausible", "supported", "verified", "disputed", "retracted");
  private static final Set<String> CLASSES = Set.of("immutable", "stable", "dynamic", "volatile");
  private static final Set<String> POLICIES =
      Set.of("always", "reuse-unless-stale", "revalidate-if-stale", "never-direct");

  /** Longer than time will last, and short enough to add to one. */
  private static final long LONGEST_AGE = 1L << 48;

  enum Verdict {
    REUSE,
    REVALIDATE,
    REJECT
  }

  record Decision(Verdict verdict, boolean stale, List<String> reasons) {}

  /** Empty for a malformed record, on which MCMA raises an error. */
  static Optional<ReusePolicy> of(JsonNode knowledge) {
    JsonNode epistemic = knowledge.path("epistemic");
    String state = epistemic.path("validation_state").asText();
    Double confidence = confidenceOf(epistemic);
    String freshness = knowledge.at("/freshness/class").asText();
    String policy = knowledge.at("/freshness/reuse_policy").asText();
    JsonNode maxAge = knowledge.at("/freshness/max_age_seconds");
    OffsetDateTime validated =
        Timestamps.parse(
            epistemic
                .path(
                    epistemic.hasNonNull("last_validated_at") ? "last_validated_at" : "captured_at")
                .textValue());
    boolean immutable = freshness.equals("immutable");
    if (!STATES.contains(state)
        || !CLASSES.contains(freshness)
        || !POLICIES.contains(policy)
        || confidence == null
        || confidence < 0
        || confidence > 1
        || validated == null
        || !(immutable || (maxAge.isIntegralNumber() && maxAge.doubleValue() >= 0))
        || !countsItsEntries(knowledge)) {
      return Optional.empty();
    }
    return Optional.of(
        new ReusePolicy(
            state,
            confidence,
            immutable ? null : (long) Math.min(maxAge.doubleValue(), (double) LONGEST_AGE),
            policy,
            validated.toInstant()));
  }

  static boolean countsItsEntries(JsonNode knowledge) {
    return knowledge.at("/epistemic/evidence_count").asLong(-1)
        == knowledge.path("provenance").size();
  }

  /** One release wrote it in millionths, under the same version number. */
  static @Nullable Double confidenceOf(JsonNode holder) {
    if (holder.path("confidence").isNumber()) {
      return holder.path("confidence").doubleValue();
    }
    return holder.path("confidence_ppm").isNumber()
        ? holder.path("confidence_ppm").doubleValue() / 1e6
        : null;
  }

  static boolean isReusable(@Nullable String state) {
    return "supported".equals(state) || "verified".equals(state);
  }

  /** The first second at which it is too old. */
  Optional<Instant> staleFrom() {
    return Optional.ofNullable(maxAge)
        .map(age -> Instant.ofEpochSecond(validatedAt.getEpochSecond() + age + 1));
  }

  Decision decide(Instant now, boolean currentRequired, double minimumConfidence) {
    if (state.equals("disputed") || state.equals("retracted")) {
      return new Decision(Verdict.REJECT, false, List.of("validation-state-" + state));
    }
    if (policy.equals("never-direct")) {
      return new Decision(Verdict.REJECT, false, List.of("reuse-policy-never-direct"));
    }
    boolean stale = staleFrom().filter(from -> !now.isBefore(from)).isPresent();
    List<String> reasons = new ArrayList<>();
    if (!isReusable(state)) {
      reasons.add("validation-insufficient");
    }
    if (confidence < minimumConfidence) {
      reasons.add("confidence-below-threshold");
    }
    if (stale && !policy.equals("always")) {
      reasons.add("stale");
    }
    if (maxAge != null && currentRequired) {
      reasons.add("current-data-requested");
    }
    return new Decision(reasons.isEmpty() ? Verdict.REUSE : Verdict.REVALIDATE, stale, reasons);
  }
}
