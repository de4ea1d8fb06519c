package dev.stemma.audit;

import static dev.stemma.model.Severity.ERROR;
import static dev.stemma.model.Severity.NOTE;
import static dev.stemma.model.Severity.WARNING;
import static org.assertj.core.api.Assertions.assertThat;

import dev.stemma.testing.Uploaded;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.lang3.Strings;

final class ReportCases {
  private static final String REPORT = "report";
  private static final String SAVE = "EPI-RTE-save";

  private ReportCases() {}

  /**
   * The example with its one fault mended, and then each first text replaced by the one after it.
   */
  private static Map<String, byte[]> report(String... replacements) {
    String text =
        Uploaded.example("notekeeper-report/epistemic.md")
            .replaceFirst("PROMPT.md", "CHECKS.md")
            .replace("it is sure. SRC-1, `PROMPT.md`", "it is sure. SRC-1, `CHECKS.md`");
    for (int i = 0; i < replacements.length; i += 2) {
      assertThat(text).contains(replacements[i]);
      text = Strings.CS.replaceOnce(text, replacements[i], replacements[i + 1]);
    }
    return Uploaded.texts(text, Uploaded.example("notekeeper-report/boundary.md"));
  }

  static Stream<RuleCase> all() {
    return Stream.of(
        RuleCase.of("record-removed", "EPI-CLM-gone", report())
            .following(
                report(
                    "#### EPI-CLM-never-forgets",
                    "#### EPI-CLM-gone\nLabel: Gone\n\n#### EPI-CLM-never-forgets"))
            .gives(WARNING),
        RuleCase.sound("a report with its boundary", report()),
        RuleCase.sound(
            "ids in a quotation and in code",
            report("> Nothing is", "```\nEPI-RTE-code\n```\n\n> EPI-RTE-quoted is")),
        RuleCase.sound("a literal pipe", report("Long-term memory", "Long \\| short")),
        RuleCase.of("dangling-reference", "SRC-2", report("Its one source is SRC-1", "See SRC-2"))
            .gives(ERROR),
        RuleCase.of(
                "unresolved-reference",
                "RT-RTE-2",
                report("Its one source is SRC-1", "See RT-RTE-2 and RT-BAP"))
            .gives(NOTE),
        RuleCase.of(
                "duplicate-id", "EPI-OBJ-note", report("### Routes", "#### EPI-OBJ-note — again"))
            .gives(ERROR),
        RuleCase.of(
                "misplaced-declaration",
                "MEM-OBJ-index",
                report("### Routes", "#### MEM-OBJ-index\nLabel: Index"))
            .gives(ERROR),
        RuleCase.of(
                "citation-mismatch", REPORT, report("(#epi-rte-save)", "(runtime.md#epi-rte-save)"))
            .gives(ERROR),
        RuleCase.of(
                "invalid-vocabulary",
                "row:2",
                report("function: retention", "function: retention; lifecycle integration"))
            .gives(ERROR),
        RuleCase.of("invalid-vocabulary", SAVE, report("status: wired", "status: works"))
            .gives(ERROR),
        RuleCase.of("missing-field", REPORT, report("## Bounded conclusion", "## Conclusion"))
            .gives(ERROR),
        RuleCase.of("missing-field", "row:2", report("Route function: retention\n", ""))
            .gives(ERROR),
        RuleCase.of("missing-field", SAVE, report("expiry: none.", "expiry:")).gives(ERROR),
        RuleCase.of("malformed-table", REPORT, report("Long-term memory", "Long | short"))
            .gives(ERROR),
        RuleCase.of(
                "self-derivation",
                SAVE,
                report("Label: Saving a note", "Label: Saving\nPart of: " + SAVE))
            .gives(ERROR),
        RuleCase.of(
                "derivation-cycle",
                "EPI-OBJ-note",
                report(
                    "Label: Saving a note",
                    "Label: Saving Part of: EPI-OBJ-note",
                    "Label: A note",
                    "Label: A note\nPart of: " + SAVE))
            .gives(ERROR, "EPI-RTE-save"),
        RuleCase.of("cross-subject-link", REPORT, report("v0.3", "v0.4")).gives(ERROR),
        RuleCase.of("shared-origin", "EPI-CLM-checked-twice", Uploaded.folder("notekeeper-report"))
            .gives(WARNING, "EPI-RTE-second-look", "EPI-RTE-self-check"),
        RuleCase.of(
                "circular-support",
                "EPI-CLM-checked-twice",
                report("The prompt | none", "The prompt | EPI-CLM-checked-twice"))
            .gives(WARNING)
            .and(
                "shared-origin",
                NOTE,
                "EPI-CLM-checked-twice",
                "EPI-CLM-checked-twice",
                "EPI-RTE-second-look",
                "EPI-RTE-self-check"),
        RuleCase.of(
                "route-not-implemented",
                "EPI-CLM-checked-twice",
                report("The prompt | none", "The prompt | EPI-RTE-self-check"))
            .gives(WARNING, "EPI-RTE-self-check"),
        RuleCase.of(
                "integration-without-acceptance",
                "row:2",
                report("function: retention", "function: `lifecycle integration`."))
            .gives(WARNING));
  }
}
