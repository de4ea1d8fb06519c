package dev.stemma.export;

import dev.stemma.format.Format;
import dev.stemma.format.Formats;
import dev.stemma.format.StoredDocument;
import dev.stemma.model.Snapshot;
import dev.stemma.model.Words;
import dev.stemma.snapshots.Documents;
import org.jspecify.annotations.Nullable;

/** The exports of a snapshot. */
public final class Exports {
  private final Documents documents;

  /** What to export as. */
  public enum As {
    /** One document, in the bytes that its format's reference implementation writes. */
    CANONICAL;

    public static As parse(String word) {
      return Words.constant(As.class, "format to export as", word);
    }
  }

  public Exports(Documents documents) {
    this.documents = documents;
  }

  public Export prepare(Snapshot snapshot, As as, @Nullable String documentName) {
    return switch (as) {
      case CANONICAL -> canonical(snapshot, Documents.choose(snapshot, documentName));
    };
  }

  private Export canonical(Snapshot snapshot, Snapshot.Document document) {
    Format format = Formats.of(snapshot.family());
    StoredDocument stored = documents.open(snapshot, document);
    String fileName = document.name().substring(document.name().lastIndexOf('/') + 1);
    return new Export(fileName, "application/json", out -> format.writeCanonical(stored, out));
  }
}
