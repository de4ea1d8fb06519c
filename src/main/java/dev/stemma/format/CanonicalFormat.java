package dev.stemma.format;

import dev.stemma.model.StoredDocument;
import java.io.IOException;
import java.io.Writer;
import java.util.Optional;

/** A family whose documents have one canonical spelling, and so can be written out again. */
public interface CanonicalFormat {
  /** Writes a document that was read earlier in its canonical bytes. */
  void writeCanonical(StoredDocument document, Writer out) throws IOException;

  /** The hash by which the format's own tools know a document's content, if they have one. */
  Optional<String> fingerprint(StoredDocument document);
}
