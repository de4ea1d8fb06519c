package dev.stemma.format.recall;

import com.fasterxml.jackson.databind.JsonNode;
import dev.stemma.format.CandidateFile;
import dev.stemma.format.DocumentFormat;
import dev.stemma.format.ErasingFormat;
import dev.stemma.format.Format;
import dev.stemma.format.InputDocument;
import dev.stemma.format.RecordSink;
import dev.stemma.format.input.InputErrors;
import dev.stemma.format.json.JsonOutline;
import dev.stemma.format.view.Lookup;
import dev.stemma.format.view.Section;
import dev.stemma.format.view.Statements;
import dev.stemma.model.Ref;
import dev.stemma.model.StoreName;
import dev.stemma.model.Vocabulary;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;

/** Stemma's own JSON profile of a memory recall event. */
public final class RecallTrace extends Format implements ErasingFormat {
  static final String FORMAT = "stemma_recall_trace/v1";

  static boolean isOurs(String format) {
    return format.startsWith("stemma_recall_trace");
  }

  public RecallTrace() {
    super(
        "recall-trace",
        "recall traces",
        Vocabulary.of(Kinds.ALL, Map.of()),
        List.of(new DocumentFormat(FORMAT, "recall trace", Kinds.ALL)));
  }

  @Override
  public Optional<InputDocument> recognise(CandidateFile candidateFile) {
    JsonOutline.Head first = candidateFile.json().first();
    return candidateFile.json().root().string("format").filter(RecallTrace::isOurs).isPresent()
            || first.has("occurrence", "event_id")
            || first.has("occurrence", "producer_scope")
            || first.has("data", "occurrence")
            || (first.has("specversion")
                && first
                    .string("data_base64")
                    .filter(
                        data ->
                            TraceEntryReader.decoded(candidateFile.file(), data).has("occurrence"))
                    .isPresent())
        ? Optional.of(candidateFile.as(FORMAT))
        : Optional.empty();
  }

  /**
   * Without this, a file that is cut off before its {@code format} would be refused with an
   * excerpt.
   */
  @Override
  public Optional<String> explain(CandidateFile candidateFile) {
    if (Stream.of("\"occurrence\"", "\"candidate_key\"")
        .noneMatch(candidateFile.start()::contains)) {
      return Optional.empty();
    }
    if (!candidateFile.json().isJson()) {
      return Optional.of(
          "This looks like a recall trace, but does not begin as JSON. Remove what stands before"
              + " the first brace.");
    }
    return Optional.of(
        candidateFile
            .json()
            .error()
            .map(
                error ->
                    "This looks like a recall trace, but breaks on line %d, column %d. %s"
                        .formatted(error.place().line(), error.place().column(), error.message()))
            .orElse(
                "This looks like a recall trace, but does not say so. Add \"format\": \""
                    + FORMAT
                    + "\" beside `events`, or give one entry to a line, each with an `event_id`"
                    + " under `occurrence`."));
  }

  /** It takes two readings, since the last entry may be a correction of the first. */
  @Override
  public void read(List<InputDocument> documents, RecordSink sink, InputErrors errors) {
    var deliveries = new EventRevisionIndex();
    documents.forEach(document -> TraceEntryReader.read(document.file(), errors, deliveries::add));
    errors.refuseIfAny();
    var records = new TraceRecords(sink);
    var number = new AtomicInteger();
    for (InputDocument document : documents) {
      TraceEntryReader.read(
          document.file(),
          errors,
          entry -> {
            Event event = entry.event();
            if (deliveries.isCurrent(event, number.getAndIncrement())) {
              Event stored = PayloadRedactor.appliedTo(event);
              records.add(stored, event, entry.place());
              var reporter =
                  new FindingReporter(
                      stored, PayloadRedactor.disclosesWhatItRestricts(event), sink);
              deliveries.check(event, reporter);
              new FormChecks(event, reporter).run();
              new RetrievalChecks(event, reporter).run();
              new UseChecks(event, reporter).run();
            }
          });
    }
    records.finish();
  }

  /** The line at fault may hold a payload that is restricted. */
  @Override
  public boolean showsExcerpts() {
    return false;
  }

  @Override
  public List<Section> describe(Ref record, JsonNode body, Lookup lookup) {
    return TraceRecordView.of(record, body, lookup);
  }

  @Override
  public String erasureWarning() {
    return "Each event gives way to its tombstone, and its stages, candidates, assertions and"
        + " findings are removed for good.";
  }

  @Override
  public List<Ref> awaitingErasure(Statements snapshot, StoreName store) {
    return new Eraser(snapshot, store).tombstoned().stream().map(Statements::ref).toList();
  }

  @Override
  public Erased erase(Statements snapshot, StoreName store) {
    return new Eraser(snapshot, store).erase();
  }

  @Override
  public void finishErasing(Statements snapshot) {
    snapshot.run("erase/reminders", Map.of());
  }
}
