package dev.stemma.format;

import dev.stemma.model.Kind;
import dev.stemma.model.Problem;
import dev.stemma.model.Words;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Optional;

/** A family of file formats whose documents can make up one snapshot together. */
public interface Format {
  /** The name by which snapshots know this family. */
  String family();

  /** What it reads, for the user whose file was something else. */
  String description();

  /** Every kind of record that its files can state or name. */
  List<Kind> kinds();

  /** The kind of that name. Only a mistyped request can name another. */
  default Kind kind(String name) {
    return kinds().stream()
        .filter(kind -> kind.name().equals(name))
        .findFirst()
        .orElseThrow(
            () ->
                Problem.notFound(
                    "This snapshot has no kind "
                        + Words.quote(name)
                        + ". "
                        + Words.advice(name, kinds().stream().map(Kind::name).toList())));
  }

  /** The sorts of file that it has. */
  List<DocumentFormat> documentFormats();

  /** The format of the file, judged by its content, if it is meant to be one of this family's. */
  Optional<String> recognise(InputFile file);

  /**
   * Passes every record to the sink, and every reason for refusal to {@code faults}. Once there is
   * a fault, what the sink has received is thrown away.
   */
  void read(List<InputDocument> documents, RecordSink sink, Faults faults);

  /** Writes a document that was read earlier in its canonical bytes. */
  void writeCanonical(StoredDocument document, Writer out) throws IOException;

  /** The hash by which the format's own tools know a document's content, if they have one. */
  default Optional<String> fingerprint(StoredDocument document) {
    return Optional.empty();
  }
}
