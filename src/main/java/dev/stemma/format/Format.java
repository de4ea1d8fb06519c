package dev.stemma.format;

import com.fasterxml.jackson.databind.JsonNode;
import dev.stemma.format.input.InputErrors;
import dev.stemma.format.view.FormatPages;
import dev.stemma.format.view.Lookup;
import dev.stemma.format.view.Section;
import dev.stemma.model.Kind;
import dev.stemma.model.Ref;
import dev.stemma.model.Vocabulary;
import dev.stemma.util.Problem;
import dev.stemma.util.Typos;
import java.util.List;
import java.util.Optional;

/** A family of file formats whose documents can make up one snapshot together. */
public abstract class Format {
  private final String family;
  private final String description;
  private final Vocabulary vocabulary;
  private final List<DocumentFormat> documentFormats;

  /**
   * Declares the family.
   *
   * @param family the name by which snapshots know it, and that of its folder in {@code
   *     cypher/rules}
   * @param description what it reads, for the user whose file was something else
   * @param vocabulary every kind of record that its files can state or name, with its names for the
   *     fields that shared code reads
   * @param documentFormats the sorts of file that it has
   */
  protected Format(
      String family,
      String description,
      Vocabulary vocabulary,
      List<DocumentFormat> documentFormats) {
    this.family = family;
    this.description = description;
    this.vocabulary = vocabulary;
    this.documentFormats = documentFormats;
  }

  public final String family() {
    return family;
  }

  public final String description() {
    return description;
  }

  public final Vocabulary vocabulary() {
    return vocabulary;
  }

  public final List<Kind> kinds() {
    return vocabulary.kinds();
  }

  public final List<DocumentFormat> documentFormats() {
    return documentFormats;
  }

  /** The kind of that name. Only a mistyped request can name another. */
  public final Kind kind(String name) {
    return Typos.choose(
        name, kinds(), Kind::name, Problem.Reason.NOT_FOUND, "This snapshot has no kind");
  }

  /** The file as a document of this family, if its content shows that it is meant to be one. */
  public abstract Optional<InputDocument> recognise(CandidateFile candidateFile);

  /** For a file that no family recognised: what it lacks, if it is akin to this one. */
  public Optional<String> explain(CandidateFile candidateFile) {
    return Optional.empty();
  }

  /**
   * Passes every record to the sink, and every reason for refusal to {@code errors}. Once there is
   * an input error, what the sink has received is thrown away.
   */
  public abstract void read(List<InputDocument> documents, RecordSink sink, InputErrors errors);

  /** The choices that a user has about reading. Each document has those that were made. */
  public List<ReadingOption> options() {
    return List.of();
  }

  /** Whether a place in this file is a line of text, and not a row of a table in a binary file. */
  public boolean hasLines(String file) {
    return true;
  }

  /** Whether a refusal may show the line that is at fault. */
  public boolean showsExcerpts() {
    return true;
  }

  /** What the record's page says of it. The body is a missing node if no file states the record. */
  public List<Section> describe(Ref record, JsonNode body, Lookup lookup) {
    return List.of();
  }

  /** The pages that it has besides those of its records. */
  public Optional<FormatPages> pages() {
    return Optional.empty();
  }

  /** What a snapshot's overview answers in the words of this format's users, below the summary. */
  public List<Section> overview(Lookup lookup) {
    return List.of();
  }

  /** The record that stands for a whole snapshot, if it is there: where a reader should begin. */
  public Optional<Ref> frontRecord() {
    return Optional.empty();
  }

  /** What is added to a file's name to name another, without which it would be read wrongly. */
  public List<String> companionSuffixes() {
    return List.of();
  }
}
