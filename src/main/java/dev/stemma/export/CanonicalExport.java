package dev.stemma.export;

import static java.util.Objects.requireNonNull;

import dev.stemma.format.CanonicalFormat;
import dev.stemma.format.all.Formats;
import dev.stemma.model.Caveat;
import dev.stemma.model.Snapshot;
import dev.stemma.model.StoredDocument;
import dev.stemma.store.Documents;
import dev.stemma.util.Problem;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.function.IOConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A snapshot's own documents in their canonical bytes, whole or cut down to one subject's records.
 */
final class CanonicalExport {
  private final Exports.Sources sources;
  private final Snapshot snapshot;
  private final CanonicalFormat format;
  private final Documents documents;
  private final List<Caveat> caveats;

  CanonicalExport(Exports.Sources sources, Snapshot snapshot, List<Caveat> caveats) {
    this.caveats = caveats;
    this.sources = sources;
    this.snapshot = snapshot;
    if (!(Formats.of(snapshot.family()) instanceof CanonicalFormat canonical)) {
      throw Problem.badRequest(
          "The files of this snapshot have no canonical form, and so no subsets. Export its graph"
              + " as prov-json instead.");
    }
    format = canonical;
    documents = sources.documents();
  }

  Export document(@Nullable String name) {
    Snapshot.Document document = Documents.choose(snapshot, name);
    return new Export(
        lastName(document),
        "application/json",
        sources.records().subjects(snapshot, document.name()),
        caveats,
        written(documents.open(snapshot, document)));
  }

  /** One file if the records come from one, and else a ZIP. */
  Export subset(@Nullable String subject, @Nullable String claim) {
    Subset subset =
        claim != null
            ? Subset.ofClaim(sources, snapshot, claim)
            : Subset.ofSubject(sources, snapshot, requireNonNull(subject));
    Map<String, StoredDocument> parts = new TreeMap<>();
    snapshot.documents().stream()
        .filter(document -> subset.documents().contains(document.name()))
        .forEach(
            document ->
                parts.put(
                    document.name(),
                    documents.open(snapshot, document, subset.records()::contains)));
    String name = claim == null ? subset.subject() : subset.subject() + "-" + claim;
    List<String> subjects = List.of(subset.subject());
    if (parts.size() == 1) {
      return new Export(
          name + ".json",
          "application/json",
          subjects,
          caveats,
          written(parts.values().iterator().next()));
    }
    return new Export(
        name + ".zip",
        "application/zip",
        subjects,
        caveats,
        out -> {
          var zip = new ZipOutputStream(out);
          for (var part : parts.entrySet()) {
            // A name came from the user, and must not lead out of the folder that the ZIP is
            // unpacked in.
            zip.putNextEntry(
                new ZipEntry(part.getKey().replaceAll("[/\\\\:]", "-").replaceFirst("^\\.+", "")));
            written(part.getValue()).accept(zip);
          }
          zip.finish();
        });
  }

  private IOConsumer<OutputStream> written(StoredDocument document) {
    return Export.inUtf8(out -> format.writeCanonical(document, out));
  }

  private static String lastName(Snapshot.Document document) {
    return document.name().substring(document.name().lastIndexOf('/') + 1);
  }
}
