package dev.stemma.format.mcma;

import com.fasterxml.jackson.databind.JsonNode;
import dev.stemma.format.CandidateFile;
import dev.stemma.format.CountingSink;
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
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** An MCMA-OpenMemory library, as a stream of objects or as a folder that its CLI has filled. */
public final class Mcma extends Format {
  private static final String FORMAT = "mcma_library";
  private static final String HOW_TO_EXPORT =
      "Run `mcma list LIBRARY | grep -E '^memory://(user|knowledge|interactions)/' > list.tsv`,"
          + " then for each line `mcma read LIBRARY REFERENCE > objects/ID.json`, and import the"
          + " folder that holds both. docs/reference/formats/mcma.md has the script, and a way"
          + " through the web application.";

  static final String ENCRYPTED =
      "This MCMA library is still encrypted, and Stemma never takes a key. " + HOW_TO_EXPORT;

  public Mcma() {
    super(
        "mcma",
        "dumps of MCMA-OpenMemory",
        Vocabulary.of(Kinds.ALL, Map.of(Vocabulary.Field.RETRACTED, "retractedBecause")),
        List.of(new DocumentFormat(FORMAT, "MCMA library", Kinds.STATED)));
  }

  @Override
  public Optional<InputDocument> recognise(CandidateFile candidateFile) {
    if (DumpReader.isList(candidateFile.start())) {
      return Optional.of(
              new InputDocument(candidateFile.file(), FORMAT, candidateFile.beside("objects/")))
          .filter(list -> !list.companions().isEmpty());
    }
    return (candidateFile.json().first().has("ok")
                && candidateFile.start().contains("\"logical_ref\""))
            || candidateFile.json().first().has("object", "logical_ref")
        ? Optional.of(candidateFile.as(FORMAT))
        : Optional.empty();
  }

  @Override
  public Optional<String> explain(CandidateFile candidateFile) {
    JsonOutline.Head root = candidateFile.json().root();
    if (root.has("ciphertext_b64u") && root.has("protected")) {
      return Optional.of(ENCRYPTED);
    }
    if (DumpReader.isList(candidateFile.start())) {
      return Optional.of(
          "This is the list of an MCMA library, but no folder `objects` lies beside it. Import the"
              + " folder that holds both.");
    }
    if (Stream.of(StoredObject.Sort.values())
        .anyMatch(sort -> root.has(sort.versionKey) || root.has("record", sort.versionKey))) {
      return Optional.of(
          "This is one object of an MCMA library, without the list that says where it belongs. "
              + HOW_TO_EXPORT);
    }
    return root.has("ok") && root.has("error")
        ? Optional.of(
            "If this is a dump of MCMA, every read in it failed. Check the session cookie, and dump"
                + " it again.")
        : Optional.empty();
  }

  /** It takes two readings, since a link's target may come later, or under another name. */
  @Override
  public void read(List<InputDocument> documents, RecordSink sink, InputErrors errors) {
    var library = new Library();
    documents.forEach(new DumpReader(sink, errors, object -> library.add(object, errors))::read);
    errors.refuseIfAny();
    library.finish();
    var records = new LibraryRecords(library, sink);
    Set<String> done = new HashSet<>();
    documents.forEach(
        new DumpReader(
                new CountingSink(),
                errors,
                object -> {
                  if (done.add(object.reference())) {
                    records.add(object);
                    new ContentChecks(object, sink).run();
                  }
                })
            ::read);
  }

  @Override
  public List<Section> describe(Ref record, JsonNode body, Lookup lookup) {
    return new LibraryRecordView(record, body.path("content"), lookup).sections();
  }
}
