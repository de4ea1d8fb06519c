package dev.stemma.testing;

/** Records of the history, legend and catalog documents, sound until a test changes them. */
public final class HistoryDraft {
  private HistoryDraft() {}

  /** It rests on an external artifact of its own. */
  public static Draft achievement(String id) {
    return new Draft(
            "achievement_instances",
            id,
            """
            {"subject_ref": "ida", "family_ref": "wood:stool@1", "achieved_at": "NOON", "recorded_at": "NOON",
             "qualification_policy_ref": "wood:award@1", "qualifier_ref": {"kind": "human", "ref": "tutor"},
             "basis_refs": [], "context": "Workshop.", "variant": null, "record_note": null}\
            """)
        .with("achievement_id", id)
        .basis("external_artifact", "photo of " + id);
  }

  public static Draft milestone(String id) {
    return new Draft(
            "milestone_events",
            id,
            """
            {"subject_ref": "ida", "title": "First cut", "description": "Sawed.", "significance_note": "A start.",
             "started_at": null, "occurred_at": "NOON", "recorded_at": "NOON", "source_refs": [], "tags": [],
             "recorder_ref": {"kind": "human", "ref": "ida"}, "recording_policy_ref": "wood:diary@1"}\
            """)
        .with("milestone_id", id);
  }

  /** It has no entries yet. */
  public static Draft legend(String id) {
    return new Draft(
            "legends",
            id,
            """
            {"subject_ref": "ida", "as_of": "NOON", "generated_at": "NOON", "legend_policy_ref": "wood:story@1",
             "generator_ref": {"kind": "model", "ref": "teller"}, "title": "A year", "summary": "Told.", "entries": []}\
            """)
        .with("legend_id", id);
  }

  public static Draft family(String id) {
    return new Draft(
            "families",
            id,
            """
            {"revision": 1, "name": "Stool", "definition": "Made a stool.", "qualification_criteria": [],
             "aliases": [], "lifecycle": "active", "deprecation_note": null}\
            """)
        .with("family_id", id);
  }

  public static Draft concept(String id) {
    return new Draft("concepts", id, "{\"name\": \"Joints\", \"definition\": \"Cutting joints.\"}")
        .with("capability_id", id);
  }

  public static Draft relation(String source, String kind, String target) {
    return new Draft("relations", source, "{}")
        .with("source_id", source)
        .with("kind", kind)
        .with("target_id", target);
  }
}
