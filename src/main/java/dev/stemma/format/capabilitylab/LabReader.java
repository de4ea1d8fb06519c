package dev.stemma.format.capabilitylab;

import static dev.stemma.format.json.ObjectShape.object;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.NullNode;
import dev.stemma.format.InputDocument;
import dev.stemma.format.RecordSink;
import dev.stemma.format.input.InputErrors;
import dev.stemma.format.json.ArrayShapes;
import dev.stemma.format.json.CanonicalJson;
import dev.stemma.format.json.JsonCursor;
import dev.stemma.format.json.ObjectShape;
import dev.stemma.format.json.Shape;
import dev.stemma.format.json.UniqueIds;
import dev.stemma.model.Kind;
import dev.stemma.model.ParsedRecord;
import dev.stemma.model.SourceLocation;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;

/** Reads the documents of one snapshot, and keeps what must hold across them. */
final class LabReader {
  private final List<InputDocument> documents;
  private final RecordSink sink;
  private final InputErrors errors;
  private final Map<Kind, UniqueIds> ids = new HashMap<>();
  private final Map<DocumentType, InputDocument> firstOfType = new EnumMap<>(DocumentType.class);
  private final Map<String, SourceLocation> subjectPlaces = new HashMap<>();
  private final Set<String> filesWithRecords = new HashSet<>();
  private final Map<InputDocument, String> subjects = new LinkedHashMap<>();

  LabReader(List<InputDocument> documents, RecordSink sink, InputErrors errors) {
    this.documents = documents;
    this.sink = sink;
    this.errors = errors;
  }

  void read() {
    for (InputDocument document : documents) {
      DocumentType type = DocumentType.of(document.format());
      InputDocument first = firstOfType.putIfAbsent(type, document);
      if (first == null || type.mayRepeat()) {
        read(document, type);
      } else {
        errors.add(
            SourceLocation.startOf(document.file().name()),
            "A snapshot holds one %s, but %s and %s are both one. Import them separately."
                .formatted(type.noun(), first.file().name(), document.file().name()));
      }
    }
    refuseEmptyLegendSetsOfStrangers();
  }

  private void read(InputDocument document, DocumentType type) {
    ObjectShape versioned = object().with("schema_version", Values.SCHEMA_VERSION);
    ObjectShape personal =
        versioned.with(
            "subject_ref",
            Values.ID.passedTo((subject, place) -> subjectPlaces.put(place.file(), place)));
    switch (type) {
      case EPISTEMICS -> readEpistemics(document);
      case CONCEPT_CATALOG -> readConcepts(document);
      case FAMILY_CATALOG ->
          readRoot(
              document,
              versioned.with(
                  "families",
                  ArrayShapes.stream(
                      record(
                          Kinds.FAMILY,
                          CatalogShapes.FAMILY,
                          CatalogRecords::family,
                          sink::record))));
      case HISTORY ->
          readRoot(
              document,
              personal
                  .with(
                      "achievement_instances",
                      ArrayShapes.stream(
                          record(
                              Kinds.ACHIEVEMENT,
                              HistoryShapes.ACHIEVEMENT,
                              HistoryRecords::achievement,
                              sink::record)))
                  .with(
                      "milestone_events",
                      ArrayShapes.stream(
                          record(
                              Kinds.MILESTONE,
                              HistoryShapes.MILESTONE,
                              HistoryRecords::milestone,
                              sink::record))));
      case LEGEND_SET -> readRoot(document, personal.with("legends", ArrayShapes.stream(legend())));
      case LEGEND ->
          readRoot(
              document, versioned.with("legend", legend().then(legend -> NullNode.getInstance())));
    }
  }

  private Shape legend() {
    return record(
        Kinds.LEGEND,
        HistoryShapes.LEGEND,
        HistoryRecords::legend,
        legend -> {
          filesWithRecords.add(legend.place().file());
          sink.record(legend);
        });
  }

  private void readEpistemics(InputDocument document) {
    boolean withConcepts =
        documents.stream()
            .anyMatch(other -> DocumentType.of(other.format()) == DocumentType.CONCEPT_CATALOG);
    var evaluationSubjects = new EvaluationSubjects(sink::record);
    readRoot(
        document,
        marked(document)
            .with(
                "evidence_records",
                ArrayShapes.stream(
                    record(
                        Kinds.EVIDENCE,
                        EpistemicShapes.EVIDENCE,
                        EpistemicRecords::evidence,
                        sink::record)))
            .with(
                "claims",
                ArrayShapes.stream(
                    record(
                        Kinds.CLAIM,
                        EpistemicShapes.CLAIM,
                        (body, place) -> EpistemicRecords.claim(body, place, withConcepts),
                        evaluationSubjects::claim)))
            .with(
                "evaluations",
                ArrayShapes.stream(
                    record(
                        Kinds.EVALUATION,
                        EpistemicShapes.EVALUATION,
                        EpistemicRecords::evaluation,
                        evaluationSubjects::evaluation))));
    evaluationSubjects.finish();
  }

  private void readConcepts(InputDocument document) {
    var catalog = new ConceptCatalog(errors);
    int errorsBefore = errors.count();
    readRoot(document, catalog.addTo(marked(document)));
    // With an input error, a concept may have gone unread, and its relations would be blamed for
    // it.
    if (errors.count() == errorsBefore) {
      catalog.concepts().forEach(sink::record);
    }
  }

  private static ObjectShape marked(InputDocument document) {
    return object().with("schema", Shape.oneOf("a schema that Stemma reads", document.format()));
  }

  /** The shape of one record, which goes to {@code receiver} as soon as it has been read. */
  private Shape record(
      Kind kind,
      ObjectShape shape,
      BiFunction<JsonNode, SourceLocation, ParsedRecord> mapping,
      Consumer<ParsedRecord> receiver) {
    String idKey = Kinds.idKey(kind);
    Shape id = ids.computeIfAbsent(kind, key -> new UniqueIds(shape.shapeOf(idKey)));
    return shape
        .with(idKey, id)
        .passedTo((body, place) -> receiver.accept(mapping.apply(body, place)));
  }

  private void readRoot(InputDocument document, Shape root) {
    JsonCursor.read(
        document.file(),
        errors,
        cursor -> {
          JsonNode envelope = root.read(cursor);
          if (envelope.isMissingNode()) {
            return;
          }
          Map<String, Object> fields = new HashMap<>();
          if (envelope.has("subject_ref")) {
            subjects.put(document, envelope.path("subject_ref").asText());
            fields.put("subject", envelope.path("subject_ref").asText());
          }
          if (envelope.has("namespaces")) {
            fields.put("namespaces", envelope.path("namespaces").findValuesAsText("namespace_id"));
          }
          sink.envelope(document, CanonicalJson.write(envelope), fields);
        });
  }

  /** With a legend in it this would be a finding; an empty set has no record to hold one. */
  private void refuseEmptyLegendSetsOfStrangers() {
    InputDocument history = firstOfType.get(DocumentType.HISTORY);
    String expected = history == null ? null : subjects.get(history);
    if (history == null || expected == null) {
      return;
    }
    subjects.forEach(
        (document, subject) -> {
          String file = document.file().name();
          if (!subject.equals(expected) && !filesWithRecords.contains(file)) {
            errors.add(
                requireNonNull(subjectPlaces.get(file)),
                "This empty legend set is about %s, but the history in %s is about %s. Leave one of the two files out."
                    .formatted(subject, history.file().name(), expected));
          }
        });
  }
}
