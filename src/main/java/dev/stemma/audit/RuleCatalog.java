package dev.stemma.audit;

import static java.util.Objects.requireNonNullElse;

import dev.stemma.graph.Bundled;
import dev.stemma.model.Problem;
import dev.stemma.model.Sha256;
import dev.stemma.model.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A set of rules, in order of their ids. */
public record RuleCatalog(List<Rule> rules) {
  /** The rules in {@code cypher/rules/}. */
  public static RuleCatalog bundled() {
    return new RuleCatalog(
        Bundled.list("cypher/rules").stream()
            .map(path -> RuleFile.parse(path, Bundled.text(path)))
            .sorted(Comparator.comparing(Rule::id))
            .toList());
  }

  public Optional<Rule> find(String id) {
    return rules.stream().filter(rule -> rule.id().equals(id)).findFirst();
  }

  public Rule get(String id) {
    return find(id)
        .orElseThrow(
            () ->
                Problem.badRequest(
                    "There is no rule %s. %s"
                        .formatted(
                            Words.quote(id),
                            Words.advice(id, rules.stream().map(Rule::id).toList()))));
  }

  /** The rules and checks that apply to documents of these formats. */
  public RuleCatalog forFormats(Set<String> formats) {
    return new RuleCatalog(
        rules.stream()
            .map(
                rule ->
                    new Rule(
                        rule.id(),
                        rule.expects(),
                        rule.why(),
                        rule.remedy(),
                        rule.checks().stream()
                            .filter(check -> !Collections.disjoint(check.formats(), formats))
                            .toList()))
            .filter(rule -> !rule.checks().isEmpty())
            .toList());
  }

  /** Changes whenever these rules could give other findings, and not when only their prose does. */
  public String fingerprint() {
    List<String> parts = new ArrayList<>();
    for (Rule rule : rules) {
      for (Rule.Check check : rule.checks()) {
        parts.addAll(
            List.of(
                rule.id(),
                check.severity().toString(),
                requireNonNullElse(check.needs(), ""),
                check.cypher()));
      }
    }
    return Sha256.ofParts(parts);
  }
}
