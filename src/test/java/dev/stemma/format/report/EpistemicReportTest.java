package dev.stemma.format.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stemma.model.Finding;
import dev.stemma.model.Snapshot;
import dev.stemma.testing.Harness;
import dev.stemma.testing.Uploaded;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class EpistemicReportTest {
  private static final String REPORT = Uploaded.example("notekeeper-report/epistemic.md");

  private static List<String> links(Snapshot snapshot) {
    return Harness.contentOf(snapshot).stream().filter(line -> line.startsWith("link")).toList();
  }

  @Test
  void aWebCopyGivesTheSameGraph() {
    String copy =
        REPORT
            .replaceFirst(
                "(?s)^---.*?---\n\n# (.*?)\n",
                "$1\nType: types/agentic-system-epistemic-report.md\n")
            .replaceAll("\\[(.*?)]\\(.*?\\)", "$1")
            .replaceAll("(?m)^(#+|>) |`", "")
            .replaceAll("(\\.(py|md) \\|) ", "$1\n")
            .replaceAll("\n+", "\n");

    Snapshot copied =
        Harness.load(Map.of("copy.txt", copy.getBytes(Charset.forName("windows-1252"))));

    Snapshot original = Harness.load(Uploaded.texts(REPORT));
    assertThat(links(copied)).isEqualTo(links(original));
    assertThat(Harness.findings(copied))
        .extracting(Finding::message)
        .isEqualTo(Harness.findings(original).stream().map(Finding::message).toList());
  }

  @Test
  void aLedgerMayBeATableThatRestarts() {
    String header = "|" + " h |".repeat(17) + "\n|" + "---|".repeat(17) + "\n";
    String row =
        "| EPI-RTE-save | %s | implemented | | no content change |"
            + " see route |".repeat(8)
            + " SRC-1 `a.py`, `b/c.rs`. Not d.py | none | | |\n";

    Snapshot snapshot =
        Harness.load(
            Uploaded.texts(
                REPORT.replaceFirst(
                    "(?s)Route ID:.*?(?=## System)",
                    header
                        + row.formatted("retention")
                        + header
                        + row.formatted("other — export")
                        + "\n")));

    assertThat(Harness.findings(snapshot))
        .extracting(Finding::rule)
        .containsOnly("unresolved-reference");
    assertThat(Harness.recordView(snapshot, "report", "report"))
        .contains("2 | EPI-RTE-save | other — export | implemented | SRC-1:a.py, SRC-1:b/c.rs");
  }

  @Test
  void wrappedLinesAndTablesWithoutOuterBarsChangeNothing() {
    String other =
        REPORT
            .replace("SRC-1, `src/save.py`", "SRC-1,\n`src/save.py`")
            .replace("expiry: none", "expiry:\n  none")
            .replace("IDs: EPI", "IDs:\nEPI")
            .replaceAll("(?m)^\\| | \\|$", "");

    assertThat(Harness.contentOf(Harness.load(Uploaded.texts(other))))
        .isEqualTo(Harness.contentOf(Harness.load(Uploaded.texts(REPORT))));
  }

  @Test
  void otherMembersAreSkippedAndSaidToBe() {
    assertThat(
            Harness.load(
                    Uploaded.texts(REPORT, "---\ntype: agentic-system-synthesis.md\n---\nRT-RTE-x"))
                .notices())
        .singleElement()
        .asString()
        .contains("2.json", "Skipped");
  }

  @Test
  void aNearMissIsToldWhatItLacks() {
    assertThat(Uploaded.error(Uploaded.texts(REPORT.replace("type: ", "kind: "))).message())
        .contains("does not name its type");
    assertThat(
            Uploaded.error(Uploaded.texts(Uploaded.example("notekeeper-report/boundary.md")))
                .message())
        .contains("epistemic report is missing");
    assertThat(Uploaded.error(Uploaded.texts(REPORT, REPORT + "\n")).message())
        .contains("second epistemic.md");
  }
}
