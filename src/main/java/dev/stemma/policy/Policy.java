package dev.stemma.policy;

import static java.util.stream.Collectors.toMap;

import dev.stemma.model.Finding;
import dev.stemma.model.Severity;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A policy file's requirements, each with its line.
 *
 * @param ceiling the most that may depend on a single source, if the file says
 */
public record Policy(List<OfRule> rules, List<Forbidden> forbidden, Optional<Ceiling> ceiling) {
  public static final Policy NONE = new Policy(List.of(), List.of(), Optional.empty());

  /** {@code severity} is null for a rule whose findings are ignored. */
  public record OfRule(int line, String rule, @Nullable Severity severity) {}

  /** {@code name} is an id or a name, in which {@code *} stands for anything. */
  public record Forbidden(int line, String name) {}

  public record Ceiling(int line, BigDecimal percent) {}

  /** With the severities that it gives them, the gravest first. */
  public List<Finding> appliedTo(List<Finding> findings) {
    Map<String, OfRule> byRule = rules.stream().collect(toMap(OfRule::rule, each -> each));
    return findings.stream()
        .flatMap(
            finding -> {
              OfRule own = byRule.get(finding.rule());
              return own == null
                  ? Stream.of(finding)
                  : Stream.ofNullable(own.severity()).map(finding::asGraveAs);
            })
        .sorted(Comparator.comparing(Finding::severity))
        .toList();
  }
}
