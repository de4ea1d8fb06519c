package dev.stemma.format.mapping;

import com.fasterxml.jackson.databind.JsonNode;
import dev.stemma.format.InputDocument;
import dev.stemma.format.input.InputFile;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/** A family whose files do not say what they mean. A mapping does, and is one of its documents. */
public interface MappedFormat {
  /** In the corner of a matrix, it says what its empty cells mean. */
  String EMPTY_IS_TOO_LATE = "empty = NA";

  /** What a mapping is called if it is to be found beside its data. It outranks any other. */
  String MAPPING_FILE = "stemma-mapping.json";

  boolean isMapping(String documentFormat);

  /** How the documents would be read once {@code answers} are applied, in order. */
  Preview preview(List<InputDocument> documents, List<Answer> answers);

  /** A mapping that was made for other files, changed to name these, if it fits them. */
  Optional<JsonNode> refit(JsonNode mapping, List<InputDocument> documents);

  /** Whether a mapping that lies beside some files is meant for any of them. */
  boolean concerns(InputFile mapping, Collection<String> fileNames);

  /** Whether a file may be kept whole, for its questions to be settled later. */
  boolean mayKeep(InputDocument document);

  /** The answer by which a preview parts the entries that were joined to this paper. */
  static Answer partingOf(String paper) {
    return new Answer("joined:" + paper, "apart");
  }

  /** What to call a snapshot of these files, if the first one's name would mislead. */
  Optional<String> titleOf(List<InputDocument> documents);

  /** Files to fill in, for someone who types the records by hand. */
  List<Starter> starters();

  /** {@code file} lies in {@code web/static/templates}. */
  record Starter(String title, String explanation, String file) {}
}
