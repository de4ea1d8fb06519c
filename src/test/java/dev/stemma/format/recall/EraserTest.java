package dev.stemma.format.recall;

import static dev.stemma.testing.Edited.lines;
import static dev.stemma.testing.Harness.STEMMA;
import static dev.stemma.testing.Traces.event;
import static dev.stemma.testing.Traces.tombstone;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.stemma.audit.FindingFilter;
import dev.stemma.decisions.DecisionLog;
import dev.stemma.ingest.ImportOptions;
import dev.stemma.ingest.Progress;
import dev.stemma.model.Erasure;
import dev.stemma.model.Finding;
import dev.stemma.model.Snapshot;
import dev.stemma.model.StoreName;
import dev.stemma.support.Edits;
import dev.stemma.testing.Harness;
import dev.stemma.testing.Traces;
import dev.stemma.util.PageRequest;
import dev.stemma.whatif.ExposureRanking;
import java.util.UUID;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("slow")
class EraserTest {
  private final StoreName store = new StoreName("erasing-" + UUID.randomUUID());
  private final JsonNode toErase =
      event(
          "e",
          "/query/purpose = 'private-purpose'",
          "/candidates/1/item_ref = 'private-item'",
          "/candidates/1/source_item_ref = 'private-source'",
          "/candidates/0/source_item_ref = 'private-parent-of-a-shared-item'",
          "/use/0/evidence_ref = 'sent'",
          "/stages/0/parent_stage_refs = ['private-stage']");

  private Snapshot load(String name, JsonNode... events) {
    return Harness.load(
            lines(events), new ImportOptions(name, store, null, null, false), Progress.SILENT)
        .snapshot();
  }

  private static Snapshot now(Snapshot snapshot) {
    return STEMMA.snapshots().get(snapshot.id());
  }

  @Test
  void aTombstoneNamesTheSnapshotsThatStillHoldItsEvent() {
    load("january", toErase);
    load("unrelated", event("d"));

    assertThat(Harness.findings(load("february", tombstone("e"))))
        .singleElement()
        .extracting(Finding::message)
        .asString()
        .contains("january")
        .doesNotContain("unrelated");
    assertThat(Harness.findings(load("late", event("e"))))
        .singleElement()
        .extracting(Finding::message)
        .asString()
        .contains("february");
  }

  @Test
  void aNoteOnAnErasedRecordIsErasedWithIt() {
    Snapshot earlier = load("january", event("d"), toErase);
    Snapshot later = load("february", event("d"), tombstone("e"));
    var author = new Edits.Author(DecisionLog.Signature.of("Ann", "Seen"), false);
    STEMMA
        .search()
        .named(earlier, "private-source", PageRequest.ALL)
        .items()
        .forEach(each -> STEMMA.edits().note(earlier, each.summary().ref(), "Zanzibar", author));
    assertThat(STEMMA.edits().of(later).toString()).contains("Zanzibar");

    STEMMA.erasures().erase(store);

    assertThat(STEMMA.edits().of(later)).isNotEmpty().asString().doesNotContain("Zanzibar");
  }

  @Test
  void erasingLeavesWhatAnImportOfTheTombstoneWouldHaveGiven() {
    Snapshot earlier = load("january", event("d"), toErase);
    Snapshot elsewhere = Harness.load(lines(event("d"), toErase));
    Snapshot later = load("february", event("d"), tombstone("e"));
    assertThat(ExposureRanking.usesOfSources(STEMMA.support().of(earlier), false))
        .asString()
        .contains("private-source");

    assertThat(STEMMA.erasures().erase(store)).extracting(Erasure::name).containsExactly("january");

    assertThat(Harness.everythingStoredOf(earlier)).doesNotContain("private-", "reply-e");
    assertThat(Harness.contentOf(earlier)).isEqualTo(Harness.contentOf(later));
    assertThat(now(earlier))
        .extracting(Snapshot::records, Snapshot::links, Snapshot::outcome)
        .containsExactly(later.records(), later.links(), Snapshot.Outcome.VALID);
    assertThat(now(earlier).notices()).singleElement().asString().contains("event:p/e");
    assertThat(now(later).findings().warning()).isZero();
    assertThat(ExposureRanking.usesOfSources(STEMMA.support().of(now(earlier)), false))
        .asString()
        .doesNotContain("private-source");
    assertThat(Harness.everythingStoredOf(elsewhere)).contains("private-purpose");
    assertThat(STEMMA.erasures().erase(store)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "/disclosure/hold_ref = 'court'",
        "/disclosure/erasure_receipt = null",
        "/query = {purpose: 'kept'}",
        "/authorization/tenant_scope = 'other'",
        "/occurrence/record_revision = 1"
      })
  void nothingIsErasedOnTheWordOfATombstoneThatIsNotInOrder(String flaw) {
    load("january", Traces.correction("e"));
    Snapshot later = load("february", tombstone("e", flaw));

    assertThat(Harness.findings(later))
        .extracting(Finding::rule)
        .doesNotContain("erased-event-retained");
    assertThat(STEMMA.erasures().erase(store)).isEmpty();
  }

  @Test
  void aFindingNoLongerNamesAnOriginThatWasErased() {
    JsonNode linking =
        event(
            "e",
            "/candidates/0/source_item_ref = 'private-source'",
            "/candidates/1/source_item_ref = 'private-source'");
    Snapshot earlier = load("january", event("d"), linking);
    assertThat(Harness.findings(earlier))
        .hasSize(2)
        .allMatch(finding -> finding.message().contains("private-source"));
    load("february", tombstone("e"));

    STEMMA.erasures().erase(store);

    assertThat(Harness.everythingStoredOf(earlier)).doesNotContain("private-source");
  }

  @Test
  void anotherEventsFindingOutlivesTheErasure() {
    Snapshot earlier =
        load(
            "january",
            event("e"),
            event("d", "/occurrence/retry_of = 'e'", "/authorization/tenant_scope = 'u'"));
    load("february", tombstone("e"));

    STEMMA.erasures().erase(store);

    assertThat(now(earlier).outcome()).isEqualTo(Snapshot.Outcome.INVALID);
    assertThat(Harness.findings(earlier))
        .singleElement()
        .extracting(Finding::message)
        .asString()
        .contains("since been erased");
  }

  @Test
  void theFindingsThatAreLeftFillTheFirstPage() {
    String flaw = "/occurrence/retry_of = 'gone'";
    Snapshot earlier = load("january", event("e", flaw), event("f", flaw));
    assertThat(Harness.findings(earlier)).hasSize(2);
    load("february", tombstone("e"));

    STEMMA.erasures().erase(store);

    assertThat(
            STEMMA.findings().list(now(earlier), FindingFilter.NONE, PageRequest.first(1)).items())
        .extracting(finding -> finding.record().id())
        .containsExactly("event:p/f");
  }
}
