package dev.stemma.audit;

import static dev.stemma.model.Severity.ERROR;
import static dev.stemma.testing.Draft.EARLIER;
import static dev.stemma.testing.Draft.LATER;
import static dev.stemma.testing.Draft.NOON;
import static dev.stemma.testing.Draft.claim;
import static dev.stemma.testing.Draft.evaluation;
import static dev.stemma.testing.Draft.evidence;
import static dev.stemma.testing.HistoryDraft.achievement;
import static dev.stemma.testing.HistoryDraft.concept;
import static dev.stemma.testing.HistoryDraft.family;
import static dev.stemma.testing.HistoryDraft.legend;
import static dev.stemma.testing.HistoryDraft.milestone;
import static dev.stemma.testing.HistoryDraft.relation;

import dev.stemma.testing.Draft;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

final class HistoryRuleCases {
  private static final String EVIDENCE = "evidence_record";
  private static final String ACHIEVEMENT = "achievement_instance";

  private HistoryRuleCases() {}

  static Stream<RuleCase> all() {
    return Stream.of(events(), legends(), catalogs()).flatMap(cases -> cases);
  }

  private static Stream<RuleCase> events() {
    return Stream.of(
        RuleCase.of("subject-mismatch", milestone("m").about("bo"), milestone("m")).gives(ERROR),
        RuleCase.of(
                "recorded-before-event",
                achievement("a").with("achieved_at", LATER),
                achievement("a"))
            .gives(ERROR),
        RuleCase.of(
                "window-reversed",
                milestone("m").with("started_at", LATER),
                milestone("m").with("started_at", NOON))
            .gives(ERROR),
        RuleCase.of("id-collision", milestone("x"), milestone("m"), achievement("x"))
            .gives(ERROR, "x")
            .and("id-collision", ERROR, "x", "x"),
        RuleCase.of(
                "basis-missing-event",
                achievement("a").with("basis_refs", List.of()).basis("other", "hearsay"),
                achievement("a").with("basis_refs", List.of()).basis(EVIDENCE, "not-supplied"))
            .gives(ERROR),
        RuleCase.of(
                "replayed-basis",
                achievement("b").basis(EVIDENCE, "e").with("family_ref", "wood:stool@2"),
                achievement("b").basis(EVIDENCE, "e").with("family_ref", "wood:chair@1"),
                achievement("a").basis(EVIDENCE, "e"))
            .heldBy("a")
            .gives(ERROR, "b", "e")
            .and("replayed-basis", ERROR, "b", "a", "e"),
        RuleCase.of(
                "dangling-reference",
                milestone("m").basis(ACHIEVEMENT, "gone"),
                milestone("m").basis(ACHIEVEMENT, " a "),
                achievement("a"))
            .gives(ERROR, "gone"),
        RuleCase.of(
                "dangling-reference",
                achievement("a").basis(EVIDENCE, "c"),
                achievement("a").basis("capability_claim", "c"),
                claim("c"))
            .gives(ERROR, "c"),
        RuleCase.of(
                "cross-subject-link",
                claim("c").about("bo"),
                claim("c"),
                evaluation("v", "c"),
                achievement("a").basis("claim_evaluation", "v"))
            .heldBy("a")
            .gives(ERROR, "v"),
        RuleCase.of(
                "cross-subject-link",
                achievement("a").about("bo"),
                achievement("a"),
                milestone("m").basis(ACHIEVEMENT, "a"))
            .heldBy("m")
            .gives(ERROR, "a")
            .and("subject-mismatch", ERROR, "a"),
        RuleCase.of(
                "basis-after-event",
                restingOnEvidence().with("achieved_at", EARLIER),
                restingOnEvidence(),
                evidence("e"))
            .gives(ERROR, "e"),
        RuleCase.of(
                "basis-after-record",
                evidence("e").with("recorded_at", LATER),
                evidence("e"),
                restingOnEvidence())
            .heldBy("a")
            .gives(ERROR, "e"),
        RuleCase.of(
                "internal-id-relabelled",
                milestone("m").basis("other", "e"),
                milestone("m").basis("other", "m"),
                evidence("e"))
            .gives(ERROR, "e", "e"),
        RuleCase.of(
                "layer-invalid-derivation",
                evidence("e").with("payload_refs", List.of("m")),
                evidence("e"),
                milestone("m"))
            .gives(ERROR, "m"),
        RuleCase.of(
                "layer-invalid-derivation",
                claim("c").source("system", "m"),
                claim("m"),
                milestone("m"))
            .gives(ERROR, "m"));
  }

  private static Stream<RuleCase> legends() {
    return Stream.of(
        RuleCase.of("subject-mismatch", telling().about("bo"), telling()).gives(ERROR),
        withMilestone("subject-mismatch", telling().about("bo"), telling())
            .gives(ERROR)
            .and("cross-subject-link", ERROR, "l", "m"),
        RuleCase.of("cross-subject-link", milestone("m").about("bo"), milestone("m"), telling())
            .heldBy("l")
            .gives(ERROR, "m")
            .and("subject-mismatch", ERROR, "m"),
        withMilestone("id-collision", legend("m").entry("m"), telling()).gives(ERROR, "m"),
        withMilestone("dangling-reference", legend("l").entry("gone"), telling())
            .gives(ERROR, "gone"),
        withMilestone("generated-before-as-of", telling().with("as_of", LATER), telling())
            .gives(ERROR),
        withMilestone("legend-without-entries", legend("l"), telling()).gives(ERROR),
        withMilestone("entry-without-source", telling().entry(), telling()).gives(ERROR),
        withMilestone("repeated-citation", telling().entry("m"), telling()).gives(ERROR, "m"),
        withMilestone("source-after-as-of", telling().with("as_of", EARLIER), telling())
            .gives(ERROR, "m"),
        RuleCase.of(
                "source-after-generation",
                milestone("m").with("recorded_at", LATER),
                milestone("m"),
                telling())
            .heldBy("l")
            .gives(ERROR, "m"));
  }

  private static Stream<RuleCase> catalogs() {
    return Stream.of(
        RuleCase.of(
                "not-in-catalog",
                achievement("a").with("family_ref", "wood:chair@1"),
                achievement("a"),
                family("wood:stool"))
            .gives(ERROR, "wood:chair"),
        RuleCase.of(
                "not-in-catalog",
                claim("c").with("concept_ref", "wood:glue@1"),
                claim("c"),
                concept("wood:joints"))
            .gives(ERROR, "wood:glue"),
        RuleCase.of(
                "revision-mismatch",
                achievement("a").with("family_ref", "wood:stool@2"),
                achievement("a"),
                family("wood:stool"))
            .gives(ERROR, "wood:stool"),
        RuleCase.of(
                "revision-mismatch",
                claim("c"),
                claim("c").with("concept_ref", "wood:joints@2"),
                concept("wood:joints").with("revision", 2))
            .gives(ERROR, "wood:joints"),
        RuleCase.of(
                "deprecation-note-mismatch",
                family("wood:a").with("lifecycle", "deprecated"),
                family("wood:a").with("lifecycle", "deprecated").with("deprecation_note", "Old."))
            .gives(ERROR),
        RuleCase.of(
                "deprecation-note-mismatch",
                concept("wood:a").with("deprecation_note", "Old."),
                concept("wood:a"))
            .gives(ERROR),
        RuleCase.of(
                "alias-repeats-name",
                concept("wood:a").with("aliases", List.of(" Joints")),
                concept("wood:a").with("aliases", List.of("joints")))
            .gives(ERROR),
        RuleCase.of("unknown-namespace", concept("wood.soft:a"), concept("wood:a")).gives(ERROR),
        betweenConcepts(
                "dangling-reference", relation("wood:a", "requires", "wood:gone"), aToB("requires"))
            .gives(ERROR, "wood:gone"),
        betweenConcepts(
                "self-relation", relation("wood:a", "specializes", "wood:a"), aToB("specializes"))
            .gives(ERROR),
        betweenConcepts(
                "relation-qualifier-not-allowed",
                aToB("requires").with("strength", "weak"),
                aToB("supported_by").with("strength", "weak"))
            .gives(ERROR, "wood:b"),
        betweenConcepts(
                "relation-qualifier-not-allowed",
                scoped(relation("wood:b", "overlaps", "wood:a")),
                scoped(aToB("requires")))
            .gives(ERROR, "wood:a"),
        betweenConcepts(
                "relation-missing-provenance",
                aToB("commonly_precedes"),
                aToB("commonly_precedes").with("provenance_refs", List.of("analysis")))
            .gives(ERROR, "wood:b"),
        RuleCase.of(
                "specialization-cycle",
                aToB("specializes"),
                aToB("requires"),
                relation("wood:b", "specializes", "wood:a"),
                concept("wood:a"),
                concept("wood:b"))
            .gives(ERROR, "wood:b"));
  }

  private static Draft restingOnEvidence() {
    return achievement("a").basis(EVIDENCE, "e");
  }

  private static Draft telling() {
    return legend("l").entry("m");
  }

  private static RuleCase withMilestone(String rule, Draft failing, Draft clean) {
    return RuleCase.of(rule, failing, clean, milestone("m"));
  }

  private static Draft aToB(String kind) {
    return relation("wood:a", kind, "wood:b");
  }

  private static Draft scoped(Draft relation) {
    return relation.with("scope", Map.of("key", "pine", "description", "In pine."));
  }

  private static RuleCase betweenConcepts(String rule, Draft failing, Draft clean) {
    return RuleCase.of(rule, failing, clean, concept("wood:a"), concept("wood:b"));
  }
}
