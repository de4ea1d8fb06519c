package dev.stemma.format.recall;

import dev.stemma.format.RecordSink;
import dev.stemma.model.Words;

/**
 * Reports what the checks find in one event. They see values that must not be stored, so a message
 * names fields and never their values.
 *
 * @param stored the event as it is stored
 */
record Verdicts(Event stored, RecordSink sink) {
  /** {@code predicate} is the rest of a sentence about the event. */
  void onEvent(String rule, String predicate) {
    sink.violation(rule, stored.ref(), "The event " + Words.named(stored.id()) + " " + predicate);
  }

  void on(Part part, String id, String rule, String predicate) {
    String noun = part == Part.USE ? "use assertion" : part.kind.name();
    if (stored.all(part).containsKey(id)) {
      sink.violation(
          rule,
          stored.ref(part, id),
          "The " + noun + " " + Words.named(stored.titleOf(id)) + " " + predicate);
    } else {
      onEvent(rule, "has a restricted " + noun + " that " + predicate);
    }
  }
}
