package dev.stemma.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.stemma.cli.terminal.Terminal;
import dev.stemma.testing.Harness;
import dev.stemma.testing.Spans;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.ArrayUtils;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("slow")
class PolicyTest {
  @TempDir Path folder;

  private record Run(int status, String printed) {}

  private Run audit(String policy, String... options) throws IOException {
    Files.createDirectories(folder.resolve("traces"));
    Files.writeString(folder.resolve("traces/stemma-policy.yaml"), policy);
    Map<String, String> environment = new HashMap<>(Harness.ENVIRONMENT);
    environment.putAll(
        Map.of("STEMMA_DATA", folder.toString(), "XDG_CACHE_HOME", folder.toString()));
    var printed = new ByteArrayOutputStream();
    int status =
        Main.run(
            Terminal.of(printed, printed, false, false),
            environment,
            ArrayUtils.addAll(
                new String[] {"audit", folder.resolve("traces").toString()}, options));
    return new Run(status, printed.toString(UTF_8));
  }

  private void trace(String run, String user, String... entries) throws IOException {
    FileUtils.write(
        folder.resolve("traces/run.jsonl").toFile(),
        Spans.lines(Spans.by(user, Spans.retrieval(run, null, entries)).put("trace_id", run)),
        UTF_8);
  }

  @Test
  void eachLineFailsOrPassesByItself() throws IOException {
    trace("r", "ann", "x:docs/faq", "y:docs/faq");

    assertThat(audit("rules:\n  shared-origin: error"))
        .satisfies(
            run ->
                assertThat(run.printed())
                    .containsPattern("FAILED .*yaml:2: ")
                    .doesNotContain("Not imported"))
        .extracting(Run::status)
        .isEqualTo(1);
    assertThat(audit("rules:\n  shared-origin: ignore", "--fail-on", "note").status()).isZero();
    assertThat(Stream.of("docs/faq", "'*/FAQ'", "fa*", "./docs/", "docs/other", "aq"))
        .map(name -> audit("forbidden-sources: [" + name + "]").status())
        .containsExactly(1, 1, 1, 1, 0, 0);
    assertThat(Stream.of("99.9%", "100%"))
        .map(share -> audit("most-on-one-source: " + share).status())
        .containsExactly(1, 0);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          rules:/  shared-orign: error                  | 2: There is no rule `shared-orign`
          rules:/  shared-origin: fatal                 | 2: There is no severity
          rules:/  shared-origin: note/  shared-origin: error | 3: `shared-origin` is given twice
          forbidden:/  - a                              | 1: A policy has no part `forbidden`
          forbidden-sources: a                          | 1: `forbidden-sources` takes a list
          forbidden-sources:/  - *.html                 | 2: This is not sound YAML
          most-on-one-source: 0.5                       | 1: `most-on-one-source` takes a share
          """)
  void aWrongPolicyIsRefusedWithItsLine(String policy, String message) throws IOException {
    trace("r", "ann", "x:a");

    assertThat(audit(policy.replace('/', '\n')))
        .satisfies(run -> assertThat(run.printed()).contains("stemma-policy.yaml:" + message))
        .extracting(Run::status)
        .isEqualTo(2);
  }

  @Test
  void aKnownFindingIsNewOnceItsRuleIsGraverWhereverTheRuleLies() throws IOException {
    String policy = "rules:\n  shared-origin: note";
    String baseline = folder.resolve("baseline.json").toString();
    String rules = folder.resolve("rules").toString();
    File rule = folder.resolve("rules/ours/own.cypher").toFile();
    String text =
        """
        // rule: own
        // expects: No documents.
        // why: A reason.
        // remedy: Mend it.
        // severity: SEVERITY
        MATCH (record:RetrievedDocument {snapshot: $snapshot})
        RETURN record, [] AS related, 'One.' AS message
        """;
    trace("r", "ann", "x:a");
    FileUtils.write(rule, text.replace("SEVERITY", "warning"), UTF_8);
    audit(policy, "--rules", rules, "--write-baseline", baseline);

    assertThat(Stream.of("note", "error"))
        .map(
            severity -> {
              FileUtils.write(rule, text.replace("SEVERITY", severity), UTF_8);
              return audit(policy, "--rules", rules, "--baseline", baseline, "--fail-on", "note")
                  .status();
            })
        .containsExactly(0, 1);
  }

  @Test
  void aBaselineOutlastsTheIdsOfARunAndHidesNoOtherFault() throws IOException {
    String policy = "rules:\n  shared-origin: error";
    String baseline = folder.resolve("baseline.json").toString();
    trace("first", "ann", "x:a", "y:a", "m:memory:bo");
    audit(policy, "--write-baseline", baseline);

    trace("second", "ann", "m:memory:bo", "x:a", "z:a");
    assertThat(audit(policy, "--baseline", baseline).status()).isZero();
    assertThat(audit(policy, "--baseline", baseline).printed())
        .contains("found 0 errors, besides 1 in the baseline.");
    trace("third", "ann", "m:memory:bo", "x:b", "y:b");
    assertThat(audit(policy, "--baseline", baseline).status()).isOne();
    trace("fourth", "cy", "x:a", "y:a", "m:memory:bo");
    assertThat(audit(policy, "--baseline", baseline).status()).isOne();
  }
}
