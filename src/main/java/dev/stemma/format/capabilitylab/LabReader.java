package dev.stemma.format.capabilitylab;

import static dev.stemma.format.json.ObjectShape.object;

import com.fasterxml.jackson.databind.JsonNode;
import dev.stemma.format.Faults;
import dev.stemma.format.InputDocument;
import dev.stemma.format.RecordSink;
import dev.stemma.format.json.ArrayShapes;
import dev.stemma.format.json.CanonicalJson;
import dev.stemma.format.json.JsonCursor;
import dev.stemma.format.json.ObjectShape;
import dev.stemma.format.json.Shape;
import dev.stemma.format.json.UniqueIds;
import dev.stemma.model.Kind;
import dev.stemma.model.Place;
import dev.stemma.model.StatedRecord;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Consumer;

/** Reads the documents of one snapshot, and keeps what must hold across them. */
final class LabReader {
  private final RecordSink sink;
  private final Faults faults;
  private final Map<Kind, UniqueIds> ids = new HashMap<>();
  private final Map<DocumentType, InputDocument> firstOfType = new EnumMap<>(DocumentType.class);

  LabReader(RecordSink sink, Faults faults) {
    this.sink = sink;
    this.faults = faults;
  }

  void read(List<InputDocument> documents) {
    for (InputDocument document : documents) {
      DocumentType type = DocumentType.of(document.format());
      InputDocument first = firstOfType.putIfAbsent(type, document);
      if (first == null) {
        readEpistemics(document);
      } else {
        faults.add(
            Place.startOf(document.file().name()),
            "A snapshot holds one %s, but %s and %s are both one. Import them separately."
                .formatted(type.noun(), first.file().name(), document.file().name()));
      }
    }
  }

  private void readEpistemics(InputDocument document) {
    var subjects = new EvaluationSubjects(sink::record);
    readRoot(
        document,
        object()
            .with("schema", Shape.oneOf("a schema that Stemma reads", document.format()))
            .with(
                "evidence_records",
                records(
                    Kinds.EVIDENCE,
                    EpistemicShapes.EVIDENCE,
                    EpistemicRecords::evidence,
                    sink::record))
            .with(
                "claims",
                records(
                    Kinds.CLAIM, EpistemicShapes.CLAIM, EpistemicRecords::claim, subjects::claim))
            .with(
                "evaluations",
                records(
                    Kinds.EVALUATION,
                    EpistemicShapes.EVALUATION,
                    EpistemicRecords::evaluation,
                    subjects::evaluation)));
    subjects.finish();
  }

  private Shape records(
      Kind kind,
      ObjectShape shape,
      BiFunction<JsonNode, Place, StatedRecord> mapping,
      Consumer<StatedRecord> receiver) {
    Shape id = ids.computeIfAbsent(kind, key -> new UniqueIds(Values.ID));
    return ArrayShapes.stream(
        shape.with(RecordBuilder.idKey(kind), id),
        (body, place) -> receiver.accept(mapping.apply(body, place)));
  }

  private void readRoot(InputDocument document, Shape root) {
    JsonCursor.read(
        document.file(),
        faults,
        cursor -> {
          JsonNode envelope = root.read(cursor);
          if (!envelope.isMissingNode()) {
            sink.envelope(document, CanonicalJson.write(envelope));
          }
        });
  }
}
