package dev.stemma.format.capabilitylab;

import static java.util.Objects.requireNonNull;

import dev.stemma.model.Link;
import dev.stemma.model.LinkType;
import dev.stemma.model.ParsedRecord;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Gives each evaluation the subject of its claim, whichever of the two the file has first. */
final class EvaluationSubjects {
  private final Consumer<ParsedRecord> next;
  private final Map<String, String> subjectOfClaim = new HashMap<>();
  private final List<ParsedRecord> waiting = new ArrayList<>();

  EvaluationSubjects(Consumer<ParsedRecord> next) {
    this.next = next;
  }

  void claim(ParsedRecord claim) {
    subjectOfClaim.put(claim.id(), requireNonNull(claim.subject()));
    next.accept(claim);
  }

  void evaluation(ParsedRecord evaluation) {
    String subject = subjectOf(evaluation);
    if (subject == null) {
      waiting.add(evaluation);
    } else {
      next.accept(evaluation.about(subject));
    }
  }

  /** Passes on those still waiting. One whose claim never came has no subject. */
  void finish() {
    waiting.forEach(evaluation -> next.accept(evaluation.about(subjectOf(evaluation))));
  }

  private @Nullable String subjectOf(ParsedRecord evaluation) {
    Link toClaim =
        evaluation.links().stream()
            .filter(link -> link.type() == LinkType.EVALUATES)
            .findFirst()
            .orElseThrow();
    return subjectOfClaim.get(toClaim.targetId());
  }
}
