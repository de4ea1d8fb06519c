package dev.stemma.audit;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import dev.stemma.model.Finding;
import dev.stemma.testing.Harness;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each case is a sound file with the smallest change that breaks a rule, or that just does not. */
class FormatRulesTest {
  static Stream<FileCase> cases() {
    return Stream.of(
            RecallCases.all(),
            McmaCases.all(),
            LwcCases.all(),
            ProvCases.all(),
            ReportCases.all(),
            SpreadsheetCases.all())
        .flatMap(cases -> cases);
  }

  @ParameterizedTest
  @MethodSource("cases")
  void aRuleFindsItsFaultAndNoOtherRuleDoes(FileCase example) {
    List<Finding> found = Harness.findings(Harness.load(example.files()));

    assertThat(
            found.stream()
                .map(Finding::rule)
                .filter(rule -> !rule.equals(example.rule()))
                .collect(toSet()))
        .isEqualTo(example.others());
    assertThat(found)
        .allSatisfy(finding -> assertThat(finding.message()).endsWith(".").doesNotContain("null"));
    if (!example.rule().isEmpty()) {
      assertThat(found)
          .filteredOn(finding -> finding.rule().equals(example.rule()))
          .extracting(finding -> finding.record().id())
          .contains(example.holder());
    }
  }
}
