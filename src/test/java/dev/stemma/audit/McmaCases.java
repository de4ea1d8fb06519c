package dev.stemma.audit;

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

  static Stream<FileCase> all() {
    return Stream.of(
        FileCase.sound(
            "a library",
            lines(
                knowledge("a"),
                knowledgeAlso("b", "memory", A),
                interaction(),
                summary(),
                canonical("a"))),
        FileCase.sound(
            "a record outside what a dump takes",
            lines(knowledgeAlso("a", "memory", "memory://system/rules"))),
        FileCase.sound(
            "confidence in millionths",
            lines(
                knowledge(
                    "a", "/epistemic/confidence = null", "/epistemic/confidence_ppm = 950000"))),
        FileCase.of(
            "evidence-count-mismatch", A, lines(knowledge("a", "/epistemic/evidence_count = 0"))),
        FileCase.of("intent-key-mismatch", A, lines(knowledge("a", "/intent/question = 'b'"))),
        FileCase.of(
            "history-mismatch", INTERACTION, lines(interaction("/validation/confidence = 1"))),
        FileCase.of(
            "summary-trust-mismatch",
            SUMMARY,
            lines(interaction(), summary("/status = 'superseded'"))),
        FileCase.of(
            "layer-invalid-derivation",
            SUMMARY,
            lines(knowledge("a"), summary("/interaction_ref = '" + A + "'"))),
        FileCase.of("dangling-reference", SUMMARY, lines(summary())),
        FileCase.of("dangling-reference", A, lines(knowledge("a", "/relations = ['" + B + "']"))),
        FileCase.of("self-derivation", A, lines(knowledgeAlso("a", "memory", A)))
            .also("shared-origin", INFLATED),
        FileCase.of(
                "derivation-cycle",
                ObjectUtils.min(A, B),
                lines(knowledgeAlso("a", "memory", B), knowledgeAlso("b", "memory", A)))
            .also("shared-origin"),
        FileCase.of(
            "parent-after-child",
            A,
            lines(
                knowledgeAlso("a", "memory", INTERACTION),
                interaction("/at = '2026-02-01T00:00:00Z'"))),
        FileCase.of("shared-origin", A, lines(knowledgeAlso("a", "web", "site-a"))).also(INFLATED),
        FileCase.of(
                "shared-origin",
                A,
                lines(
                    knowledgeAlso(
                        "a",
                        "file",
                        "copy",
                        "/provenance/0/content_hash = 'h'",
                        "/provenance/1/content_hash = 'h'")))
            .also(INFLATED),
        FileCase.of(INFLATED, A, lines(knowledgeAlso("a", "user", "web-memory-explorer"))),
        FileCase.of(
            "verified-without-evidence",
            A,
            lines(knowledge("a", "/provenance/0/source_type = 'model'"))),
        FileCase.of(
            "verified-by-edit",
            A,
            lines(knowledge("a", "/epistemic/history/0/reason = 'owner-edited-in-library'"))),
        FileCase.of(
                "approved-different-answer",
                A,
                lines(
                    knowledgeAlso(
                        "a",
                        "user",
                        INTERACTION,
                        "/epistemic/history/0/reason = 'owner-approved-interaction'"),
                    interaction("/answer/value = 'Nine.'")))
            .also(INFLATED),
        FileCase.of(
            "rests-on-retracted", A, lines(knowledgeAlso("a", "memory", B), retracted("b"))),
        FileCase.of(
            "stale-but-reused",
            A,
            lines(
                knowledge(
                    "a",
                    "/freshness = {class: 'volatile', max_age_seconds: 60, reuse_policy:"
                        + " 'always'}"))),
        FileCase.of(
            "canonical-outlives-retraction", CANONICAL, lines(canonical("a"), retracted("a"))),
        FileCase.of("mirror-out-of-sync", CANONICAL, lines(canonical("a"))),
        FileCase.of(
            "mirror-out-of-sync",
            CANONICAL,
            lines(canonical("a", "/content = 'Nine.'"), knowledge("a"))),
        FileCase.of(
            "rewrite-changed-numbers",
            CANONICAL,
            lines(canonical("a", "/source/original = '10'"), knowledge("a"))),
        FileCase.of(
            "summary-stale",
            SUMMARY,
            lines(interaction(), summary("/validation/confidence = 0.8"))),
        FileCase.of(
            "summary-drops-text",
            SUMMARY,
            lines(interaction("/answer/value = 'Ten. Or so.'"), summary())));
  }
}
