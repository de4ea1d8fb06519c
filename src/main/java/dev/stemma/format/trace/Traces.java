package dev.stemma.format.trace;

import com.fasterxml.jackson.databind.JsonNode;
import dev.stemma.format.CandidateFile;
import dev.stemma.format.DocumentFormat;
import dev.stemma.format.Format;
import dev.stemma.format.InputDocument;
import dev.stemma.format.ReadingOption;
import dev.stemma.format.RecordSink;
import dev.stemma.format.input.InputErrors;
import dev.stemma.format.input.InputFile;
import dev.stemma.format.json.JsonOutline;
import dev.stemma.format.view.Lookup;
import dev.stemma.format.view.Section;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.model.SourceLocation;
import dev.stemma.model.Vocabulary;
import dev.stemma.util.English;
import dev.stemma.util.UserText;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.Strings;

/** OpenTelemetry spans of a system that retrieves documents or memories for a model. */
public final class Traces extends Format {
  static final ReadingOption DOCUMENT_KEY =
      new ReadingOption(
          "document-key",
          "In traces, the key of the metadata that names a passage's document",
          true);
  static final ReadingOption USER_KEY =
      new ReadingOption(
          "user-key", "In traces, the key that names whose memory a passage is", true);
  private static final String SPANS = "otel_spans";
  private static final String LINKS = "document_links";

  public Traces() {
    super(
        "otel-trace",
        "OpenTelemetry traces with OpenInference's attributes",
        Vocabulary.of(Kinds.ALL, Map.of()),
        List.of(
            new DocumentFormat(SPANS, "trace", Kinds.ALL),
            new DocumentFormat(LINKS, "link list", List.of(Kinds.DOCUMENT))));
  }

  @Override
  public List<ReadingOption> options() {
    return List.of(DOCUMENT_KEY, USER_KEY);
  }

  @Override
  public Optional<InputDocument> recognise(CandidateFile candidate) {
    if (hasSpans(candidate)) {
      return Optional.of(candidate.as(SPANS));
    }
    return DocumentLinks.beginsWithHeader(candidate.start())
            && candidate.liesBeside(Traces.class, Traces::hasSpans)
        ? Optional.of(candidate.as(LINKS))
        : Optional.empty();
  }

  /**
   * A Collector may write logs and metrics to the same file, and a first span may have no
   * attributes.
   */
  private static boolean hasSpans(CandidateFile candidate) {
    JsonOutline.Head head = candidate.json().first();
    boolean isSpan =
        Stream.of("spanId", "span_id", "context.span_id", "traceId", "trace_id").anyMatch(head::has)
            || head.has("context", "span_id");
    return !head.keys().isEmpty()
        && !isOfAnotherProduct(candidate)
        && (Stream.of("resourceSpans", "resource_spans", "resourceLogs", "resourceMetrics")
                .anyMatch(head::has)
            || (isSpan
                && head.keys().stream()
                    .anyMatch(key -> key.equals("attributes") || key.startsWith("attributes.")))
            || Strings.CS.containsAny(
                candidate.start(),
                "\"resourceSpans\"",
                "\"openinference.span.kind\"",
                "\"span_kind\""));
  }

  /** Langfuse's, LangSmith's or MLflow's own export, which may quote OpenInference's attributes. */
  private static boolean isOfAnotherProduct(CandidateFile candidate) {
    JsonOutline.Head head = candidate.json().first();
    return Stream.of("observations", "parentObservationId", "run_type").anyMatch(head::has)
        || head.has("trace", "observations")
        || head.has("attributes", "mlflow.spanType")
        || (head.has("info") && head.has("data", "spans"));
  }

  /**
   * Beside traces, such a file is likely to hold more of them, and must not be passed over quietly.
   */
  @Override
  public Optional<String> explain(CandidateFile candidate) {
    boolean isPacked = FilenameUtils.isExtension(candidate.file().name(), "gz", "zst");
    return (isPacked || isOfAnotherProduct(candidate))
            && candidate.liesBeside(Traces.class, Traces::hasSpans)
        ? Optional.of(
            isPacked
                ? "This is compressed, and may hold traces. Unpack it."
                : "This is an export of Langfuse, LangSmith or MLflow. Send the same spans to an"
                    + " OTLP file.")
        : Optional.empty();
  }

  @Override
  public void read(List<InputDocument> documents, RecordSink sink, InputErrors errors) {
    InputDocument first = documents.get(0);
    var gaps = new Gaps();
    var entries = new Entries(first.valueOf(DOCUMENT_KEY), first.valueOf(USER_KEY), gaps);
    // A trace may be spread over lines and files, and a span may come twice.
    Map<String, Map<String, Span>> traces = new LinkedHashMap<>();
    filesOf(documents, SPANS)
        .forEach(
            file ->
                new SpanReader(
                        file,
                        errors,
                        entries,
                        gaps,
                        span ->
                            traces
                                .computeIfAbsent(span.trace(), key -> new LinkedHashMap<>())
                                .merge(
                                    span.id(),
                                    span,
                                    (one, again) ->
                                        again.returned().size() > one.returned().size()
                                            ? again
                                            : one))
                    .read());
    errors.refuseIfAny();
    Stream.of(DOCUMENT_KEY, USER_KEY)
        .flatMap(option -> first.valueOf(option).stream())
        .filter(key -> !entries.hasFound(key))
        .forEach(
            key ->
                errors.add(
                    SourceLocation.startOf(first.file().name()),
                    "No passage has the key "
                        + UserText.quote(key)
                        + " in its metadata. Check its spelling."));

    var records = new TraceRecords(sink, gaps);
    for (Map<String, Span> spans : traces.values()) {
      var tree = new SpanTree(spans, errors);
      List<SpanTree.Answer> answers = tree.answers();
      answers.forEach(records::add);
      if (tree.mayHaveSplit(answers)) {
        gaps.note(Gaps.Sort.IN_PIECES, answers.get(0).span().place());
      }
      if (!answers.isEmpty() && tree.namesSeveralUsers()) {
        gaps.note(Gaps.Sort.SEVERAL_USERS, answers.get(0).span().place());
      }
      tree.emptyRetrievals().forEach(span -> gaps.note(Gaps.Sort.NOTHING_FOUND, span.place()));
    }
    if (records.isEmpty() && errors.count() == 0) {
      errors.add(
          SourceLocation.startOf(first.file().name()),
          "Of %s, none has retrieved documents, so there is nothing to audit. Stemma reads them from `retrieval.documents`, which an OpenInference instrumentor writes unless it is told to hide them."
              .formatted(
                  English.count(traces.values().stream().mapToInt(Map::size).sum(), "span")));
    }
    filesOf(documents, LINKS)
        .forEach(file -> addLinks(DocumentLinks.read(file, errors), records, sink));
    records.finish();
    gaps.tell(sink, entries.otherKeys());
  }

  private static Stream<InputFile> filesOf(List<InputDocument> documents, String format) {
    return documents.stream()
        .filter(document -> document.format().equals(format))
        .map(InputDocument::file);
  }

  /** A list may know more documents than were retrieved. One that knows none is spelt otherwise. */
  private static void addLinks(
      List<DocumentLinks.Row> rows, TraceRecords records, RecordSink sink) {
    if (!rows.isEmpty()
        && rows.stream().noneMatch(row -> records.documents().contains(row.from()))) {
      sink.notice(
          new Snapshot.Notice(
              rows.get(0).place().file(),
              null,
              "No row begins at a document of the traces, so its links change nothing. Write each as the traces do, as in %s."
                  .formatted(
                      English.some(
                          records.documents().stream().limit(1).map(UserText::quote).toList(), 1)),
              Snapshot.Notice.Sort.QUESTION));
    }
    rows.forEach(records::add);
  }

  @Override
  public List<Section> overview(Lookup lookup) {
    return TraceViews.overview(lookup);
  }

  @Override
  public List<Section> describe(Ref record, JsonNode body, Lookup lookup) {
    return TraceViews.of(record, body, lookup);
  }
}
