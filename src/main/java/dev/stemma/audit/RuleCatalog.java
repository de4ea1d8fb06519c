package dev.stemma.audit;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import dev.stemma.model.Snapshot;
import dev.stemma.util.ClasspathResources;
import dev.stemma.util.Problem;
import dev.stemma.util.Sha256;
import dev.stemma.util.Typos;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.collections4.SetUtils;
import org.apache.commons.lang3.StringUtils;

/**
 * A set of rules.
 *
 * @param guarded the ids of those that a user added, whose Cypher is not trusted
 */
public record RuleCatalog(List<Rule> rules, Set<String> guarded) {
  private static final Pattern AUDIT_TIME = Pattern.compile("\\$at\\b");

  /**
   * The rules in the folders of {@code cypher/rules/}, without any that no format has a check of.
   */
  public static RuleCatalog bundled() {
    List<String> paths = ClasspathResources.list("cypher/rules");
    Map<String, List<RuleFile>> files =
        paths.stream()
            .filter(path -> path.matches("cypher/rules/[^/]+/[^/]+\\.cypher"))
            .map(path -> new RuleFile(path, ClasspathResources.text(path)))
            .collect(groupingBy(RuleFile::id, TreeMap::new, toList()));
    Map<String, List<String>> takenUp =
        paths.stream()
            .filter(path -> path.endsWith("/common-rules.txt"))
            .flatMap(path -> ClasspathResources.text(path).lines())
            .filter(line -> !line.isBlank())
            .collect(
                groupingBy(
                    line -> StringUtils.substringBefore(line, ':'),
                    mapping(line -> StringUtils.substringAfter(line, ':'), toList())));
    if (!files.keySet().containsAll(takenUp.keySet())) {
      throw Problem.badRequest(
          "A common-rules.txt names what is no rule: "
              + SetUtils.difference(takenUp.keySet(), files.keySet()));
    }
    return new RuleCatalog(
        files.entrySet().stream()
            .map(
                rule ->
                    RuleFile.merge(rule.getValue(), takenUp.getOrDefault(rule.getKey(), List.of())))
            .filter(rule -> !rule.checks().isEmpty())
            .toList(),
        Set.of());
  }

  /** With a team's own rules. */
  public RuleCatalog plus(List<Rule> own, RuleVocabulary vocabulary) {
    Set<String> ids = rules.stream().map(Rule::id).collect(toCollection(HashSet::new));
    for (Rule rule : own) {
      if (!ids.add(rule.id())) {
        throw Problem.badRequest(
            "There is already a rule `" + rule.id() + "`. Give yours another id.");
      }
      vocabulary.require(rule);
    }
    return new RuleCatalog(
        Stream.concat(rules.stream(), own.stream()).toList(),
        own.stream().map(Rule::id).collect(toSet()));
  }

  /** A misspelt rule must not pass for one that found nothing. */
  public static void requireKnown(String rule, Snapshot snapshot) {
    if (!snapshot.rules().contains(rule)) {
      bundled().get(rule);
    }
  }

  /** Those that apply to a snapshot's files. */
  public RuleCatalog forSnapshot(Snapshot snapshot) {
    return forFormats(
        snapshot.documents().stream().map(Snapshot.Document::format).collect(toSet()));
  }

  public Optional<Rule> find(String id) {
    return rules.stream().filter(rule -> rule.id().equals(id)).findFirst();
  }

  public Rule get(String id) {
    return Typos.choose(id, rules, Rule::id, Problem.Reason.BAD_REQUEST, "There is no rule");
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
                            .filter(
                                check ->
                                    check.formats().isEmpty()
                                        || !Collections.disjoint(check.formats(), formats))
                            .toList()))
            .filter(rule -> !rule.checks().isEmpty())
            .toList(),
        guarded);
  }

  /** Whether what they find depends on when they run. */
  public boolean readsTheClock() {
    return rules.stream()
        .flatMap(rule -> rule.checks().stream())
        .flatMap(check -> Stream.ofNullable(check.cypher()))
        .anyMatch(AUDIT_TIME.asPredicate());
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
                check.kinds().toString(),
                requireNonNullElse(check.needs(), ""),
                requireNonNullElse(check.cypher(), "")));
      }
    }
    return Sha256.ofParts(parts);
  }
}
