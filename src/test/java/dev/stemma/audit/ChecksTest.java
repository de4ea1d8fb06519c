package dev.stemma.audit;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.stemma.ingest.ImportFiles;
import dev.stemma.ingest.ImportOptions;
import dev.stemma.ingest.ImportTempFiles;
import dev.stemma.ingest.Progress;
import dev.stemma.ingest.ScratchAudit;
import dev.stemma.model.Finding;
import dev.stemma.model.StoreName;
import dev.stemma.testing.Harness;
import dev.stemma.testing.Uploaded;
import java.io.IOException;
import java.time.Instant;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.platform.commons.support.ReflectionSupport;

/** Every check of every rule has a case in which it fires, and each case names all its findings. */
@Tag("slow")
class ChecksTest {
  private static final RuleCatalog RULES = RuleCatalog.bundled();

  /** Imported once for both tests. */
  private static final Map<RuleCase, List<Finding>> FOUND = new HashMap<>();

  /** One time for both roads, since a message may tell it. */
  private static final Instant NOW = Instant.parse("2026-12-31T00:00:00Z");

  /** From each class of this package whose name ends in {@code Cases}. */
  private static final List<RuleCase> CASES =
      new ClassFileImporter()
          .importPackages("dev.stemma.audit").stream()
              .filter(type -> type.getSimpleName().endsWith("Cases"))
              .sorted(Comparator.comparing(JavaClass::getName))
              .flatMap(
                  type ->
                      (Stream<?>)
                          ReflectionSupport.invokeMethod(type.getMethod("all").reflect(), null))
              .map(RuleCase.class::cast)
              .toList();

  static List<RuleCase> cases() {
    return CASES;
  }

  static Stream<RuleCase> casesWithASoundTwin() {
    return CASES.stream().filter(example -> !example.sound().isEmpty());
  }

  static Stream<Arguments> checks() {
    return RULES.rules().stream()
        .flatMap(
            rule ->
                IntStream.range(0, rule.checks().size())
                    .mapToObj(
                        index -> Arguments.of(rule.id(), index, rule.checks().get(index).scope())));
  }

  @ParameterizedTest
  @MethodSource("cases")
  void aCaseGivesItsFindingsAndNoOther(RuleCase example) {
    List<Finding> found =
        findingsOf(example).stream()
            .filter(finding -> RULES.find(finding.rule()).isPresent())
            .toList();
    assertThat(found)
        .map(RuleCase.Expected::of)
        .containsExactlyInAnyOrderElementsOf(example.findings());
    assertThat(found.isEmpty()).isEqualTo(example.rule().isEmpty());
    assertThat(found)
        .allSatisfy(finding -> assertThat(finding.message()).endsWith(".").doesNotContain("null"));
  }

  @ParameterizedTest
  @MethodSource("casesWithASoundTwin")
  void theNearestSoundRecordsHaveNoFinding(RuleCase example) {
    assertThat(Harness.findings(Harness.load(example.sound()))).isEmpty();
  }

  /** Each takes a database of its own, so all are run only with {@code -Dstemma.everyCase=true}. */
  static Stream<RuleCase> casesOfOneSnapshot() {
    List<RuleCase> all = CASES.stream().filter(example -> example.earlier().isEmpty()).toList();
    int step = Boolean.getBoolean("stemma.everyCase") ? 1 : 20;
    return IntStream.range(0, all.size()).filter(index -> index % step == 0).mapToObj(all::get);
  }

  @ParameterizedTest
  @MethodSource("casesOfOneSnapshot")
  void aScratchGraphGivesTheSameFindingsAndKeys(RuleCase example) throws IOException {
    try (ImportTempFiles spool = Uploaded.spool(example.files());
        var audit = new ScratchAudit(new ImportFiles(spool), RULES, false)) {
      assertThat(audit.run(NOW, Progress.SILENT).findings())
          .isEqualTo(
              findingsOf(example).stream()
                  .filter(finding -> RULES.find(finding.rule()).isPresent())
                  .toList());
    }
  }

  /** A scratch graph has only the properties that a statement names. */
  @Test
  void noCheckReadsAPropertyWithoutNamingIt() {
    assertThat(Auditor.statementsOf(RULES))
        .allSatisfy(
            cypher ->
                assertThat(cypher)
                    .doesNotContainPattern("\\b(properties|keys)\\(|[{,] ?\\.\\*|\\w\\[[$']"));
  }

  @ParameterizedTest(name = "{0} {1}: {2}")
  @MethodSource("checks")
  void aCheckFiresInSomeCase(String rule, int index, String scope) {
    assertThat(
            CASES.stream()
                .filter(example -> example.rule().equals(rule))
                .anyMatch(example -> fires(RULES.get(rule), index, example)))
        .as("a case for the check of %s that gives %s", rule, scope)
        .isTrue();
  }

  private static boolean fires(Rule rule, int index, RuleCase example) {
    List<String> fired = findingsOf(example).stream().map(Finding::rule).toList();
    Rule.Check check = rule.checks().get(index);
    if (check.cypher() != null) {
      return fired.contains(copyOf(rule, index).id());
    }
    try (ImportTempFiles spool = Uploaded.spool(example.files())) {
      return fired.contains(rule.id())
          && fired.stream().noneMatch(id -> id.startsWith(rule.id() + "#"))
          && !Collections.disjoint(check.formats(), new ImportFiles(spool).supplied());
    }
  }

  /** A finding does not say which check made it, so each query also runs as a rule of its own. */
  private static List<Finding> findingsOf(RuleCase example) {
    return FOUND.computeIfAbsent(
        example,
        key -> {
          Stream<Rule> copies =
              RULES.find(example.rule()).stream()
                  .flatMap(
                      rule ->
                          IntStream.range(0, rule.checks().size())
                              .filter(index -> rule.checks().get(index).cypher() != null)
                              .mapToObj(index -> copyOf(rule, index)));
          var catalog =
              new RuleCatalog(Stream.concat(RULES.rules().stream(), copies).toList(), Set.of());
          try (ImportTempFiles spool = Uploaded.spool(example.files())) {
            return Harness.findings(
                Harness.STEMMA
                    .importer()
                    .importSnapshot(
                        new ImportFiles(spool), catalog, optionsOf(example), Progress.SILENT)
                    .snapshot());
          }
        });
  }

  private static Rule copyOf(Rule rule, int index) {
    return new Rule(rule.id() + "#" + index, "", "", "", List.of(rule.checks().get(index)));
  }

  private static ImportOptions optionsOf(RuleCase example) {
    if (example.earlier().isEmpty()) {
      return new ImportOptions(null, null, null, NOW, false);
    }
    var first =
        new ImportOptions(null, new StoreName("case-" + UUID.randomUUID()), null, null, false);
    return new ImportOptions(
        null,
        null,
        Harness.load(example.earlier(), first, Progress.SILENT).snapshot().id(),
        null,
        false);
  }
}
