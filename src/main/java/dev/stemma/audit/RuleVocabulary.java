package dev.stemma.audit;

import static java.util.stream.Collectors.toCollection;

import dev.stemma.graph.QueryNames;
import dev.stemma.model.Kind;
import dev.stemma.model.LinkType;
import dev.stemma.util.ClasspathResources;
import dev.stemma.util.Problem;
import dev.stemma.util.Typos;
import dev.stemma.util.UserText;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.apache.commons.collections4.SetUtils;
import org.apache.commons.lang3.StringUtils;

/**
 * What a team's own rule may name. One that names anything else could never match, and would pass
 * for a rule that found nothing.
 */
public final class RuleVocabulary {
  /** A check that needs one of these also sees a store's ledger and its earlier snapshots. */
  private static final Set<String> STORE_NEEDS = Set.of("ledger", "predecessor");

  private static final Set<String> STORE_LABELS =
      Set.of("Snapshot", "Finding", "LedgerEntry", "Store");
  private static final Set<String> STORE_TYPES = Set.of("HAS_DOCUMENT");
  private static final int MOST_LISTED = 30;

  private final List<String> formats;
  private final Set<String> kinds;
  private final Names ofSnapshot;
  private final Names ofStore;

  private record Names(Set<String> labels, Set<String> types, Set<String> properties) {}

  public RuleVocabulary(List<String> formats, List<Kind> kinds) {
    this.formats = formats;
    this.kinds = sorted(kinds.stream().map(Kind::name));
    ofSnapshot =
        new Names(
            sorted(
                Stream.concat(
                    Stream.of("Record", "Placeholder", "Document"),
                    kinds.stream()
                        .flatMap(kind -> Stream.of(StringUtils.split(kind.label(), ':'))))),
            sorted(Stream.of(LinkType.values()).map(LinkType::name)),
            listedIn("properties.txt"));
    ofStore =
        new Names(
            SetUtils.union(ofSnapshot.labels, STORE_LABELS),
            SetUtils.union(ofSnapshot.types, STORE_TYPES),
            SetUtils.union(ofSnapshot.properties, listedIn("store-properties.txt")));
  }

  /** Those that a record, a link or a document of any format may have. */
  Set<String> properties() {
    return ofSnapshot.properties;
  }

  void require(Rule rule) {
    for (Rule.Check check : rule.checks()) {
      String cypher = check.cypher();
      if (cypher == null) {
        throw Problem.badRequest(
            "Only Stemma's own rules can be checked while reading. Give `%s` a query."
                .formatted(rule.id()));
      }
      require(rule, check.formats(), "format", formats);
      require(rule, check.kinds(), "kind", kinds);
      QueryNames named = QueryNames.of(cypher);
      String needs = check.needs();
      if (needs != null && STORE_NEEDS.contains(needs)) {
        require(rule, named, ofStore);
      } else {
        require(rule, Stream.ofNullable(needs).toList(), "format", formats);
        refuseStoreLabels(rule, named);
        require(rule, named, ofSnapshot);
      }
    }
  }

  private static void refuseStoreLabels(Rule rule, QueryNames named) {
    for (String label : SetUtils.union(named.labels(), named.labelsOrTypes())) {
      if (STORE_LABELS.contains(label)) {
        throw Problem.badRequest(
            "The rule `%s` matches `:%s`, which is made only after the rules have run. Start from `(record:Record {snapshot: $snapshot})`."
                .formatted(rule.id(), label));
      }
    }
  }

  private static void require(Rule rule, QueryNames named, Names known) {
    require(rule, named.labels(), "label", known.labels);
    require(rule, named.types(), "type of link", known.types);
    require(rule, named.labelsOrTypes(), "label", SetUtils.union(known.labels, known.types));
    require(rule, named.properties(), "property", known.properties);
  }

  private static void require(
      Rule rule, Collection<String> names, String sort, Collection<String> known) {
    for (String name : names) {
      if (!known.contains(name)) {
        throw Problem.badRequest(
            "The rule `%s` names %s, which is no %s. %s"
                .formatted(
                    rule.id(),
                    UserText.quote(name),
                    sort,
                    known.size() > MOST_LISTED && Typos.closest(name, known).isEmpty()
                        ? "See \"The graph\" in the manual."
                        : Typos.advice(name, known)));
      }
    }
  }

  private static Set<String> listedIn(String file) {
    return sorted(
        ClasspathResources.list("cypher/rules").stream()
            .filter(path -> path.endsWith("/" + file))
            .flatMap(path -> ClasspathResources.text(path).lines()));
  }

  private static Set<String> sorted(Stream<String> names) {
    return names.collect(toCollection(TreeSet::new));
  }
}
