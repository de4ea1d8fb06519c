package dev.stemma.audit;

import static dev.stemma.model.Severity.ERROR;
import static dev.stemma.model.Severity.NOTE;
import static dev.stemma.model.Severity.WARNING;

import dev.stemma.testing.Edited;
import java.util.Map;
import java.util.stream.Stream;

final class ProvCases {
  private ProvCases() {}

  /** With the entities a, b and c and the activity run. Arguments get their prefix here. */
  static Map<String, byte[]> document(String... edits) {
    return Edited.lines(
        Edited.json(
            "{prefix: {default: 'x:'}, entity: {a: {}, b: {}, c: {}}, activity: {run: {}}}",
            Stream.of(edits)
                .map(edit -> edit.replaceAll("(?<=[{ ])(\\w+): ", "'prov:$1': "))
                .toArray(String[]::new)));
  }

  private static String derived(String child, String parent) {
    return "/wasDerivedFrom/_:%1$s%2$s = {generatedEntity: '%1$s', usedEntity: '%2$s'}"
        .formatted(child, parent);
  }

  private static String special(String narrow, String broad) {
    return "/specializationOf/_:%1$s%2$s = {specificEntity: '%1$s', generalEntity: '%2$s'}"
        .formatted(narrow, broad);
  }

  private static String generated(String entity, String time) {
    return "/wasGeneratedBy/_:%1$s%2$s = {entity: '%1$s', activity: 'run', time: '2026-01-01T%2$s'}"
        .formatted(entity, time);
  }

  static Stream<RuleCase> all() {
    return Stream.of(
        RuleCase.of("record-removed", "x:d", document())
            .following(document("/entity/d = {}"))
            .gives(WARNING),
        RuleCase.sound(
            "one instant in two zones and in none",
            document(
                generated("a", "10:00:00Z"),
                generated("a", "11:00:00+01:00"),
                generated("a", "10:00:00"))),
        RuleCase.sound(
            "a loop that spans two bundles",
            document(derived("a", "b"), "/bundle/other" + derived("b", "a"))),
        RuleCase.sound(
            "a statement in two halves",
            document("/wasAttributedTo/id = [{entity: 'a'}, {agent: 'b'}]")),
        RuleCase.of("self-derivation", "x:a", document(derived("a", "a"))).gives(ERROR),
        RuleCase.of("derivation-cycle", "x:a", document(derived("a", "b"), special("b", "a")))
            .gives(ERROR, "x:b"),
        RuleCase.of("specialization-cycle", "x:a", document(special("a", "b"), special("b", "a")))
            .gives(ERROR, "x:b"),
        RuleCase.of("specialization-cycle", "x:a", document(special("a", "a"))).gives(ERROR),
        RuleCase.of(
                "conflicting-statements",
                "x:a",
                document(generated("a", "10:00:00Z"), generated("a", "11:00:00Z")))
            .gives(ERROR),
        RuleCase.of(
                "conflicting-statements",
                "x:run",
                document(
                    "/activity/run = [{endTime: '2026-01-01T10:00:00Z'}, {endTime:"
                        + " '2026-01-01T10:00:00.000001Z'}]"))
            .gives(ERROR),
        RuleCase.of("type-conflict", "x:run", document(derived("a", "run"))).gives(ERROR),
        RuleCase.of("type-conflict", "x:b", document("/used/b = {activity: 'run', entity: 'a'}"))
            .gives(ERROR),
        RuleCase.of("missing-field", "x:b", document("/wasDerivedFrom/_:1 = {usedEntity: 'b'}"))
            .gives(ERROR),
        RuleCase.of(
                "parent-after-child",
                "x:a",
                document(
                    derived("a", "b"), generated("a", "10:00:00Z"), generated("b", "11:00:00Z")))
            .gives(ERROR, "x:b"),
        RuleCase.of(
                "event-time-mismatch",
                "x:run",
                document(
                    "/activity/run = {startTime: '2026-01-01T10:00:00'}",
                    "/wasStartedBy/_:1 = {activity: 'run', time: '2026-01-01T10:00:00.0002'}"))
            .gives(WARNING),
        RuleCase.of(
                "time-order",
                "x:run",
                document(
                    "/activity/run = {endTime: '2026-01-01T09:00:00Z'}",
                    generated("a", "10:00:00Z")))
            .gives(WARNING),
        RuleCase.of(
                "unresolved-reference",
                "x:nobody",
                document("/wasAttributedTo/_:1 = {entity: 'a', agent: 'nobody'}"))
            .gives(NOTE),
        RuleCase.of(
                "shared-origin",
                "x:a",
                document(derived("a", "b"), derived("a", "c"), derived("b", "c")))
            .gives(WARNING, "x:b", "x:c"));
  }
}
