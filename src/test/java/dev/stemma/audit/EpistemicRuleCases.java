package dev.stemma.audit;

import static dev.stemma.model.Severity.ERROR;
import static dev.stemma.model.Severity.NOTE;
import static dev.stemma.model.Severity.WARNING;
import static dev.stemma.testing.Draft.EARLIER;
import static dev.stemma.testing.Draft.LATER;
import static dev.stemma.testing.Draft.NOON;
import static dev.stemma.testing.Draft.claim;
import static dev.stemma.testing.Draft.evaluation;
import static dev.stemma.testing.Draft.evidence;

import dev.stemma.testing.Draft;
import java.util.stream.Stream;

/** Times differ by one microsecond in the failing case, and not at all in the clean one. */
final class EpistemicRuleCases {
  private EpistemicRuleCases() {}

  static Stream<RuleCase> all() {
    return Stream.of(
        RuleCase.of(
                "layer-invalid-derivation",
                evidence("e").source("claim", "x"),
                evidence("e").from("x"),
                claim("x").about("bo").with("created_at", LATER),
                evidence("x"))
            .gives(ERROR, "x"),
        RuleCase.of(
                "layer-invalid-derivation",
                claim("c").from("absent"),
                claim("c").source("artifact", "absent"))
            .gives(ERROR, "absent"),
        RuleCase.of("layer-invalid-derivation", evidence("x").source("claim", "x"), evidence("x"))
            .gives(ERROR, "x"),
        RuleCase.of(
                "self-derivation",
                evidence("e").from("e").step(EARLIER),
                evidence("e").source("artifact", "e"))
            .gives(ERROR),
        RuleCase.of("self-derivation", claim("c").source("claim", "c"), claim("c")).gives(ERROR),
        RuleCase.of(
                "dangling-reference",
                evidence("e").from("P"),
                evidence("e").from("p"),
                evidence("p"))
            .gives(ERROR, "P"),
        RuleCase.of(
                "dangling-reference",
                evaluation("v", "e"),
                evaluation("v", "c"),
                claim("c"),
                evidence("e"))
            .gives(ERROR, "e"),
        RuleCase.of(
                "dangling-reference",
                review().supportedBy("c"),
                review().supportedBy("e"),
                claim("c"),
                evidence("e"))
            .gives(ERROR, "c"),
        RuleCase.of(
                "cross-subject-link",
                evidence("e").from("p").about("bo"),
                evidence("e").from("p"),
                evidence("p"))
            .gives(ERROR, "p"),
        RuleCase.of(
                "cross-subject-link",
                review().assessing("not_relevant", "e"),
                review(),
                claim("c"),
                evidence("e").about("bo"))
            .gives(ERROR, "e"),
        RuleCase.of(
                "derivation-cycle",
                evidence("a").from("b"),
                evidence("a"),
                evidence("b").from("a"),
                evidence("0").from("a"))
            .gives(ERROR, "b"),
        RuleCase.of(
                "derivation-cycle",
                claim("a").source("claim", "b"),
                claim("a"),
                claim("b").source("claim", "a"))
            .gives(ERROR, "b"),
        RuleCase.of(
                "parent-after-child",
                claim("c").source("claim", "p").with("created_at", EARLIER),
                claim("c").source("claim", "p"),
                claim("p"))
            .gives(ERROR, "p"),
        RuleCase.of(
                "parent-after-child",
                evidence("p").with("recorded_at", LATER),
                evidence("p"),
                evidence("e").from("p").with("observed_at", EARLIER))
            .heldBy("e")
            .gives(ERROR, "p"),
        RuleCase.of(
                "step-before-parent",
                evidence("e").from("p").step(EARLIER),
                evidence("e").from("p").step(NOON),
                evidence("p"))
            .gives(ERROR, "p"),
        RuleCase.of("step-after-record", claim("c").step(LATER), claim("c").step(NOON))
            .gives(ERROR),
        RuleCase.of(
                "steps-out-of-order",
                evidence("e").step(NOON).step(EARLIER),
                evidence("e").step(EARLIER).step(NOON).step(NOON))
            .gives(ERROR),
        RuleCase.of(
                "recorded-before-event", evidence("e").with("observed_at", LATER), evidence("e"))
            .gives(ERROR),
        RuleCase.of(
                "window-reversed",
                evidence("e").with("observation_started_at", LATER),
                evidence("e").with("observation_started_at", NOON))
            .gives(ERROR),
        RuleCase.of("window-missing", repeated(), repeated().with("observation_started_at", NOON))
            .gives(ERROR),
        RuleCase.of(
                "evaluation-before-claim",
                review().with("evaluated_at", EARLIER),
                review(),
                claim("c"))
            .gives(ERROR, "c"),
        RuleCase.of(
                "evaluation-before-observation",
                evidence("e").with("observed_at", LATER).with("recorded_at", LATER),
                evidence("e").with("recorded_at", LATER),
                review().supportedBy("e"),
                claim("c"))
            .heldBy("v")
            .gives(ERROR, "e"),
        verdict(
                "duplicate-assessment",
                review().supportedBy("e", "e"),
                review().supportedBy("e", "f"))
            .gives(ERROR, "e"),
        verdict("conflict-undeclared", conflict("none", "mixed"), conflict("unresolved", "mixed"))
            .gives(ERROR, "e", "f"),
        verdict(
                "conflict-status-mismatch",
                conflict("unresolved", "supported"),
                conflict("resolved_by_policy", "supported"))
            .gives(ERROR),
        verdict(
                "conflict-status-mismatch",
                conflict("resolved_by_policy", "abstained"),
                conflict("unresolved", "abstained"))
            .gives(ERROR),
        verdict(
                "conflict-status-mismatch",
                review().supportedBy("e").with("conflict_status", "unresolved"),
                review().supportedBy("e"))
            .gives(ERROR),
        verdict(
                "conclusion-without-basis",
                concluding("supported").assessing("indeterminate", "e"),
                concluding("supported").supportedBy("e"))
            .gives(ERROR),
        verdict(
                "conclusion-without-basis",
                concluding("contradicted").supportedBy("e"),
                concluding("contradicted").assessing("contradicts", "e"))
            .gives(ERROR),
        verdict(
                "conclusion-without-basis",
                concluding("mixed").supportedBy("e"),
                conflict("unresolved", "mixed"))
            .gives(ERROR),
        verdict(
                "coverage-without-evidence",
                sufficient().assessing("not_relevant", "e"),
                sufficient().assessing("indeterminate", "e"))
            .gives(ERROR),
        RuleCase.of(
                "evaluations-share-origin",
                evaluation("w", "c").supportedBy("e"),
                evaluation("w", "c").assessing("not_relevant", "e"),
                review().supportedBy("e"),
                claim("c"),
                evidence("e"))
            .heldBy("c")
            .gives(NOTE, "v", "w"),
        RuleCase.of(
                "shared-origin",
                evidence("f").source("artifact", "x"),
                evidence("f").source("external_record", "x"),
                evidence("e").source("artifact", "x"),
                claim("c"),
                review().supportedBy("e", "f"))
            .heldBy("v")
            .gives(WARNING, "e", "f"),
        RuleCase.of(
                "shared-origin",
                evidence("f").from("e"),
                evidence("f"),
                evidence("e"),
                claim("c"),
                conflict("unresolved", "mixed"))
            .heldBy("v")
            .gives(NOTE, "e", "f"));
  }

  private static RuleCase verdict(String rule, Draft failing, Draft clean) {
    return RuleCase.of(rule, failing, clean, claim("c"), evidence("e"), evidence("f"));
  }

  private static Draft review() {
    return evaluation("v", "c");
  }

  private static Draft concluding(String conclusion) {
    return review().with("conclusion", conclusion);
  }

  private static Draft conflict(String status, String conclusion) {
    return concluding(conclusion)
        .supportedBy("e")
        .assessing("contradicts", "f")
        .with("conflict_status", status);
  }

  private static Draft sufficient() {
    return review().with("coverage/status", "sufficient_for_claim");
  }

  private static Draft repeated() {
    return evidence("e").with("kind", "repeated_performance");
  }
}
