package dev.stemma.ingest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.stemma.Stemma;
import dev.stemma.audit.Rule;
import dev.stemma.audit.RuleCatalog;
import dev.stemma.model.Finding;
import dev.stemma.model.InputRefusedException;
import dev.stemma.model.Snapshot;
import dev.stemma.testing.Draft;
import dev.stemma.testing.Harness;
import dev.stemma.testing.Lists;
import dev.stemma.testing.Uploaded;
import dev.stemma.util.Json;
import dev.stemma.whatif.Summaries;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

@Tag("slow")
class AuditTest {
  static Stream<String> examples() {
    return Json.read(Uploaded.example("demo.json")).findValuesAsText("folder").stream();
  }

  private static ScratchAudit.Result audit(
      Map<String, byte[]> files, RuleCatalog rules, boolean withFingerprints) throws IOException {
    try (ImportTempFiles spool = Uploaded.spool(files);
        var audit = new ScratchAudit(new ImportFiles(spool), rules, withFingerprints)) {
      return audit.run(null, Progress.SILENT);
    }
  }

  @ParameterizedTest
  @MethodSource("examples")
  void anAuditFindsWhatAnImportStores(String example) throws IOException {
    Harness.clear();
    Snapshot stored = Harness.load(Uploaded.folder(example));
    boolean hasFingerprints =
        stored.documents().stream().anyMatch(each -> each.fingerprint() != null);

    ScratchAudit.Result audit =
        audit(Uploaded.folder(example), RuleCatalog.bundled(), hasFingerprints);

    assertThat(audit.findings()).isEqualTo(Harness.findings(stored));
    assertThat(audit.snapshot().documents()).isEqualTo(stored.documents());
    assertThat(Summaries.of(Stemma.analysisOf(audit)))
        .isEqualTo(Harness.STEMMA.summaries().of(stored));
  }

  @Test
  void aTeamsOwnRuleHasEveryPropertyAndIsStillGuarded() throws IOException {
    Function<String, RuleCatalog> with =
        query ->
            RuleCatalog.bundled()
                .plus(
                    List.of(
                        Rule.parse(
                            "own.cypher",
                            """
                            // rule: own
                            // expects: Something.
                            // why: A reason.
                            // remedy: Mend it.
                            // severity: note
                            // requires: NoSuchLabel
                            """
                                + query)),
                    Stemma.ruleVocabulary());
    RuleCatalog rules =
        with.apply(
            """
            MATCH (record:Record {snapshot: $snapshot})
            USING INDEX SEEK record:Record(snapshot)
            RETURN record, [] AS related, size(keys(record)) + ' ' + size(coalesce(record['bo' + 'dy'], '')) AS message\
            """);
    Map<String, byte[]> files = Uploaded.folder("botched-migration");
    List<Finding> stored;
    try (ImportTempFiles spool = Uploaded.spool(files)) {
      stored =
          Harness.findings(
              Harness.STEMMA
                  .importer()
                  .importSnapshot(
                      new ImportFiles(spool), rules, ImportOptions.DEFAULTS, Progress.SILENT)
                  .snapshot());
    }

    assertThat(audit(files, rules, false).findings())
        .isEqualTo(stored)
        .anyMatch(finding -> finding.rule().equals("own"));
    assertThatThrownBy(
            () ->
                audit(
                    files,
                    with.apply(
                        "MATCH (record) SET record.id = '' RETURN record, [] AS related, '' AS"
                            + " message"),
                    false))
        .hasMessageContaining("Only statements that read");
  }

  @Test
  void aFileThatIsRefusedHalfwayLeavesNoFolder() throws IOException {
    String whole =
        Draft.file(IntStream.range(0, 3000).mapToObj(i -> Draft.evidence("e" + i)).toList());
    List<Path> before = scratchFolders();

    assertThatThrownBy(
            () ->
                audit(
                    Lists.files("records.json", whole.substring(0, whole.length() - 500)),
                    RuleCatalog.bundled(),
                    false))
        .isInstanceOf(InputRefusedException.class);
    assertThat(scratchFolders()).isSubsetOf(before);
  }

  private static List<Path> scratchFolders() throws IOException {
    try (Stream<Path> all = Files.list(Path.of(System.getProperty("java.io.tmpdir")))) {
      return all.filter(path -> path.getFileName().toString().startsWith("stemma-graph-")).toList();
    }
  }
}
