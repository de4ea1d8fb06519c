package dev.stemma.support;

import static dev.stemma.testing.Harness.STEMMA;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.stemma.decisions.DecisionLog;
import dev.stemma.decisions.SameOrigin;
import dev.stemma.decisions.SameOriginTrail;
import dev.stemma.export.ExportRequest;
import dev.stemma.figure.Diagram;
import dev.stemma.figure.Exploration;
import dev.stemma.figure.FigureView;
import dev.stemma.figure.PrintSize;
import dev.stemma.ingest.ImportOptions;
import dev.stemma.ingest.Progress;
import dev.stemma.model.Bearing;
import dev.stemma.model.Finding;
import dev.stemma.model.Ref;
import dev.stemma.model.Severity;
import dev.stemma.model.Snapshot;
import dev.stemma.model.StoreName;
import dev.stemma.store.SnapshotCache;
import dev.stemma.testing.Draft;
import dev.stemma.testing.Harness;
import dev.stemma.testing.HistoryDraft;
import dev.stemma.testing.Uploaded;
import dev.stemma.whatif.ExposureRanking;
import dev.stemma.whatif.Fate;
import dev.stemma.whatif.Headline;
import dev.stemma.whatif.Summaries;
import dev.stemma.whatif.WhatIfAnalysis;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the one definition says of the cases that are easy to get wrong. */
class SupportTest {
  private static final DecisionLog.Signature SIGNED =
      new DecisionLog.Signature("ida", "One story.");

  private static Snapshot table(String... rows) {
    return Harness.load(Uploaded.texts("from,relation,to\n" + String.join("\n", rows)));
  }

  private static Ref item(String id) {
    return new Ref("item", id);
  }

  private static SharedOrigins support(Snapshot snapshot, Ref record) {
    return STEMMA.support().of(snapshot, record).sharedOrigins(Bearing.SUPPORTS);
  }

  private static List<String> falling(Snapshot snapshot, String typed) {
    return WhatIfAnalysis.of(
            STEMMA.support().of(snapshot), List.of(STEMMA.records().resolveTyped(snapshot, typed)))
        .with(Fate.FALLS, false)
        .stream()
        .map(each -> STEMMA.captions().of(snapshot, each.record().ref()))
        .toList();
  }

  @BeforeEach
  void startEmpty() {
    Harness.clear();
  }

  @Test
  void copiesOfOneReleaseAndReviewsThatShareOneTrialAreToldApart() {
    Snapshot snapshot =
        table(
            "news,supported by,a",
            "news,supported by,b",
            "a,copies,release",
            "b,copies,release",
            "overview,supported by,r",
            "overview,supported by,s",
            "r,cites,trial",
            "s,cites,trial",
            "r,cites,x",
            "s,cites,y");

    assertThat(support(snapshot, item("news")))
        .extracting(SharedOrigins::atMost, SharedOrigins::cut, SharedOrigins::sentence)
        .containsExactly(
            1,
            new SharedOrigins.Cut(1, List.of(item("release"))),
            "2 records support this. Both rest on “release” alone, so they count as at most 1"
                + " line.");
    assertThat(support(snapshot, item("overview")))
        .extracting(SharedOrigins::atMost, SharedOrigins::cut, SharedOrigins::sentence)
        .containsExactly(
            1,
            new SharedOrigins.Cut(2, List.of(item("r"), item("s"))),
            "2 records support this. Both draw on “trial”, so they count as at most 1 line, though"
                + " they would not all fall with it.");
    assertThat(Summaries.of(STEMMA.support().of(snapshot)))
        .extracting(
            SnapshotSummary::conclusions,
            SnapshotSummary::oneLine,
            SnapshotSummary::oneSource,
            SnapshotSummary::oneRecord)
        .containsExactly(2, 2, 1, 0);
  }

  @Test
  void aClaimFallsWithWhatSupportsItsSupporterButNotWithWhatContradictsThat() {
    Snapshot snapshot =
        table(
            "top,supported by,middle", "middle,supported by,memo", "middle,contradicted by,rumour");

    assertThat(falling(snapshot, "memo")).containsExactly("middle", "top");
    assertThat(falling(snapshot, "rumour")).isEmpty();
  }

  @Test
  void inAPlainListTheItemsThatNothingRestsOnAreTheConclusions() {
    Snapshot snapshot = table("essay,,a", "essay,,b", "a,,c", "a,,d", "b,,d", "c,,d");

    assertThat(Harness.findings(snapshot))
        .extracting(Finding::rule, Finding::record, Finding::severity)
        .containsExactly(tuple("shared-origin", item("essay"), Severity.WARNING));
  }

  @Test
  void aFindingIsANewOneWhenMoreMembersShareThroughSupport() {
    String[] rows = {
      "c,supported by,a", "c,supported by,b", "c,supported by,m", "a,cites,b", "m,mentions,b"
    };
    Finding before = Harness.findings(table(rows)).get(0);

    Finding after = Harness.findings(table(ArrayUtils.add(rows, "m,supported by,b"))).get(0);

    assertThat(after.related()).containsExactly(item("a"), item("b"), item("m"));
    assertThat(after.key()).isNotEqualTo(before.key());
  }

  @Test
  void recordsThatSupportEachOtherAreOneFindingWithTheirLoop() {
    Snapshot snapshot = table("b,supported by,a", "a,cites,b", "s,supported by,s");

    assertThat(Harness.findings(snapshot))
        .extracting(Finding::rule, Finding::severity, Finding::path)
        .containsExactly(
            tuple("circular-support", Severity.WARNING, List.of(item("a"), item("b"), item("a"))),
            tuple("circular-support", Severity.WARNING, List.of(item("s"), item("s"))));
    assertThat(STEMMA.findings().of(snapshot, item("b"))).hasSize(1);
  }

  @Test
  void anAchievementThatNamesAClaimRestsOnWhatSupportsThatClaim() {
    Snapshot snapshot =
        Harness.load(
            Draft.evidence("e"),
            Draft.claim("c"),
            Draft.evaluation("v", "c").supportedBy("e").with("conclusion", "supported"),
            Draft.evidence("weak"),
            Draft.evaluation("w", "c").supportedBy("weak"),
            HistoryDraft.achievement("a")
                .basis("evidence_record", "e")
                .basis("capability_claim", "c"));
    SnapshotCache.emptyAll();

    assertThat(support(snapshot, new Ref("achievement", "a")).cut().records())
        .containsExactly(new Ref("evidence", "e"), new Ref("external_artifact", "photo of a"));
    assertThat(Harness.findings(snapshot))
        .extracting(Finding::rule, Finding::severity)
        .containsExactly(tuple("shared-origin", Severity.NOTE));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"Clean the readings", "forecast office", "River gauge readings", "ex:gauge"})
  void whatIfTakesTheNamesOnThePagesAndFollowsActivitiesAndAgents(String name) {
    Snapshot snapshot = Harness.load(Uploaded.folder("flood-forecast"));

    assertThat(
            WhatIfAnalysis.of(
                    STEMMA.support().of(snapshot),
                    List.of(STEMMA.records().resolveTyped(snapshot, name)))
                .affected())
        .extracting(each -> each.record().title())
        .contains("Flood warning");
  }

  @Test
  void derivedEntitiesCanBeJoinedInTheMiddleOfAPathButNotAtItsEnd() {
    Snapshot snapshot = Harness.load(Uploaded.folder("flood-forecast"));
    Function<String, Ref> named = name -> STEMMA.records().resolveTyped(snapshot, name);

    STEMMA
        .sameOrigins()
        .decide(
            snapshot,
            named.apply("ex:statistical"),
            named.apply("ex:hydraulic"),
            SameOrigin.Decision.SAME,
            SIGNED);

    assertThat(support(snapshot, named.apply("ex:warning")).cut().size()).isEqualTo(1);
    assertThatThrownBy(
            () ->
                STEMMA
                    .sameOrigins()
                    .decide(
                        snapshot,
                        named.apply("ex:warning"),
                        named.apply("ex:gauge"),
                        SameOrigin.Decision.SAME,
                        SIGNED))
        .hasMessageContaining("is a conclusion");
  }

  @Test
  void supportThatIsSharedInPartLeadsWhereNothingDependsOnASingleSource() {
    SnapshotAnalysis analysis =
        STEMMA.support().of(Harness.load(Uploaded.folder("five-witnesses")));

    assertThat(Summaries.of(analysis))
        .extracting(
            SnapshotSummary::conclusions,
            SnapshotSummary::oneLine,
            SnapshotSummary::oneSource,
            SnapshotSummary::oneRecord)
        .containsExactly(2, 0, 0, 0);
    assertThat(Headline.of(analysis).toString())
        .startsWith("1 of 2 claims counts a source twice. 5 records support")
        .endsWith("but at most 2 of them are separate.");
  }

  @Test
  void lookAlikesOfWhichOneRestsOnTheOtherAreSuggestedOnlyIfFarApart() {
    Stream<String> chain = IntStream.range(0, 300).mapToObj(i -> "n" + i + ",,n" + (i + 1));
    Snapshot snapshot =
        table(
            Stream.concat(
                    chain,
                    Stream.of(
                        "c,supported by,WIRE",
                        "WIRE,,wire",
                        "wire,,MEMO",
                        "MEMO,,n0",
                        "n300,,memo"))
                .toArray(String[]::new));

    assertThat(SimilarOrigins.in(STEMMA.support().of(snapshot)))
        .containsExactly(new SimilarOrigins(List.of(item("MEMO"), item("memo"))));
  }

  @Test
  void ofTwoWithdrawalsThatRaceOnlyOneIsRecorded() {
    Snapshot snapshot = table("c,supported by,a", "c,supported by,b");
    SameOriginTrail trail = STEMMA.sameOrigins().trail();
    trail.append(snapshot, item("a"), item("b"), SameOrigin.Decision.SAME, SIGNED);

    // Each has seen that the decision stands.
    for (String by : List.of("Kim", "Lee")) {
      trail.append(
          snapshot,
          item("a"),
          item("b"),
          SameOrigin.Decision.WITHDRAWN,
          DecisionLog.Signature.of(by, "A slip."));
    }

    assertThat(trail.of(snapshot)).extracting(SameOrigin::by).containsExactly(SIGNED.by(), "Kim");
  }

  @Test
  void twoSpellingsInTheMiddleOfAPathAreSuggestedAndOnceJoinedLeadTheSources() {
    Snapshot snapshot =
        table(
            "c,supported by,a",
            "c,supported by,b",
            "a,,WIRE",
            "b,,wire",
            "WIRE,,memo",
            "wire,,release");
    assertThat(SimilarOrigins.in(STEMMA.support().of(snapshot)))
        .containsExactly(new SimilarOrigins(List.of(item("WIRE"), item("wire"))));

    STEMMA
        .sameOrigins()
        .decide(snapshot, item("wire"), item("WIRE"), SameOrigin.Decision.SAME, SIGNED);

    assertThat(ExposureRanking.topSources(STEMMA.support().of(snapshot)))
        .extracting(each -> each.record().id())
        .containsExactly("WIRE", "memo", "release");
    assertThat(STEMMA.support().of(snapshot, item("wire")).sections().sameAs())
        .containsExactly(item("WIRE"));
  }

  @Test
  void aNameThatSeveralRecordsHaveIsNotGuessed() {
    Snapshot snapshot = Harness.load(Draft.evidence("a"), Draft.evidence("b"));

    assertThatThrownBy(() -> STEMMA.records().resolveTyped(snapshot, "Built a stool."))
        .hasMessageContaining("evidence/a, evidence/b");
  }

  @ParameterizedTest
  @ValueSource(strings = {"coffee-claim", "five-witnesses", "helpdesk-recall"})
  void theListOfSourcesCountsTheConclusionsThatWhatIfLists(String example) {
    Snapshot snapshot = Harness.load(Uploaded.folder(example));

    assertThat(ExposureRanking.usesOfSources(STEMMA.support().of(snapshot), false))
        .isNotEmpty()
        .allSatisfy(
            source ->
                assertThat(
                        WhatIfAnalysis.of(STEMMA.support().of(snapshot), List.of(source.origin()))
                            .conclusions()
                            .affected())
                    .as("%s", source)
                    .hasSize(source.conclusions()));
  }

  @Test
  void aDecisionStandsInTheMiddleOfAPathAndIsShownAsLapsedOnceItsRecordIsGone() {
    Function<String, Snapshot> next =
        rows ->
            Harness.load(
                    Uploaded.texts(
                        "from,relation,to\nc,supported by,a\nc,supported by,b\nb,,s2\n" + rows),
                    new ImportOptions(null, new StoreName("news"), null, null, false),
                    Progress.SILENT)
                .snapshot();
    STEMMA
        .sameOrigins()
        .decide(next.apply("a,,s1"), item("s1"), item("s2"), SameOrigin.Decision.SAME, SIGNED);

    Snapshot citing = next.apply("a,,s1\ns1,,s0");
    Snapshot without = next.apply("a,,s0");

    assertThat(falling(citing, "s0")).containsExactly("c");
    assertThat(STEMMA.sameOrigins().decisions(without))
        .extracting(SameOrigin.Status::standing, SameOrigin.Status::lapsed)
        .containsExactly(tuple(false, "One of the two is not in this snapshot."));
    assertThat(
            Harness.export(
                without, Harness.request(ExportRequest.As.HTML, null, null, null, false)))
        .contains("Lapsed:");
    STEMMA
        .sameOrigins()
        .decide(
            without,
            STEMMA.sameOrigins().resolveDecided(without, "s1"),
            item("s2"),
            SameOrigin.Decision.WITHDRAWN,
            SIGNED);
    assertThat(STEMMA.sameOrigins().decisions(without))
        .noneMatch(SameOrigin.Status::canBeWithdrawn);
  }

  @Test
  void aDrawingForksWhereThePathsMeetHoweverFarThatIsFromEitherEnd() {
    List<String> rows =
        new ArrayList<>(
            List.of(
                "c,supported by,a0",
                "c,supported by,b0",
                "a8,,fork",
                "b8,,fork",
                "a8,,bypass",
                "bypass,,t0",
                "fork,,t0"));
    for (String strand : List.of("a", "b", "t")) {
      IntStream.range(0, 8).forEach(i -> rows.add(strand + i + ",," + strand + (i + 1)));
    }
    Diagram diagram =
        STEMMA
            .figures()
            .ofRecord(
                table(rows.toArray(String[]::new)),
                new Exploration(
                    item("c"), FigureView.SUPPORT, Exploration.Moves.NONE, PrintSize.PAGE));

    assertThat(diagram.arrows())
        .filteredOn(arrow -> arrow.to().name().equals("fork"))
        .hasSizeGreaterThanOrEqualTo(2);
    assertThat(diagram.records()).contains(item("a0"), item("b0"), item("t8"));
  }
}
