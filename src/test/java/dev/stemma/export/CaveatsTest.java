package dev.stemma.export;

import static dev.stemma.testing.Harness.STEMMA;
import static org.assertj.core.api.Assertions.assertThat;

import dev.stemma.decisions.DecisionLog;
import dev.stemma.decisions.SameOrigin;
import dev.stemma.ingest.ImportOptions;
import dev.stemma.ingest.Progress;
import dev.stemma.model.Caveat;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.reviews.Overlap;
import dev.stemma.reviews.OverlapFinder;
import dev.stemma.reviews.OverlapScope;
import dev.stemma.support.DoubleCount;
import dev.stemma.support.Support;
import dev.stemma.testing.Harness;
import dev.stemma.testing.Lists;
import dev.stemma.testing.Uploaded;
import dev.stemma.whatif.RetractionEffects;
import dev.stemma.whatif.WhatIfAnalysis;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("slow")
class CaveatsTest {
  private static final Ref OVERVIEW = new Ref("overview", "overview");
  private static final DecisionLog.Signature SIGNED =
      new DecisionLog.Signature("kim", "Read both.");
  private static final String TITLE = "TI Evening walks and sleep in older adults";
  private static final String FIRST = Lists.ris("AU Abara, N", TITLE, "PY 2012");
  private static final String SECOND = Lists.ris("AU Abara, N", TITLE + ": a trial", "PY 2012");

  @AfterEach
  void forgetTheDecisions() {
    Harness.clear();
  }

  private static List<Caveat.Sort> sorts(Snapshot snapshot) {
    Support support = STEMMA.support();
    List<Caveat> caveats = support.caveatsOn(snapshot);
    assertThat(
            List.of(
                STEMMA.summaries().of(snapshot).caveats(),
                support.of(snapshot, OVERVIEW).sharedOrigins(null).caveats(),
                OverlapFinder.of(support.of(snapshot, OVERVIEW), OverlapScope.WHOLE)
                    .figures()
                    .caveats(),
                WhatIfAnalysis.of(support.of(snapshot), List.of(OVERVIEW)).caveats()))
        .containsOnly(caveats);
    return caveats.stream().map(Caveat::sort).toList();
  }

  private static Snapshot follow(Snapshot earlier, Map<String, byte[]> files) {
    return Harness.load(
            files, new ImportOptions(null, null, earlier.id(), null, false), Progress.SILENT)
        .snapshot();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void everyExportTellsOfAnOpenPair(boolean omitText) {
    Snapshot snapshot = Harness.load(Lists.files("One.ris", FIRST, "Two.ris", SECOND));
    Exports exports = STEMMA.exports();
    Stream<Export> all =
        Stream.of(
                Stream.of(ExportRequest.As.values())
                    .filter(
                        as ->
                            as != ExportRequest.As.CANONICAL
                                && as != ExportRequest.As.SUBSET
                                && as != ExportRequest.As.LINK_LIST)
                    .map(
                        as ->
                            exports.prepare(
                                snapshot, Harness.request(as, null, null, null, omitText))),
                Stream.of(OverlapPart.values())
                    .map(
                        part ->
                            exports.overlap(
                                snapshot, OVERVIEW, OverlapScope.WHOLE, part, omitText)),
                Stream.of(exports.doubleCounts(snapshot, DoubleCount.Filter.DEFAULT, omitText)))
            .flatMap(each -> each);

    assertThat(sorts(snapshot)).containsExactly(Caveat.Sort.PAIRS);
    assertThat(all)
        .allSatisfy(
            export ->
                assertThat(
                        Harness.everyByteOf(
                            new Export("", "", List.of(), List.of(), export.content())))
                    .as(export.fileName())
                    .containsIgnoringCase("nobody"));
  }

  @Test
  void aMatrixWithACaveatImportsAgain() {
    String shared = Lists.withDois("a", "b");
    Snapshot snapshot =
        Harness.load(
            Lists.files(
                "One.ris",
                FIRST + shared,
                "Two.ris",
                SECOND + shared,
                "Three.ris",
                Lists.withDois("a")));
    String matrix =
        Harness.text(
            STEMMA
                .exports()
                .overlap(snapshot, OVERVIEW, OverlapScope.WHOLE, OverlapPart.MATRIX, false));
    Function<Snapshot, Overlap.Area> area =
        each -> OverlapFinder.of(STEMMA.support().of(each, OVERVIEW), OverlapScope.WHOLE).area();

    assertThat(area.apply(Harness.load(Lists.files("matrix.csv", matrix))))
        .isEqualTo(area.apply(snapshot));
  }

  @Test
  void twoCopiesStayOneAndRetractedWhenTheThirdIsGone() {
    String withDoi = Lists.ris("AU Abara, N", TITLE + " at home", "PY 2012", "DO 10.5555/walks");
    var paper = new Ref("item", "10.5555/walks");
    Snapshot first =
        Harness.load(Lists.files("One.ris", FIRST, "Two.ris", SECOND, "Three.ris", withDoi));
    OverlapFinder.of(STEMMA.support().of(first, OVERVIEW), OverlapScope.WHOLE).origins().stream()
        .filter(copy -> !copy.equals(paper))
        .forEach(
            copy ->
                STEMMA.sameOrigins().decide(first, paper, copy, SameOrigin.Decision.COPY, SIGNED));
    STEMMA.retractions().retract(first, paper, null, SIGNED);

    Snapshot second = follow(first, Lists.files("One.ris", FIRST, "Two.ris", SECOND));
    assertThat(
            OverlapFinder.of(STEMMA.support().of(second, OVERVIEW), OverlapScope.WHOLE)
                .area()
                .origins())
        .isEqualTo(1);
    assertThat(RetractionEffects.in(STEMMA.support().of(second)).resting())
        .extracting(each -> each.record().id())
        .contains("One", "Two");
    assertThat(sorts(second)).isEmpty();

    assertThat(
            sorts(
                follow(
                    second,
                    Lists.files("One.ris", Lists.withDois("a"), "Two.ris", Lists.withDois("b")))))
        .containsExactly(Caveat.Sort.LAPSED, Caveat.Sort.LAPSED);
  }

  @Test
  void aDecisionThatOthersOverrideIsACaveat() {
    Snapshot snapshot =
        Harness.load(
            Uploaded.texts(
                "from,relation,to\nv,supported by,a\nv,supported by,b\nv,supported by,c"));
    STEMMA
        .sameOrigins()
        .decide(
            snapshot,
            new Ref("item", "a"),
            new Ref("item", "c"),
            SameOrigin.Decision.DIFFERENT,
            SIGNED);
    Stream.of("a", "c")
        .forEach(
            id ->
                STEMMA
                    .sameOrigins()
                    .decide(
                        snapshot,
                        new Ref("item", id),
                        new Ref("item", "b"),
                        SameOrigin.Decision.COPY,
                        SIGNED));

    assertThat(STEMMA.support().caveatsOn(snapshot))
        .extracting(Caveat::sort)
        .containsExactly(Caveat.Sort.LAPSED);
  }

  @Test
  void aMisspeltSectionIsUnreadInput() {
    Snapshot snapshot =
        Harness.load(
            Uploaded.texts("{\"entity\": {\"a\": {}}, \"wasDerivedfrom\": {\"_:1\": {}}}"));

    assertThat(STEMMA.support().caveatsOn(snapshot))
        .extracting(Caveat::sort)
        .containsExactly(Caveat.Sort.UNREAD);
  }
}
