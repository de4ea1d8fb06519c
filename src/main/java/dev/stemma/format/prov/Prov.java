package dev.stemma.format.prov;

import com.fasterxml.jackson.databind.JsonNode;
import dev.stemma.format.CandidateFile;
import dev.stemma.format.DocumentFormat;
import dev.stemma.format.Format;
import dev.stemma.format.InputDocument;
import dev.stemma.format.RecordSink;
import dev.stemma.format.input.InputErrors;
import dev.stemma.format.json.JsonOutline;
import dev.stemma.format.view.Lookup;
import dev.stemma.format.view.Section;
import dev.stemma.model.Ref;
import dev.stemma.model.Vocabulary;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The JSON form of the W3C PROV data model. */
public final class Prov extends Format {
  private static final String FORMAT = "prov_json";

  /** PROV's other notations, by how a file in each begins. */
  private static final Map<Pattern, String> NOTATIONS =
      Map.of(
          Pattern.compile(
              "(?m)^\\s*+document\\b(?s:.*)\\b(prefix|entity|activity|agent|endDocument)\\b"),
          "PROV-N",
          Pattern.compile("\\A\\s*+<(?s:.*)(www\\.w3\\.org/ns/prov#[\"'])"),
          "PROV-XML or RDF/XML",
          Pattern.compile("(?m)^\\s*+(@prefix|PREFIX) +[\\w-]*: *<"),
          "Turtle or TriG",
          Pattern.compile("(?m)^(<[^> ]++>|_:\\w++) <[^> ]++> "),
          "N-Triples");

  public Prov() {
    super(
        "prov",
        "W3C PROV-JSON",
        Vocabulary.of(Kinds.ALL, Map.of(Vocabulary.Field.SHORT_NAME, "name")),
        List.of(new DocumentFormat(FORMAT, "PROV-JSON document", Kinds.ALL)));
  }

  @Override
  public Optional<InputDocument> recognise(CandidateFile candidateFile) {
    JsonOutline.Head root = candidateFile.json().root();
    return !isJsonLd(candidateFile)
            && sections(root)
                .anyMatch(
                    key ->
                        root.holdsStructures(key)
                            && (!root.holdsNothing(key)
                                || root.has("prefix")
                                || sections(root).count() == root.keys().size()))
        ? Optional.of(candidateFile.as(FORMAT))
        : Optional.empty();
  }

  private static Stream<String> sections(JsonOutline.Head root) {
    return root.keys().stream()
        .filter(
            key ->
                key.equals("bundle")
                    || Kinds.element(key).isPresent()
                    || Relation.of(key).isPresent());
  }

  private static boolean isJsonLd(CandidateFile candidateFile) {
    JsonOutline outline = candidateFile.json();
    return outline.first().has("@context")
        || outline.first().has("@graph")
        || (outline.first().has("@id") && outline.keys().isEmpty());
  }

  @Override
  public Optional<String> explain(CandidateFile candidateFile) {
    JsonOutline outline = candidateFile.json();
    Optional<String> notation =
        isJsonLd(candidateFile)
            ? Optional.of("JSON-LD")
            : NOTATIONS.entrySet().stream()
                .filter(
                    each ->
                        outline.keys().isEmpty()
                            && each.getKey().matcher(candidateFile.start()).find())
                .map(Map.Entry::getValue)
                .min(Comparator.naturalOrder());
    if (notation.isPresent()) {
      return Optional.of(
          "This is %s, and of PROV's notations Stemma reads only PROV-JSON. Convert it with ProvToolbox: `provconvert -infile FILE -outfile out.json`. If cwltool wrote it, take the .json file beside it."
              .formatted(notation.get()));
    }
    if (outline.error().isPresent()
        || !(outline.root().has("prefix") || sections(outline.root()).findAny().isPresent())) {
      return Optional.empty();
    }
    return Optional.of(
        "This is nearly PROV-JSON, but has no `entity`, `activity`, `agent` or relation that holds"
            + " an object of objects, one for each identifier, as in \"entity\": {\"ex:report\":"
            + " {}}.");
  }

  @Override
  public void read(List<InputDocument> documents, RecordSink sink, InputErrors errors) {
    var reader = new ProvReader(sink, errors);
    documents.forEach(document -> reader.read(document.file()));
    errors.refuseIfAny();
    var records = new ProvRecords(reader.elements(), sink);
    reader.bundles().forEach(records::add);
    records.finish(documents.get(0).file());
  }

  @Override
  public List<Section> describe(Ref record, JsonNode body, Lookup lookup) {
    return new ElementRecordView(record, body, lookup).sections();
  }
}
