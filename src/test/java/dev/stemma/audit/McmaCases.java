package dev.stemma.audit;

import static dev.stemma.model.Severity.ERROR;
import static dev.stemma.model.Severity.NOTE;
import static dev.stemma.model.Severity.WARNING;
import static dev.stemma.testing.Edited.lines;
import static dev.stemma.testing.Libraries.CANONICAL;
import static dev.stemma.testing.Libraries.INTERACTION;
import static dev.stemma.testing.Libraries.SUMMARY;
import static dev.stemma.testing.Libraries.canonical;
import static dev.stemma.testing.Libraries.interaction;
import static dev.stemma.testing.Libraries.knowledge;
import static dev.stemma.testing.Libraries.knowledgeAlso;
import static dev.stemma.testing.Libraries.reference;
import static dev.stemma.testing.Libraries.retracted;
import static dev.stemma.testing.Libraries.summary;

import java.util.stream.Stream;
import org.apache.commons.lang3.ObjectUtils;

final class McmaCases {
  private static final String A = reference("a");
  private static final String B = reference("b");
  private static final String INFLATED = "evidence-count-inflated";

  private McmaCases() {}

  static Stream<RuleCase> all() {
    return Stream.of(
        RuleCase.of("record-removed", B, lines(knowledge("a")))
            .following(lines(knowledge("a"), knowledge("b")))
            .gives(WARNING),
        RuleCase.sound(
            "a later minor version",
            lines(knowledge("a"), canonical("a", "/explicit_memory_version = '1.1'"))),
        RuleCase.sound(
            "a library",
            lines(
                knowledge("a"),
                knowledgeAlso("b", "memory", A),
                interaction(),
                summary(),
                canonical("a"))),
        RuleCase.sound(
            "a record outside what a dump takes",
            lines(knowledgeAlso("a", "memory", "memory://system/rules"))),
        RuleCase.sound(
            "confidence in millionths",
            lines(
                knowledge(
                    "a", "/epistemic/confidence = null", "/epistemic/confidence_ppm = 950000"))),
        RuleCase.of(
                "evidence-count-mismatch",
                A,
                lines(knowledge("a", "/epistemic/evidence_count = 0")))
            .gives(ERROR),
        RuleCase.of("intent-key-mismatch", A, lines(knowledge("a", "/intent/question = 'b'")))
            .gives(ERROR),
        RuleCase.of(
                "history-mismatch", INTERACTION, lines(interaction("/validation/confidence = 1")))
            .gives(ERROR),
        RuleCase.of(
                "summary-trust-mismatch",
                SUMMARY,
                lines(interaction(), summary("/status = 'superseded'")))
            .gives(ERROR),
        RuleCase.of(
                "layer-invalid-derivation",
                SUMMARY,
                lines(knowledge("a"), summary("/interaction_ref = '" + A + "'")))
            .gives(ERROR, A),
        RuleCase.of("dangling-reference", SUMMARY, lines(summary())).gives(ERROR, INTERACTION),
        RuleCase.of("dangling-reference", A, lines(knowledge("a", "/relations = ['" + B + "']")))
            .gives(WARNING, B),
        RuleCase.of("self-derivation", A, lines(knowledgeAlso("a", "memory", A)))
            .gives(WARNING)
            .and("evidence-count-inflated", WARNING, A)
            .and("shared-origin", WARNING, A, A, "site-a"),
        RuleCase.of(
                "derivation-cycle",
                ObjectUtils.min(A, B),
                lines(knowledgeAlso("a", "memory", B), knowledgeAlso("b", "memory", A)))
            .gives(WARNING, A)
            .and("shared-origin", WARNING, B, A, "site-b")
            .and("shared-origin", WARNING, A, B, "site-a"),
        RuleCase.of(
                "parent-after-child",
                A,
                lines(
                    knowledgeAlso("a", "memory", INTERACTION),
                    interaction("/at = '2026-02-01T00:00:00Z'")))
            .gives(WARNING, INTERACTION),
        RuleCase.of("shared-origin", A, lines(knowledgeAlso("a", "web", "site-a")))
            .gives(WARNING, "site-a")
            .and("evidence-count-inflated", WARNING, A),
        RuleCase.of(
                "shared-origin",
                A,
                lines(
                    knowledgeAlso(
                        "a",
                        "file",
                        "copy",
                        "/provenance/0/content_hash = 'h'",
                        "/provenance/1/content_hash = 'h'")))
            .gives(WARNING, "copy")
            .and("evidence-count-inflated", WARNING, A),
        RuleCase.of(INFLATED, A, lines(knowledgeAlso("a", "user", "web-memory-explorer")))
            .gives(WARNING),
        RuleCase.of(
                "verified-without-evidence",
                A,
                lines(knowledge("a", "/provenance/0/source_type = 'model'")))
            .gives(NOTE),
        RuleCase.of(
                "verified-by-edit",
                A,
                lines(knowledge("a", "/epistemic/history/0/reason = 'owner-edited-in-library'")))
            .gives(WARNING),
        RuleCase.of(
                "approved-different-answer",
                A,
                lines(
                    knowledgeAlso(
                        "a",
                        "user",
                        INTERACTION,
                        "/epistemic/history/0/reason = 'owner-approved-interaction'"),
                    interaction("/answer/value = 'Nine.'")))
            .gives(WARNING, INTERACTION)
            .and("evidence-count-inflated", WARNING, A),
        RuleCase.of("rests-on-retracted", A, lines(knowledgeAlso("a", "memory", B), retracted("b")))
            .gives(WARNING, B),
        RuleCase.of(
                "stale-but-reused",
                A,
                lines(
                    knowledge(
                        "a",
                        "/freshness = {class: 'volatile', max_age_seconds: 60, reuse_policy:"
                            + " 'always'}")))
            .gives(WARNING),
        RuleCase.of(
                "canonical-outlives-retraction", CANONICAL, lines(canonical("a"), retracted("a")))
            .gives(WARNING, A),
        RuleCase.of("mirror-out-of-sync", CANONICAL, lines(canonical("a"))).gives(WARNING, A),
        RuleCase.of(
                "mirror-out-of-sync",
                CANONICAL,
                lines(canonical("a", "/content = 'Nine.'"), knowledge("a")))
            .gives(WARNING, A),
        RuleCase.of(
                "rewrite-changed-numbers",
                CANONICAL,
                lines(canonical("a", "/source/original = '10'"), knowledge("a")))
            .gives(WARNING),
        RuleCase.of(
                "summary-stale",
                SUMMARY,
                lines(interaction(), summary("/validation/confidence = 0.8")))
            .gives(WARNING, INTERACTION),
        RuleCase.of(
                "summary-drops-text",
                SUMMARY,
                lines(interaction("/answer/value = 'Ten. Or so.'"), summary()))
            .gives(WARNING, INTERACTION));
  }
}
