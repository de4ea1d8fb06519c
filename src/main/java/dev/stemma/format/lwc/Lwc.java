package dev.stemma.format.lwc;

import com.fasterxml.jackson.databind.JsonNode;
import dev.stemma.format.CandidateFile;
import dev.stemma.format.DocumentFormat;
import dev.stemma.format.Format;
import dev.stemma.format.InputDocument;
import dev.stemma.format.RecordSink;
import dev.stemma.format.input.InputErrors;
import dev.stemma.format.input.InputFile;
import dev.stemma.format.view.Lookup;
import dev.stemma.format.view.Section;
import dev.stemma.model.InputRefusedException;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.model.Vocabulary;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The stores of one llm-wiki-cli installation, any of which may be left out. */
public final class Lwc extends Format {
  /** The rules that read a table which older stores lack. */
  private record Need(StoreType store, String table, List<String> rules) {}

  private static final List<Need> NEEDS =
      List.of(
          new Need(StoreType.WIKI, "page_provenance", List.of("label-without-source")),
          new Need(StoreType.WIKI, "source_path_revisions", List.of("superseded-source-cited")),
          new Need(
              StoreType.WIKI,
              "memory_relations",
              List.of(
                  "unresolved-contradiction", "overruled-without-basis", "older-supersedes-newer")),
          new Need(
              StoreType.PRACTICE,
              "grade_history",
              List.of("grade-history-mismatch", "grade-raised-by-override")));

  public Lwc() {
    super(
        "lwc",
        "the SQLite stores of llm-wiki-cli",
        Vocabulary.of(Kinds.ALL, Map.of()),
        Stream.of(StoreType.values())
            .map(type -> new DocumentFormat(type.format(), type.noun, type.kinds()))
            .toList());
  }

  @Override
  public Optional<InputDocument> recognise(CandidateFile candidateFile) {
    if (!candidateFile.beginsWith(SqliteCopy.SIGNATURE)) {
      return Optional.empty();
    }
    Map<String, InputFile> companions = companions(candidateFile);
    try (var store = SqliteCopy.of(candidateFile.file(), companions.get(SqliteCopy.LOG))) {
      return StoreType.of(store)
          .map(type -> new InputDocument(candidateFile.file(), type.format(), companions));
    }
  }

  private static Map<String, InputFile> companions(CandidateFile candidateFile) {
    String name = candidateFile.file().name();
    Map<String, InputFile> beside =
        new HashMap<>(candidateFile.beside(name.substring(name.lastIndexOf('/') + 1) + "-"));
    beside.keySet().retainAll(Set.of(SqliteCopy.LOG, "shm"));
    return beside;
  }

  @Override
  public Optional<String> explain(CandidateFile candidateFile) {
    if (candidateFile.beginsWith("LWCARC01")) {
      return Optional.of(
          "This is an archive from `lwc compress`, which holds no copy of the wiki store. Run `lwc"
              + " checkpoint create audit`, and import .lwc/checkpoints/audit.db.");
    }
    if (!candidateFile.beginsWith(SqliteCopy.SIGNATURE)) {
      return Optional.empty();
    }
    try (var store =
        SqliteCopy.of(candidateFile.file(), companions(candidateFile).get(SqliteCopy.LOG))) {
      return StoreType.nearMiss(store)
          .or(
              () ->
                  Optional.of(
                      store.isEmpty()
                          ? "This SQLite database has no tables. If a `-wal` file lay beside it,"
                              + " they are in that: import both."
                          : "This is a SQLite database, but has the tables of none of"
                              + " llm-wiki-cli's stores. Import .lwc/wiki.db, or a checkpoint of"
                              + " it."));
    }
  }

  @Override
  public void read(List<InputDocument> documents, RecordSink sink, InputErrors errors) {
    Map<String, InputDocument> byFormat = new HashMap<>();
    for (InputDocument document : documents) {
      InputDocument other = byFormat.putIfAbsent(document.format(), document);
      if (other != null) {
        throw InputRefusedException.of(
            document.file().name(),
            "This is a second store of its sort, beside %s. Import one of each, and checkpoints as snapshots of their own."
                .formatted(other.file().name()));
      }
    }
    for (InputDocument document : documents) {
      try (var store = SqliteCopy.of(document.file(), document.companions().get(SqliteCopy.LOG))) {
        read(document.file(), store, sink);
      }
    }
  }

  private static void read(InputFile file, SqliteCopy store, RecordSink sink) {
    StoreType type = StoreType.of(store).orElseThrow();
    if (store.version() > type.newestVersion) {
      sink.notice(
          file,
          "This %s has version %d, newer than the %d that this Stemma knows. What it knows of it was read."
              .formatted(type.noun, store.version(), type.newestVersion));
    }
    NEEDS.stream()
        .filter(need -> need.store() == type && !store.has(need.table()))
        .forEach(
            need ->
                need.rules()
                    .forEach(
                        rule ->
                            sink.skipped(
                                new Snapshot.Skipped(
                                    rule,
                                    "The %s has no table %s."
                                        .formatted(type.noun, need.table())))));
    switch (type) {
      case WIKI -> {
        new WikiReader(store, sink).read();
        new MemoryReader(store, sink).read();
      }
      case PRACTICE -> new PracticeReader(store, sink).read();
      case BOOK -> Passages.readBooks(store, sink);
      case TUTOR -> Passages.readTurns(store, sink);
    }
    if (!store.strangeTimes().isEmpty()) {
      sink.notice(
          file,
          "Some values in "
              + String.join(", ", store.strangeTimes())
              + " are no times, so the rules that compare them were not applied to those rows.");
    }
  }

  @Override
  public List<Section> describe(Ref record, JsonNode body, Lookup lookup) {
    return new StoreRecordView(record, body, lookup).sections();
  }

  /** A database without its write-ahead log would lack its latest commits. */
  @Override
  public List<String> companionSuffixes() {
    return List.of("-" + SqliteCopy.LOG);
  }

  @Override
  public boolean hasLines(String file) {
    return false;
  }
}
