package dev.stemma.store;

import static dev.stemma.testing.Draft.claim;
import static dev.stemma.testing.Draft.evidence;
import static dev.stemma.testing.Harness.STEMMA;
import static dev.stemma.testing.Harness.load;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.fasterxml.jackson.databind.node.TextNode;
import dev.stemma.model.Snapshot;
import dev.stemma.testing.Draft;
import dev.stemma.util.PageRequest;
import java.util.List;
import org.junit.jupiter.api.Test;

class DiffsTest {
  @Test
  void recordsAreComparedByKindAndIdAndFindingsByKey() {
    Snapshot before =
        load(
            evidence("moved"),
            evidence("same").from("moved"),
            evidence("mended").with("observed_at", Draft.LATER));
    Snapshot after =
        load(
            claim("moved"),
            evidence("same").from("moved").with("recorded_at", "2026-03-01T13:00:00+01:00"),
            evidence("mended"));

    assertThat(STEMMA.diffs().between(before, after, PageRequest.ALL).records().items())
        .extracting(
            change -> change.change() + " " + change.record(),
            change -> change.fields().stream().map(FieldChange::pointer).toList())
        .containsExactly(
            tuple("changed evidence mended", List.of("/observed_at")),
            tuple("removed evidence moved", List.of()),
            tuple("added claim moved", List.of()));
    assertThat(STEMMA.findings().changedSince(before, after, PageRequest.ALL).items())
        .extracting(change -> change.change() + " " + change.finding().rule())
        .containsExactly("added dangling-reference", "removed recorded-before-event");
  }

  @Test
  void aSnapshotDoesNotDifferFromItself() {
    Snapshot snapshot = load(evidence("e").from("gone"));

    assertThat(STEMMA.diffs().between(snapshot, snapshot, PageRequest.ALL).counts().total())
        .isZero();
    assertThat(STEMMA.findings().changedSince(snapshot, snapshot, PageRequest.ALL).items())
        .isEmpty();
  }

  @Test
  void anItemPutIntoAnArrayIsOneChange() {
    assertThat(
            FieldChange.between(
                "{\"tags\": [\"a\", \"c\", \"d\"]}", "{\"tags\": [\"a\", \"b\", \"c\", \"d\"]}"))
        .containsExactly(new FieldChange("/tags/1", null, TextNode.valueOf("b")));
  }

  @Test
  void itemsThatStayAreNotReportedUnlessOnlyTheirOrderChanged() {
    assertThat(FieldChange.between("{\"a\": [2, 3]}", "{\"a\": [1, 2, 3, 4]}"))
        .extracting(FieldChange::pointer)
        .containsExactly("/a/0", "/a/3");
    assertThat(FieldChange.between("{\"a\": [2, 3]}", "{\"a\": [3, 2]}"))
        .extracting(FieldChange::pointer)
        .containsExactly("/a");
  }
}
