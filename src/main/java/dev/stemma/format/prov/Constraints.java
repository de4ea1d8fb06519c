package dev.stemma.format.prov;

import dev.stemma.model.LinkType;
import dev.stemma.util.English;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What PROV asks of a bundle's statements and types. Numbers are those of PROV-CONSTRAINTS. */
record Constraints(Bundle bundle, List<Statement> statements, FindingReporter reporter) {
  void check() {
    bundle.kinds.forEach(
        (iri, kinds) -> {
          if (kinds.contains(Kinds.ENTITY) && kinds.contains(Kinds.ACTIVITY)) {
            reporter.on(iri, "type-conflict", "is taken for both an entity and an activity");
          }
        });
    checkOneTime(bundle.startTimes, "start");
    checkOneTime(bundle.endTimes, "end");
    Map<String, Relation> relationOfId = new HashMap<>();
    for (Statement statement : statements) {
      checkArguments(statement);
      checkIds(statement, relationOfId);
      if (statement.relation() == Relation.MEMBERSHIP && statement.has("entity")) {
        statement.all("collection").stream()
            .filter(bundle.emptyCollections::contains)
            .forEach(
                iri -> reporter.on(iri, "type-conflict", "is an empty collection with a member"));
      }
    }
  }

  /** 22. */
  private void checkOneTime(Map<String, Set<String>> times, String which) {
    times.forEach(
        (iri, written) -> {
          if (written.stream().map(Values::instant).distinct().count() > 1) {
            reporter.on(
                iri,
                "conflicting-statements",
                "has several "
                    + which
                    + " times: "
                    + English.some(List.copyOf(written), written.size(), 3));
          }
        });
  }

  /** 23 to 27, and 51. */
  private void checkArguments(Statement statement) {
    List<String> conflicts = statement.conflicts();
    if (!conflicts.isEmpty()) {
      reporter.on(
          statement,
          "conflicting-statements",
          "is stated with more than one " + String.join(" and ", conflicts));
    }
    List<String> missing =
        statement.relation().arguments.stream()
            .filter(argument -> argument.required() && !statement.has(argument.name()))
            .map(argument -> "prov:" + argument.name())
            .toList();
    if (!missing.isEmpty()) {
      reporter.on(statement, "missing-field", "lacks " + String.join(" and ", missing));
    }
    if ((statement.has("generation") || statement.has("usage")) && !statement.has("activity")) {
      reporter.on(statement, "missing-field", "has a generation or a usage, but no prov:activity");
    }
  }

  /** 53 and 54. Every relation implies an influence with its id, and derivation is left out too. */
  private void checkIds(Statement statement, Map<String, Relation> relationOfId) {
    Relation relation = statement.relation();
    for (String id : statement.all(Statement.ID)) {
      if (bundle.declared.contains(id)) {
        reporter.on(id, "type-conflict", "is also the id of a " + relation.key);
      }
      if (relation != Relation.INFLUENCE && relation.link != LinkType.DERIVED_FROM) {
        Relation other = relationOfId.computeIfAbsent(id, key -> relation);
        if (other != relation) {
          reporter.on(statement, "type-conflict", "has the id of a " + other.key);
        }
      }
    }
  }
}
