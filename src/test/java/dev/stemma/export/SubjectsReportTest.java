package dev.stemma.export;

import static dev.stemma.testing.Draft.claim;
import static dev.stemma.testing.Draft.evaluation;
import static dev.stemma.testing.Draft.evidence;
import static dev.stemma.testing.Harness.STEMMA;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.stemma.audit.FindingFilter;
import dev.stemma.browse.RecordFilter;
import dev.stemma.decisions.DecisionLog;
import dev.stemma.decisions.SameOrigin;
import dev.stemma.ingest.ImportOptions;
import dev.stemma.ingest.Progress;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.model.StoreName;
import dev.stemma.model.Triage;
import dev.stemma.reviews.OverlapScope;
import dev.stemma.testing.Draft;
import dev.stemma.testing.Harness;
import dev.stemma.testing.Lists;
import dev.stemma.util.PageRequest;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Whatever is planted in one subject's data is in no byte of what is handed to another. */
@Tag("slow")
class SubjectsReportTest {
  private static final String MARKER = "zq7marker";
  private static final String BO = "bo-" + MARKER;

  /** Reasons are planted whomever they are about, since they may speak of anyone. */
  private static final DecisionLog.Signature SIGNED =
      new DecisionLog.Signature("kim", "See " + MARKER);

  private final Map<String, String> subjects = new TreeMap<>();
  private Random random;

  static LongStream seeds() {
    return LongStream.range(0, 8);
  }

  @AfterEach
  void forgetTheDecisions() {
    Harness.clear();
  }

  private <T> T any(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private List<String> of(String subject) {
    return subjects.keySet().stream().filter(name -> subjects.get(name).equals(subject)).toList();
  }

  /** Links run at random between Ida's, Bo's and nobody's records, loops and leaks among them. */
  private Map<String, byte[]> table() {
    IntStream.range(0, 6)
        .forEach(i -> subjects.putAll(Map.of("ida" + i, "ida", MARKER + i, BO, "common" + i, "")));
    List<String> names = List.copyOf(subjects.keySet());
    var links = new StringJoiner("\n").add("from,relation,to,note");
    for (String from : names) {
      for (int left = random.nextInt(3); left > 0; left--) {
        links.add(
            String.join(
                ",",
                from,
                any(List.of("cites", "cites", "supported by", "contradicted by")),
                any(names),
                from.contains(MARKER) ? MARKER : "seen"));
      }
    }
    // A source without a subject is Bo's too, if only his records lead to it.
    links
        .add(any(of(BO)) + ",cites,tape-" + MARKER + ",")
        .add("ida0,supported by,ida1,")
        .add("ida0,supported by,ida2,")
        .add("ida1,cites,common0,")
        .add("ida2,cites,common0,");
    var items = new StringJoiner("\n").add("id,label,subject,retracted");
    subjects.forEach(
        (name, subject) ->
            items.add(
                String.join(
                    ",", name, "Says " + name, subject, random.nextInt(6) == 0 ? "yes" : "")));
    return Lists.files(
        "links-" + MARKER + ".csv", links.toString(), "items-" + MARKER + ".csv", items.toString());
  }

  private void decideAtRandom(Snapshot snapshot) {
    List<Ref> records =
        STEMMA
            .search()
            .list(
                snapshot,
                new RecordFilter(null, null, null, null, null, null, RecordFilter.Sort.ID),
                PageRequest.ALL)
            .map(each -> each.summary().ref())
            .items();
    for (int i = 0; i < 12; i++) {
      // Many pairs may not be joined.
      var unused =
          catchThrowable(
              () ->
                  STEMMA
                      .sameOrigins()
                      .decide(
                          snapshot,
                          any(records),
                          any(records),
                          any(List.of(SameOrigin.Decision.values())),
                          SIGNED));
    }
    IntStream.range(0, 2)
        .forEach(i -> STEMMA.retractions().retract(snapshot, any(records), null, SIGNED));
    STEMMA
        .triage()
        .markAll(
            snapshot,
            STEMMA.findings().queue(snapshot, FindingFilter.NONE).all(),
            Triage.Status.CONFIRMED,
            SIGNED);
  }

  /** With the brief, which must keep the same promise. */
  private static String report(
      Snapshot snapshot, String subject, Ref record, ExportRequest.Extra... extras) {
    return Stream.of(ExportRequest.As.HTML, ExportRequest.As.BRIEF)
        .map(
            as ->
                new ExportRequest(
                    as,
                    null,
                    subject,
                    null,
                    record,
                    null,
                    false,
                    Set.of(extras),
                    ExportRequest.Cover.NONE))
        .map(request -> Harness.everyByteOf(STEMMA.exports().prepare(snapshot, request)))
        .collect(joining());
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void inATable(long seed) {
    random = new Random(seed);
    Snapshot snapshot = Harness.load(table());
    decideAtRandom(snapshot);

    assertThat(report(snapshot, BO, null)).contains(MARKER);
    assertThat(report(snapshot, "ida", null))
        .contains("ida0", "<svg", "confirmed")
        .doesNotContain(MARKER);
    assertThat(of("ida"))
        .allSatisfy(
            name ->
                assertThat(report(snapshot, null, new Ref("item", name)))
                    .contains(name)
                    .doesNotContain(MARKER));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void inAStoreOfEvidence(long seed) {
    random = new Random(seed);
    IntStream.range(0, 5).forEach(i -> subjects.putAll(Map.of("ida" + i, "ida", MARKER + i, BO)));
    var first = new ImportOptions("appeal-of-" + MARKER, new StoreName(MARKER), null, null, false);
    Snapshot earlier = Harness.load(evidenceFile(), first, Progress.SILENT).snapshot();
    Snapshot snapshot =
        Harness.load(
                evidenceFile(),
                new ImportOptions(MARKER, null, earlier.id(), null, false),
                Progress.SILENT)
            .snapshot();
    decideAtRandom(snapshot);

    assertThat(report(snapshot, "ida", null))
        .contains("ida-review", "id-reused")
        .doesNotContain(MARKER);
    assertThat(report(snapshot, null, new Ref("claim", "ida-claim")))
        .contains("ida-review")
        .doesNotContain(MARKER);
  }

  private Map<String, byte[]> evidenceFile() {
    List<String> names = List.copyOf(subjects.keySet());
    List<Draft> drafts = new ArrayList<>();
    subjects.forEach(
        (name, subject) ->
            drafts.add(
                evidence(name)
                    .about(subject)
                    .with("summary", "Says " + name)
                    .source("artifact", "tape-" + name)
                    .from(any(names))));
    for (String subject : List.of("ida", BO)) {
      drafts.add(claim(subject + "-claim").about(subject));
      drafts.add(
          evaluation(subject + "-review", subject + "-claim")
              .with("conclusion", "supported")
              .supportedBy(any(names), any(of(subject))));
    }
    return Lists.files(MARKER + ".json", Draft.file(drafts));
  }

  @Test
  void reasonsAndFileNamesAreThereOnlyIfAskedFor() {
    Snapshot snapshot =
        Harness.load(Lists.files("appeal.json", Draft.file(evidence("e").from("e"))));
    STEMMA
        .triage()
        .mark(snapshot, Harness.findings(snapshot).get(0), Triage.Status.ACCEPTED, SIGNED);

    assertThat(report(snapshot, "ida", null, ExportRequest.Extra.REASONS))
        .contains(MARKER)
        .doesNotContain("appeal");
    assertThat(report(snapshot, "ida", null, ExportRequest.Extra.FILE_NAMES))
        .contains("appeal.json")
        .doesNotContain(MARKER);
  }

  @Test
  void twoCopiesOfAnothersRecordAreStillOneLine() {
    Snapshot snapshot =
        Harness.load(
            evidence("a").from(MARKER),
            evidence("b").from(MARKER),
            evidence(MARKER).about(BO),
            claim("c"),
            evaluation("v", "c").with("conclusion", "supported").supportedBy("a", "b"));

    assertThat(report(snapshot, "ida", null))
        .contains(
            "but they go back to a single source",
            "Both rest on “record 1 outside this report” alone",
            "is not followed")
        .doesNotContain(MARKER);
  }

  @Test
  void aConclusionFallsWithARetractionBehindAnothersRecord() {
    Snapshot snapshot =
        Harness.load(
            evidence("a").from(MARKER),
            evidence(MARKER).about(BO).source("artifact", "tape-" + MARKER),
            claim("c"),
            evaluation("v", "c").with("conclusion", "supported").supportedBy("a"));
    STEMMA.retractions().retract(snapshot, new Ref("artifact", "tape-" + MARKER), null, SIGNED);

    assertThat(report(snapshot, "ida", null))
        .contains(
            "“v” rests on 1 retracted record: “a record outside this report”. None of its support"
                + " is left.")
        .doesNotContain(MARKER);
  }

  @Test
  void aFurtherLeakIsANewFindingHoweverManyThereAre() {
    Function<Integer, String> keyWith =
        count ->
            Harness.findings(
                    Harness.load(
                        Lists.files(
                            "links.csv",
                                "from,relation,to\nv,supported by,hub"
                                    + IntStream.range(0, count)
                                        .mapToObj(i -> "\nhub,cites,b" + i)
                                        .collect(joining()),
                            "items.csv",
                                "id,subject\nv,ida"
                                    + IntStream.range(0, count)
                                        .mapToObj(i -> "\nb" + i + ",bo")
                                        .collect(joining()))))
                .get(0)
                .key();

    assertThat(IntStream.range(1, 7).boxed().map(keyWith)).doesNotHaveDuplicates();
  }

  @Test
  void theWorkbookOfOneSubjectsOverlapHasNothingOfAnother() {
    Snapshot snapshot =
        Harness.load(
            Lists.files(
                "links.csv",
                    "from,relation,to\nv,supported by,a\nv,supported by,b\na,cites,s\nb,cites,s\nw@,supported by,x@\nx@,cites,s"
                        .replace("@", MARKER),
                "items.csv",
                    "id,label,subject\nv,,ida\ns,A shared study,\nw@,@,@\nx@,@,@"
                        .replace("@", MARKER)));
    Function<String, String> workbook =
        id ->
            Harness.everyByteOf(
                STEMMA
                    .exports()
                    .overlap(
                        snapshot,
                        new Ref("item", id),
                        OverlapScope.WHOLE,
                        OverlapPart.XLSX,
                        false));

    assertThat(workbook.apply("w" + MARKER)).contains("x" + MARKER);
    assertThat(workbook.apply("v")).contains("A shared study").doesNotContain(MARKER);
  }
}
