package dev.stemma.audit;

import static java.util.stream.Collectors.toCollection;

import dev.stemma.model.Kind;
import dev.stemma.util.Problem;
import dev.stemma.util.Typos;
import dev.stemma.util.UserText;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * What a team's own rule may name. One that names anything else could never match, and would pass
 * for a rule that found nothing.
 */
public record RuleVocabulary(List<String> formats, List<Kind> kinds) {
  private static final Set<String> STORE_NEEDS = Set.of("ledger", "predecessor");
  private static final Set<String> MADE_AFTERWARDS = Set.of("Snapshot", "Finding");
  private static final Pattern STRING_OR_COMMENT =
      Pattern.compile("(?s)(['\"`])(?:\\\\.|(?!\\1).)*+\\1|//[^\\n]*|/\\*.*?\\*/");
  private static final Pattern LABELS_OF_NODE =
      Pattern.compile("\\(\\s*\\w*\\s*:(\\s*\\w+(?:\\s*[:|&]\\s*\\w+)*+)");

  void require(Rule rule) {
    for (Rule.Check check : rule.checks()) {
      String cypher = check.cypher();
      if (cypher == null) {
        throw Problem.badRequest(
            "Only Stemma's own rules can be checked while reading. Give `%s` a query."
                .formatted(rule.id()));
      }
      check.formats().forEach(format -> require(rule, format, "format", formats));
      check.kinds().forEach(kind -> require(rule, kind, "kind", kindNames()));
      String needs = check.needs();
      // One that looks into a store also sees its ledger and its earlier snapshots.
      if (needs == null || !STORE_NEEDS.contains(needs)) {
        Stream.ofNullable(needs).forEach(format -> require(rule, format, "format", formats));
        labelsIn(cypher).forEach(label -> requireLabel(rule, label));
      }
    }
  }

  private void requireLabel(Rule rule, String label) {
    if (MADE_AFTERWARDS.contains(label)) {
      throw Problem.badRequest(
          "The rule `%s` matches `:%s`, which is made only after the rules have run. Start from `(record:Record {snapshot: $snapshot})`."
              .formatted(rule.id(), label));
    }
    require(rule, label, "label", labels());
  }

  private static void require(Rule rule, String name, String sort, Collection<String> known) {
    if (!known.contains(name)) {
      throw Problem.badRequest(
          "The rule `%s` names %s, which is no %s. %s"
              .formatted(rule.id(), UserText.quote(name), sort, Typos.advice(name, known)));
    }
  }

  private Set<String> kindNames() {
    return kinds.stream().map(Kind::name).collect(toCollection(TreeSet::new));
  }

  private Set<String> labels() {
    return Stream.concat(
            Stream.of("Record", "Placeholder", "Document"),
            kinds.stream().flatMap(kind -> Stream.of(StringUtils.split(kind.label(), ':'))))
        .collect(toCollection(TreeSet::new));
  }

  static Stream<String> labelsIn(String cypher) {
    return LABELS_OF_NODE
        .matcher(STRING_OR_COMMENT.matcher(cypher).replaceAll("''"))
        .results()
        .flatMap(labels -> Stream.of(StringUtils.split(labels.group(1), ":|& \t\n")));
  }
}
