package dev.stemma.ingest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.databind.JsonNode;
import dev.stemma.format.CountingSink;
import dev.stemma.format.Excerpts;
import dev.stemma.format.Format;
import dev.stemma.format.InputDocument;
import dev.stemma.format.ReadingOption;
import dev.stemma.format.RecordSink;
import dev.stemma.format.input.InputErrors;
import dev.stemma.format.input.InputFile;
import dev.stemma.format.mapping.Answer;
import dev.stemma.format.mapping.MappedFormat;
import dev.stemma.format.mapping.Preview;
import dev.stemma.model.InputRefusedException;
import dev.stemma.model.Kind;
import dev.stemma.model.Snapshot;
import dev.stemma.model.SourceLocation;
import dev.stemma.store.KeptFiles;
import dev.stemma.util.Cancellation;
import dev.stemma.util.Json;
import dev.stemma.util.Sha256;
import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongConsumer;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.lang3.StringUtils;

/** The spooled files of one import, recognised as documents of one family. It needs no database. */
public final class ImportFiles {
  /** A policy lies beside the data, and is no part of them. */
  public static final List<String> POLICY_FILES =
      List.of("stemma-policy.yaml", "stemma-policy.yml");

  private static final long QUICK_READ_LIMIT = 8 << 20;

  private final ImportTempFiles spool;
  private final Format format;
  private final SortedMap<String, String> options;
  private final List<InputDocument> documents;
  private final List<Snapshot.Notice> notices;
  private final Map<String, ImportTempFiles.Entry> entries = new TreeMap<>();

  /** Throws a {@link InputRefusedException} if these files cannot be a snapshot. */
  public ImportFiles(ImportTempFiles spool) {
    this(spool, List.of());
  }

  /** {@code chosen} are {@link ReadingOption}s, as a user writes them. */
  public ImportFiles(ImportTempFiles spool, List<String> chosen) {
    List<ImportTempFiles.Entry> given =
        spool.entries().stream()
            .filter(
                entry ->
                    !POLICY_FILES.contains(
                        StringUtils.substringAfterLast("/" + entry.file().name(), "/")))
            .toList();
    if (given.isEmpty()) {
      throw InputRefusedException.of(
          spool.title(), "There is no file to import: the folder or ZIP is empty.");
    }
    this.spool = spool;
    SortedMap<String, InputFile> files = new TreeMap<>();
    for (ImportTempFiles.Entry entry : given) {
      entries.put(entry.file().name(), entry);
      files.put(entry.file().name(), entry.file());
    }
    Recognition recognition;
    try {
      recognition =
          new Recognition(
              files,
              spool.entries().stream()
                  .filter(ImportTempFiles.Entry::byName)
                  .map(entry -> entry.file().name())
                  .collect(toSet()));
    } catch (InputRefusedException refusal) {
      throw withExcerpts(refusal);
    }
    format = recognition.format();
    options = ReadingOption.parse(chosen, format.options());
    documents = recognition.documents().stream().map(document -> document.under(options)).toList();
    notices = recognition.notices();
  }

  /** Its format, if that takes a mapping and none is among the files. */
  public Optional<MappedFormat> lackingMapping() {
    return format instanceof MappedFormat mapped && supplied().stream().noneMatch(mapped::isMapping)
        ? Optional.of(mapped)
        : Optional.empty();
  }

  /**
   * A mapping that was made for other files, changed to name these, if they lack one and it fits.
   */
  public Optional<JsonNode> refit(JsonNode mapping) {
    return lackingMapping().flatMap(mapped -> mapped.refit(mapping, documents));
  }

  public ImportFiles withMapping(JsonNode mapping) {
    Uncheck.run(
        () -> spool.useMapping(new ByteArrayInputStream(Json.write(mapping).getBytes(UTF_8))));
    return new ImportFiles(spool);
  }

  /** How the files would be read. Nothing is kept. */
  public Preview preview(List<Answer> answers) {
    Preview preview;
    if (format instanceof MappedFormat mapped) {
      preview = mapped.preview(watched(Progress.SILENT), answers);
    } else {
      var counted = new CountingSink();
      read(counted, new InputErrors(), Progress.SILENT);
      preview =
          new Preview(
              null, List.of(), counted.records(), counted.links(), true, List.of(), List.of());
    }
    return preview.alsoAsking(
        notices.stream()
            .filter(notice -> notice.sort() == Snapshot.Notice.Sort.UNREAD)
            .map(
                notice ->
                    new Preview.Question(
                        SourceLocation.startOf(notice.file()), notice.message(), List.of()))
            .toList());
  }

  /**
   * Refuses small files now, if they are to be refused, so that no one waits for a database first.
   */
  public void refuseEarly() {
    if (size() <= QUICK_READ_LIMIT) {
      read(new CountingSink(), new InputErrors(), Progress.SILENT);
    }
  }

  /** Throws an {@link InputRefusedException} unless all of them can be read. */
  public void read(RecordSink sink, InputErrors errors, Progress progress) {
    try {
      format.read(watched(progress), sink, errors);
      errors.refuseIfAny();
    } catch (InputRefusedException refusal) {
      throw format.showsExcerpts() ? withExcerpts(refusal) : refusal;
    }
  }

  /**
   * The documents, whose reading reports its progress, and stops if it is unwanted or too large.
   */
  private List<InputDocument> watched(Progress progress) {
    long total = size();
    var done = new AtomicLong();
    var heap = new HeapGuard();
    LongConsumer onRead =
        bytes -> {
          long read = Math.min(total, done.addAndGet(bytes));
          Cancellation.check();
          heap.check((double) read / Math.max(1, total));
          progress.report(Progress.Phase.READING, read, total);
        };
    return documents.stream().map(document -> document.reportingTo(onRead)).toList();
  }

  private InputRefusedException withExcerpts(InputRefusedException refusal) {
    return refusal.mapByFile(
        (name, inFile) -> Excerpts.add(requireNonNull(entries.get(name)).file(), inFile));
  }

  private long size() {
    return documents.stream()
        .flatMap(
            document ->
                Stream.concat(Stream.of(document.file()), document.companions().values().stream()))
        .mapToLong(file -> requireNonNull(entries.get(file.name())).size())
        .sum();
  }

  private ImportTempFiles.Entry entryOf(InputDocument document) {
    return requireNonNull(entries.get(document.file().name()));
  }

  /**
   * What it takes to read these files again, if a mapping could settle something in them. A file
   * that was left unread is among them, or the next reading would no longer say so.
   */
  List<ImportTempFiles.Entry> worthKeeping(List<Snapshot.Notice> all) {
    Set<String> open =
        all.stream().filter(Snapshot.Notice::isCaveat).map(Snapshot.Notice::file).collect(toSet());
    if (!(format instanceof MappedFormat mapped)
        || !documents.stream().allMatch(mapped::mayKeep)
        || documents.stream().noneMatch(document -> open.contains(document.file().name()))) {
      return List.of();
    }
    List<ImportTempFiles.Entry> kept =
        Stream.concat(
                data().map(this::entryOf),
                open.stream().flatMap(name -> Stream.ofNullable(entries.get(name))))
            .distinct()
            .toList();
    return kept.stream().mapToLong(ImportTempFiles.Entry::size).sum() <= KeptFiles.MOST_BYTES
        ? kept
        : List.of();
  }

  private Stream<InputDocument> data() {
    return documents.stream()
        .filter(
            document ->
                !(format instanceof MappedFormat mapped && mapped.isMapping(document.format())));
  }

  /**
   * Whether these are the files of a snapshot, which only another mapping could make other records
   * of.
   */
  boolean areThoseOf(Snapshot snapshot) {
    Set<String> own = data().map(this::sha256Of).collect(toSet());

    return format instanceof MappedFormat mapped
        && own.equals(
            snapshot.documents().stream()
                .filter(document -> !mapped.isMapping(document.format()))
                .map(Snapshot.Document::sha256)
                .collect(toSet()));
  }

  Format format() {
    return format;
  }

  List<InputDocument> documents() {
    return documents;
  }

  String title() {
    return format instanceof MappedFormat mapped
            && entries.values().stream().allMatch(ImportTempFiles.Entry::byName)
        ? mapped.titleOf(documents).orElse(spool.title())
        : spool.title();
  }

  List<Snapshot.Notice> notices() {
    return notices;
  }

  String sha256Of(InputDocument document) {
    return entryOf(document).sha256();
  }

  /** The kinds of record whose file is here. */
  Set<Kind> suppliedKinds() {
    Set<String> supplied = supplied();
    return format.documentFormats().stream()
        .filter(each -> supplied.contains(each.name()))
        .flatMap(each -> each.kinds().stream())
        .collect(toSet());
  }

  /** The formats of the documents. */
  public Set<String> supplied() {
    return documents.stream().map(InputDocument::format).collect(toSet());
  }

  /** A hash of every file's name and bytes, and of the options. */
  String fingerprint() {
    return Sha256.ofParts(
        Stream.concat(
                entries.values().stream()
                    .flatMap(entry -> Stream.of(entry.file().name(), entry.sha256())),
                options.entrySet().stream().map(Object::toString))
            .toList());
  }
}
