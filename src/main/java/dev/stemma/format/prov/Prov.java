package dev.stemma.format.prov;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import dev.stemma.format.CandidateFile;
import dev.stemma.format.CountingSink;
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
import dev.stemma.model.Vocabulary;
import dev.stemma.util.English;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.Strings;

/** The W3C PROV data model, as PROV-JSON or as PROV-O in RDF. */
public final class Prov extends Format {
  private static final String FORMAT = "prov_json";
  private static final String RDF = "prov_o";

  static final ReadingOption INFER =
      new ReadingOption(
          "infer-derivations",
          "In PROV, take each step's outputs as derived from its inputs",
          false);

  /** The notations that are not read, by how a file in each begins. */
  private static final Map<Pattern, String> NOTATIONS =
      Map.of(
          Pattern.compile(
              "(?m)^\\s*+document\\b(?s:.*)\\b(prefix|entity|activity|agent|endDocument)\\b"),
          "PROV-N",
          Pattern.compile("\\A\\s*+<(?s:.*)(www\\.w3\\.org/ns/prov#[\"'])"),
          "PROV-XML");

  public Prov() {
    super(
        "prov",
        "W3C PROV, as PROV-JSON or in RDF",
        Vocabulary.of(Kinds.ALL, Map.of(Vocabulary.Field.SHORT_NAME, "name")),
        List.of(
            new DocumentFormat(FORMAT, "PROV-JSON document", Kinds.ALL),
            new DocumentFormat(RDF, "PROV-O document", Kinds.ALL)));
  }

  @Override
  public Optional<InputDocument> recognise(CandidateFile candidateFile) {
    Optional<RdfSyntax> syntax = RdfSyntax.of(candidateFile);
    if (syntax.isPresent()) {
      // Other JSON-LD may still be read as a table. Other RDF could only be refused, so it is read
      // to see.
      boolean namesProv =
          Strings.CS.containsAny(
              candidateFile.start(),
              "w3.org/ns/prov",
              "w3.org\\/ns\\/prov",
              "\"prov:",
              "openprovenance.org");
      return Optional.of(candidateFile.as(RDF).tentatively(!namesProv))
          .filter(document -> namesProv || syntax.get() != RdfSyntax.JSON_LD);
    }
    JsonOutline.Head root = candidateFile.json().root();
    return sections(root)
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

  @Override
  public List<ReadingOption> options() {
    return List.of(INFER);
  }

  @Override
  public Optional<String> explain(CandidateFile candidateFile) {
    JsonOutline outline = candidateFile.json();
    Optional<String> notation =
        NOTATIONS.entrySet().stream()
            .filter(
                each ->
                    outline.keys().isEmpty() && each.getKey().matcher(candidateFile.start()).find())
            .map(Map.Entry::getValue)
            .min(Comparator.naturalOrder());
    if (notation.isPresent()) {
      return Optional.of(
          "This is %s, and Stemma reads PROV only as PROV-JSON or in RDF. Convert it with ProvToolbox: `provconvert -infile FILE -outfile out.json`. If cwltool wrote it, take the .json file beside it."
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
    withoutTwins(documents, sink).forEach(document -> read(document, reader, sink, errors));
    errors.refuseIfAny();
    var records = new ProvRecords(reader.elements(), sink);
    reader.bundles().forEach(records::add);
    InputFile first = documents.get(0).file();
    if (documents.get(0).valueOf(INFER).isPresent()) {
      long inferred =
          new InferredDerivations(reader.bundles()).sendTo(sink, reader.elements(), first);
      sink.notice(
          new Snapshot.Notice(
              first.name(),
              null,
              "%s inferred: each step's outputs are taken as derived from all its inputs, which the files do not say."
                  .formatted(English.count(inferred, "link") + (inferred == 1 ? " is" : " are")),
              inferred == 0 ? Snapshot.Notice.Sort.REMARK : Snapshot.Notice.Sort.INFERRED));
    } else {
      records.tellIfNoDerivation(first);
    }
    records.finish();
  }

  /**
   * cwltool writes one document in four notations, under one name. PROV-JSON goes before the
   * others.
   */
  private static List<InputDocument> withoutTwins(List<InputDocument> documents, RecordSink sink) {
    Map<String, InputDocument> byStem = new HashMap<>();
    documents.forEach(
        document ->
            byStem.merge(
                stemOf(document),
                document,
                (one, other) ->
                    other.format().equals(FORMAT) && one.format().equals(RDF) ? other : one));
    List<InputDocument> read = new ArrayList<>();
    for (InputDocument document : documents) {
      InputDocument chosen = requireNonNull(byStem.get(stemOf(document)));
      if (document.format().equals(FORMAT)
          || document.equals(chosen)
          || !relationsIn(chosen).containsAll(relationsIn(document))) {
        read.add(document);
      } else {
        sink.notice(
            document.file(),
            "Left out, since it has no relation that %s does not have."
                .formatted(chosen.file().name()));
      }
    }
    return read;
  }

  private static String stemOf(InputDocument document) {
    return FilenameUtils.removeExtension(document.file().name());
  }

  private static void read(
      InputDocument document, ProvReader reader, RecordSink sink, InputErrors errors) {
    if (document.format().equals(RDF)) {
      RdfReader.read(document.file(), reader, sink, errors);
    } else {
      reader.read(document.file());
    }
  }

  /** Each with its two ends, in whatever bundle. */
  private static Set<List<Object>> relationsIn(InputDocument document) {
    var sink = new CountingSink();
    var errors = new InputErrors();
    var reader = new ProvReader(sink, errors);
    read(document, reader, sink, errors);
    errors.refuseIfAny();
    Set<List<Object>> relations = new HashSet<>();
    for (Bundle bundle : reader.bundles()) {
      for (Statement each : bundle.statements()) {
        each.all(each.relation().to())
            .forEach(
                to ->
                    relations.add(List.of(each.relation(), each.all(each.relation().from()), to)));
      }
    }
    return relations;
  }

  @Override
  public List<Section> describe(Ref record, JsonNode body, Lookup lookup) {
    return new ElementRecordView(record, body, lookup).sections();
  }
}
