package dev.stemma.format.trace;

import static dev.stemma.testing.Harness.STEMMA;
import static dev.stemma.testing.Spans.by;
import static dev.stemma.testing.Spans.file;
import static dev.stemma.testing.Spans.lines;
import static dev.stemma.testing.Spans.listing;
import static dev.stemma.testing.Spans.retrieval;
import static dev.stemma.testing.Spans.span;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.stemma.decisions.Marks;
import dev.stemma.export.ExportRequest;
import dev.stemma.ingest.ImportFiles;
import dev.stemma.ingest.ImportOptions;
import dev.stemma.ingest.ImportTempFiles;
import dev.stemma.ingest.Progress;
import dev.stemma.model.Caveat;
import dev.stemma.model.InputRefusedException;
import dev.stemma.model.Snapshot;
import dev.stemma.support.Figure;
import dev.stemma.support.Selection;
import dev.stemma.support.StandingConclusions;
import dev.stemma.testing.Harness;
import dev.stemma.testing.Lists;
import dev.stemma.testing.Uploaded;
import dev.stemma.util.PageRequest;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;

class TracesTest {
  /** For each answer, its span, its hits and its lines. */
  private static List<String> countsOf(Snapshot snapshot) {
    return StandingConclusions.list(
            STEMMA.support().of(snapshot),
            Selection.of(Selection.Unit.CLAIMS, Figure.ALL),
            Marks.NONE,
            PageRequest.ALL)
        .items()
        .stream()
        .map(
            each ->
                StringUtils.substringAfter(each.record().id(), "/")
                    + " "
                    + each.support().members()
                    + " "
                    + each.support().atMost())
        .sorted()
        .toList();
  }

  private static List<String> countsOf(ObjectNode... spans) {
    return countsOf(Harness.load(file(spans)));
  }

  private static List<String> caveatsOf(ObjectNode... spans) {
    return Harness.load(file(spans)).openInReading().stream()
        .map(each -> each.sort() + " " + each.message())
        .toList();
  }

  @Test
  void anAnswerHasAllTheRetrievalsBelowItInWhateverOrderAndHoweverOftenTheyCome() {
    List<ObjectNode> spans =
        new ArrayList<>(
            List.of(
                span("root", "absent", "CHAIN"),
                span("ask", "root", "CHAIN"),
                span("step", "ask", "CHAIN"),
                retrieval("r1", "step", "x:a"),
                retrieval("r2", "ask", "y:a"),
                retrieval("r2", "ask", "y:a"),
                span("model", "ask", "LLM")));
    var random = new Random(1);
    for (int round = 0; round < 3; round++) {
      Collections.shuffle(spans, random);
      assertThat(countsOf(spans.toArray(ObjectNode[]::new))).containsExactly("ask 2 1");
    }
  }

  @Test
  void anAnswerWhoseOwnSpanWasLostIsStillOne() {
    ObjectNode[] spans = {
      retrieval("r1", "lost", "x:a"), retrieval("r2", "lost", "y:a"), span("model", "lost", "LLM")
    };

    assertThat(countsOf(spans)).containsExactly("r1 2 1");
    assertThat(caveatsOf(spans)).isEmpty();
  }

  @Test
  void retrievalsThatMissingSpansMightJoinAreACaveat() {
    assertThat(caveatsOf(retrieval("r1", "lost", "x:a"), retrieval("r2", "lost", "y:a")))
        .singleElement()
        .asString()
        .contains("missing from 1 trace");
    assertThat(caveatsOf(retrieval("r1", "lost", "x:a"))).isEmpty();
  }

  @Test
  void aRetrieverThatWrapsOthersCountsOnceAndItsOwnModelAnswersNothing() {
    assertThat(
            countsOf(
                span("ask", null, "CHAIN"),
                retrieval("outer", "ask", "x:a", "y:b"),
                retrieval("inner", "outer", "x:a", "y:b", "z:b"),
                span("reword", "outer", "LLM")))
        .containsExactly("outer 2 2");
  }

  @Test
  void whatARerankerKeptCountsWithTheDocumentsThatItLeftOut() {
    assertThat(
            countsOf(
                span("ask", null, "CHAIN"),
                retrieval("r", "ask", "x:a", "y:a", "z:b"),
                listing(span("k", "ask", "RERANKER"), "reranker.output_documents", "y", "x"),
                span("model", "ask", "LLM")))
        .containsExactly("ask 2 1");
  }

  @Test
  void theThreeEnvelopesGiveTheSameRecords() {
    String plain =
        """
        {"context": {"trace_id": "0x000000000000000000000000000000ff", "span_id": "0x00000000000000FF"}, "name": "r", "attributes":
          {"retrieval.documents.0.document.content": "x", "retrieval.documents.0.document.metadata": "{\\"url\\": \\"a\\"}"}}
        """;
    String otlp =
        """
        {"resourceSpans": [{"scopeSpans": [{"spans": [{"attributes": [
          {"value": {"stringValue": "x"}, "key": "retrieval.documents.0.document.content"},
          {"key": "retrieval.documents.0.document.metadata", "value": {"kvlistValue": {"values": [{"key": "url", "value": {"stringValue": "a"}}]}}}],
          "traceId": "AAAAAAAAAAAAAAAAAAAA/w==", "spanId": "AAAAAAAAAP8=", "parentSpanId": "", "name": "r"}]}]}]}
        """;
    String dataframe =
        """
        {"context.trace_id": "000000000000000000000000000000ff", "context.span_id": "00000000000000ff", "name": "r", "parent_id": null,
          "attributes.retrieval.documents": [{"document.content": "x", "document.metadata": {"url": "a"}}]}
        """;

    assertThat(
            Stream.of(plain, otlp, dataframe)
                .map(text -> Harness.contentOf(Harness.load(Lists.files("spans.json", text))))
                .distinct())
        .singleElement()
        .asString()
        .contains("00000000000000ff/0");
  }

  @Test
  void noPromptIsKeptAndOfAPassageOnlyItsStart() {
    ObjectNode model = span("model", "ask", "LLM");
    model
        .withObjectProperty("attributes")
        .put("input.value", "secret prompt")
        .put("output.value", "secret answer");

    assertThat(
            Harness.everythingStoredOf(
                Harness.load(
                    file(
                        span("ask", null, "CHAIN"),
                        retrieval("r", "ask", "Opening " + "words ".repeat(20) + "secret:a"),
                        model))))
        .contains("Opening")
        .doesNotContain("secret");
  }

  @Test
  void hiddenTextsAreNotOneText() {
    assertThat(countsOf(retrieval("r", null, "__REDACTED__", "__REDACTED__")))
        .containsExactly("r 2 2");
  }

  @Test
  void whatCouldHideAFaultIsACaveat() {
    ObjectNode withAGap = retrieval("r", null, "x:a", "y:a");
    withAGap
        .withObjectProperty("attributes")
        .remove(
            List.of(
                "retrieval.documents.0.document.content",
                "retrieval.documents.0.document.metadata"));

    assertThat(caveatsOf(retrieval("r", null, "x:a").put("dropped_attributes_count", 3)))
        .singleElement()
        .asString()
        .startsWith("unread")
        .contains("dropped");
    assertThat(caveatsOf(withAGap)).singleElement().asString().startsWith("unread");
    assertThat(caveatsOf(retrieval("r", null, "x")))
        .singleElement()
        .asString()
        .contains("--with document-key=KEY");
    assertThat(caveatsOf(retrieval("r", null, "x:a:bo")))
        .singleElement()
        .asString()
        .contains("a leak would not show");
  }

  @Test
  void whatCannotBeATraceIsRefusedWithItsCause() {
    String sound = lines(retrieval("r", null, "x:a"));

    assertThat(Uploaded.error(file(retrieval("r", null, "x:a"), span("", null, "LLM"))).message())
        .contains("no span id");
    assertThat(
            Uploaded.error(Lists.files("spans.jsonl", sound + "\n" + sound.substring(0, 60)))
                .place()
                .line())
        .isEqualTo(2);
    assertThat(Uploaded.error(file(span("model", null, "LLM"))).message())
        .contains("none has retrieved documents");
    assertThat(Uploaded.error(file(retrieval("r", "s", "x:a"), span("s", "r", "CHAIN"))).message())
        .contains("each other's parents");
  }

  @Test
  void aUserMayNameTheKeyOfTheDocumentButNotOneThatIsNowhere() {
    Function<String, Snapshot> under =
        option -> {
          try (ImportTempFiles spool =
              Uploaded.spool(file(by("ann", retrieval("r", null, "x:a:ann", "y:b:ann"))))) {
            return STEMMA
                .importer()
                .importSnapshot(
                    new ImportFiles(spool, List.of(option)),
                    ImportOptions.DEFAULTS,
                    Progress.SILENT)
                .snapshot();
          }
        };

    assertThat(countsOf(under.apply("document-key=user_id"))).containsExactly("r 2 1");
    assertThatThrownBy(() -> under.apply("document-key=titel"))
        .isInstanceOf(InputRefusedException.class);
    assertThatThrownBy(() -> under.apply("infer-derivations")).hasMessageContaining("no option");
  }

  @Test
  void aLinkListBesideTheTracesSaysWhatTheirDocumentsComeFrom() {
    assertThat(
            countsOf(
                Harness.load(
                    Lists.files(
                        "spans.jsonl",
                        lines(retrieval("r", null, "x:faq", "y:memo")),
                        "links.csv",
                        "from;relation;to\r\nmemo;source of;faq\r\n"))))
        .containsExactly("r 2 1");
  }

  private static ObjectNode at(long start, ObjectNode span) {
    return span.put("start_time", start);
  }

  private static long leaksAmong(ObjectNode... spans) {
    return Harness.load(
            file(
                ArrayUtils.addAll(
                    spans,
                    by("ann", span("ask", null, "CHAIN")),
                    at(99, span("model", "ask", "LLM")))))
        .findings()
        .error();
  }

  @Test
  void theOverviewSaysHowMuchCouldBeCheckedForLeaksAndABriefLeadsWithOne() {
    Function<String, Snapshot> given =
        entry -> Harness.load(file(by("ann", retrieval("r", null, entry, "y:b"))));
    Function<String, String> onLeaks =
        entry -> STEMMA.recordViews().overview(given.apply(entry)).get(0).getRemark();

    assertThat(onLeaks.apply("x:a")).contains("Not checked");
    assertThat(onLeaks.apply("x:a:ann")).contains("For 1 of the 2 passages given");
    assertThat(Harness.export(given.apply("x:a:bo"), Harness.request(ExportRequest.As.BRIEF)))
        .contains("In 1 place, what belongs to one person");
  }

  private static ObjectNode keeping(String parent, String... entries) {
    return listing(span("k", parent, "RERANKER"), "reranker.output_documents", entries);
  }

  @Test
  void aRerankerHidesNoLeakThatItDidNotRemove() {
    ObjectNode leak = at(1, retrieval("r", "ask", "m:memory:bo", "x:a"));

    assertThat(leaksAmong(leak, at(5, keeping("ask", "x")))).isZero();
    assertThat(leaksAmong(leak, at(2, span("early", "ask", "LLM")), at(5, keeping("ask", "x"))))
        .as("seen before")
        .isOne();
    assertThat(
            leaksAmong(
                leak,
                span("other", "ask", "CHAIN"),
                at(2, retrieval("r2", "other", "y:b")),
                at(5, keeping("other", "y"))))
        .as("of another branch")
        .isOne();
    assertThat(
            leaksAmong(
                leak,
                at(5, listing(span("k", "ask", "RERANKER"), "reranker.input_documents", "m", "x"))))
        .as("failed")
        .isOne();
    assertThat(leaksAmong(leak, at(5, keeping("ask", "m:memory")))).as("without the owner").isOne();
  }

  private static ObjectNode[] batchGivingBo(String entry, String parent) {
    return new ObjectNode[] {
      span("batch", null, "CHAIN"),
      by("ann", retrieval("r1", parent, "x:a:ann")),
      by("bo", retrieval("r2", parent, entry)),
      span("model", parent, "LLM")
    };
  }

  @Test
  void eachUserOfABatchHasAnAnswerOfTheirOwn() {
    for (String parent : List.of("batch", "lost")) {
      assertThat(Harness.load(file(batchGivingBo("m:b:ann", parent))).findings().error()).isOne();
      assertThat(Harness.load(file(batchGivingBo("m:b:bo", parent))).findings().error()).isZero();
      assertThat(countsOf(batchGivingBo("m:b:bo", parent))).containsExactly("r1 1 1", "r2 1 1");
      assertThat(caveatsOf(batchGivingBo("m:b:bo", parent)))
          .anyMatch(caveat -> caveat.contains("Several users have steps in 1 trace"));
    }
  }

  @Test
  void anotherUsersModelInTheSameTraceIsACaveat() {
    assertThat(
            caveatsOf(
                span("batch", null, "CHAIN"),
                by("ann", span("ask", "batch", "CHAIN")),
                retrieval("r", "ask", "m:memory:ann"),
                span("model", "ask", "LLM"),
                by("bo", span("cached", "batch", "LLM"))))
        .anyMatch(caveat -> caveat.contains("Several users"));
  }

  @Test
  void anAnswerIsForItsModelsUserWhoeverItsRetrievalRanAs() {
    ObjectNode asBo = by("bo", retrieval("r", "ask", "m:memory:bo"));

    assertThat(leaksAmong(asBo)).isOne();
    assertThat(leaksAmong(asBo, by("judge", span("check", "ask", "LLM")))).isOne();
    assertThat(
            Harness.load(
                    file(
                        by("ann", span("ask", null, "CHAIN")),
                        retrieval("r", "ask", "m:memory:ann"),
                        by("bo", span("model", "ask", "LLM"))))
                .findings()
                .error())
        .isOne();
  }

  @Test
  void aModelThatOnlyRewordedTheQuestionIsNoAnswer() {
    assertThat(
            leaksAmong(
                span("find", "ask", "CHAIN"),
                at(1, span("reword", "find", "LLM")),
                at(2, retrieval("r", "find", "m:memory:bo", "x:a")),
                at(5, keeping("ask", "x"))))
        .isZero();
  }

  @Test
  void metadataAreReadAsPythonWritesThemOrElseCountAsUnread() {
    Function<String, ObjectNode> withMetadata =
        text -> {
          ObjectNode span = retrieval("r", "ask", "m");
          span.withObjectProperty("attributes")
              .put("retrieval.documents.0.document.metadata", text);
          return span;
        };

    assertThat(leaksAmong(withMetadata.apply("{\"user_id\": \"bo\", \"page\": NaN}"))).isOne();
    assertThat(caveatsOf(withMetadata.apply("{\"user_id\": \"bo\", \"pa")))
        .anyMatch(caveat -> caveat.startsWith("unread"));
    assertThat(leaksAmong(withMetadata.apply("{\"user_id\": [\"bo\"]}"))).isOne();
    for (String owner :
        List.of(
            "'user_id': ['bo', 'cy'], 'tenant_id': 'acme'",
            "'user_id': {'id': 'bo'}",
            "'user_id.0': 'bo'",
            "'user_id': '__REDACTED__'")) {
      assertThat(caveatsOf(withMetadata.apply("{" + owner.replace('\'', '"') + "}")))
          .anyMatch(caveat -> caveat.contains("an object or a list of several"));
    }
  }

  @Test
  void spansAreFoundBehindLogsAndWhatIsNeitherCountsAsUnread() {
    String spans = lines(retrieval("r", null, "x:a"));

    assertThat(
            Harness.load(Lists.files("all.jsonl", "{\"resourceLogs\": []}\n" + spans))
                .openInReading())
        .isEmpty();
    assertThat(
            Harness.load(Lists.files("all.jsonl", spans + "\n{\"payload\": []}")).openInReading())
        .extracting(Caveat::sort)
        .containsExactly(Caveat.Sort.UNREAD);
  }
}
