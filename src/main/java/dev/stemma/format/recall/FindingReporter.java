package dev.stemma.format.recall;

import dev.stemma.format.RecordSink;
import dev.stemma.util.UserText;

/**
 * Reports what the checks find in one event. They see values that must not be stored, so a message
 * names fields and never their values.
 *
 * @param stored the event as it is stored
 * @param restricts whether it has values that may not be shown
 */
record FindingReporter(Event stored, boolean restricts, RecordSink sink) {
  /** {@code predicate} is the rest of a sentence about the event. */
  void onEvent(String rule, String predicate) {
    sink.finding(
        rule,
        stored.ref(),
        "The event " + UserText.named(stored.id()) + " " + discreet(rule, predicate));
  }

  void on(Part part, String id, String rule, String predicate) {
    String noun = part == Part.USE ? "use assertion" : part.kind.name();
    if (stored.all(part).containsKey(id)) {
      sink.finding(
          rule,
          stored.ref(part, id),
          "The "
              + noun
              + " "
              + UserText.named(stored.titleOf(id))
              + " "
              + discreet(rule, predicate));
    } else {
      onEvent(rule, "has a restricted " + noun + " that " + predicate);
    }
  }

  /** "Although it was denied" would give a restricted decision away. */
  private String discreet(String rule, String predicate) {
    return restricts && !rule.equals("withheld-value-disclosed")
        ? "breaks this rule. How is left out, since it gives values that it restricts."
        : predicate;
  }
}
