package dev.stemma.audit;

import static dev.stemma.model.Severity.ERROR;
import static dev.stemma.model.Severity.WARNING;
import static dev.stemma.testing.Draft.evidence;
import static dev.stemma.testing.Edited.lines;
import static dev.stemma.testing.Traces.event;
import static dev.stemma.testing.Traces.tombstone;

import dev.stemma.testing.Uploaded;
import java.util.stream.Stream;

/** The checks that take two snapshots of one store. */
final class StoreCases {
  private StoreCases() {}

  static Stream<RuleCase> all() {
    return Stream.of(
        RuleCase.of("record-removed", "b", Uploaded.texts("from,to\na,c"))
            .following(Uploaded.texts("from,to\na,c\nb,c"))
            .gives(WARNING),
        RuleCase.of("id-reused", "e", RuleCase.filesOf(evidence("e").with("summary", "Reworded.")))
            .following(RuleCase.filesOf(evidence("e")))
            .gives(ERROR),
        RuleCase.of("record-removed", "e", RuleCase.filesOf(evidence("f")))
            .following(RuleCase.filesOf(evidence("e"), evidence("f")))
            .gives(ERROR),
        RuleCase.of("erased-event-retained", "event:p/e", lines(tombstone("e")))
            .following(lines(event("e")))
            .gives(WARNING),
        RuleCase.of("erased-event-retained", "event:p/e", lines(event("e")))
            .following(lines(tombstone("e")))
            .gives(WARNING));
  }
}
