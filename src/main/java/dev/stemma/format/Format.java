package dev.stemma.format;

import com.fasterxml.jackson.databind.JsonNode;
import dev.stemma.format.view.FormatPages;
import dev.stemma.format.view.Lookup;
import dev.stemma.format.view.Section;
import dev.stemma.model.Kind;
import dev.stemma.model.Ref;
import dev.stemma.model.Vocabulary;
import dev.stemma.util.Problem;
import dev.stemma.util.TextUtils;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A family of file formats whose documents can make up one snapshot together. */
public interface Format {
  /**
   * The name by which snapshots know this family, and that of its folder in {@code cypher/rules}.
   */
  String family();

  /** What it reads, for the user whose file was something else. */
  String description();

  /** Every kind of record that its files can state or name. */
  List<Kind> kinds();

  /** Its kinds, with its names for the fields that shared code reads. */
  default Vocabulary vocabulary() {
    return Vocabulary.of(kinds(), Map.of());
  }

  /** The kind of that name. Only a mistyped request can name another. */
  default Kind kind(String name) {
    return kinds().stream()
        .filter(kind -> kind.name().equals(name))
        .findFirst()
        .orElseThrow(
            () ->
                Problem.notFound(
                    "This snapshot has no kind "
                        + TextUtils.quote(name)
                        + ". "
                        + TextUtils.advice(name, kinds().stream().map(Kind::name).toList())));
  }

  /** The sorts of file that it has. */
  List<DocumentFormat> documentFormats();

  /** The file as a document of this family, if its content shows that it is meant to be one. */
  Optional<InputDocument> recognise(CandidateFile candidateFile);

  /** For a file that no family recognised: what it lacks, if it is akin to this one. */
  default Optional<String> explain(CandidateFile candidateFile) {
    return Optional.empty();
  }

  /**
   * Passes every record to the sink, and every reason for refusal to {@code errors}. Once there is
   * an input error, what the sink has received is thrown away.
   */
  void read(List<InputDocument> documents, RecordSink sink, InputErrors errors);

  /** Whether a place in this file is a line of text, and not a row of a table in a binary file. */
  default boolean hasLines(String file) {
    return true;
  }

  /** Whether a refusal may show the line that is at fault. */
  default boolean showsExcerpts() {
    return true;
  }

  /** What the record's page says of it. The body is a missing node if no file states the record. */
  default List<Section> describe(Ref record, JsonNode body, Lookup lookup) {
    return List.of();
  }

  /** The pages that it has besides those of its records. */
  default Optional<FormatPages> pages() {
    return Optional.empty();
  }

  /** The record that stands for a whole snapshot, if it is there: where a reader should begin. */
  default Optional<Ref> frontRecord() {
    return Optional.empty();
  }

  /**
   * For a record that exists to have its overlap measured: what to call the things that overlap.
   */
  default Optional<OverlapTerms> overlapTerms(Ref record) {
    return Optional.empty();
  }

  /** Files to fill in, for someone who types the records by hand. */
  default List<Starter> starters() {
    return List.of();
  }

  /** What is added to a file's name to name another, without which it would be read wrongly. */
  default List<String> companionSuffixes() {
    return List.of();
  }

  /** Each noun in the singular and the plural. */
  record OverlapTerms(String member, String members, String origin, String origins) {
    public static final OverlapTerms GENERAL =
        new OverlapTerms("member", "members", "origin", "origins");

    public OverlapTerms counting(String one, String several) {
      return new OverlapTerms(member, members, one, several);
    }
  }

  /** {@code file} lies in {@code web/static/templates}. */
  record Starter(String title, String explanation, String file) {}
}
