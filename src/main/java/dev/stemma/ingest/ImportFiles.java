package dev.stemma.ingest;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.stemma.format.CandidateFile;
import dev.stemma.format.Excerpts;
import dev.stemma.format.Format;
import dev.stemma.format.Formats;
import dev.stemma.format.InputDocument;
import dev.stemma.format.InputErrors;
import dev.stemma.format.InputFile;
import dev.stemma.format.RecordSink;
import dev.stemma.model.InputError;
import dev.stemma.model.InputRefusedException;
import dev.stemma.model.Kind;
import dev.stemma.model.Snapshot;
import dev.stemma.model.SourceLocation;
import dev.stemma.util.Sha256;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** The spooled files of one import, recognised as documents of one family. It needs no database. */
public final class ImportFiles {
  private static final long QUICK_READ_LIMIT = 8 << 20;

  private static final Comparator<InputFile> SHALLOWEST_FIRST =
      Comparator.comparingInt(file -> StringUtils.countMatches(file.name(), '/'));

  private final Format format;
  private final List<InputDocument> documents;
  private final List<Snapshot.Notice> notices = new ArrayList<>();
  private final Map<String, ImportTempFiles.Entry> entries = new TreeMap<>();
  private final String title;

  private record Recognised(Format format, InputDocument document) {
    boolean standsAlone() {
      return format.standsAlone(document);
    }
  }

  /**
   * {@code family} is set for a damaged file, which must not be passed over if it is one of the
   * rest.
   */
  private record UnrecognisedFile(InputError why, @Nullable Format family) {}

  /** Throws a {@link InputRefusedException} if these files cannot be a snapshot. */
  public ImportFiles(ImportTempFiles spool) {
    if (spool.entries().isEmpty()) {
      throw InputRefusedException.of(
          spool.title(), "There is no file to import: the folder or ZIP is empty.");
    }
    SortedMap<String, InputFile> files = new TreeMap<>();
    for (ImportTempFiles.Entry entry : spool.entries()) {
      entries.put(entry.file().name(), entry);
      files.put(entry.file().name(), entry.file());
    }
    List<Recognised> recognised = new ArrayList<>();
    refuseOnErrors(new InputErrors(), true, errors -> sort(files, recognised, errors));
    format = onlyFamily(recognised);
    documents = recognised.stream().map(Recognised::document).toList();
    title = spool.title();
  }

  private void sort(
      SortedMap<String, InputFile> files, List<Recognised> recognised, InputErrors errors) {
    Set<InputFile> companions = new HashSet<>();
    List<UnrecognisedFile> unrecognisedFiles = new ArrayList<>();
    // A document's companions lie below it, or have its name and more.
    for (InputFile file : files.values().stream().sorted(SHALLOWEST_FIRST).toList()) {
      if (!companions.contains(file)) {
        recognise(new CandidateFile(file, files), unrecognisedFiles)
            .ifPresent(
                found -> {
                  recognised.add(found);
                  companions.addAll(found.document().companions().values());
                });
      }
    }
    recognised.sort(Comparator.comparing(found -> found.document().file().name()));
    Set<Format> families =
        recognised.stream()
            .filter(Recognised::standsAlone)
            .map(Recognised::format)
            .collect(toSet());
    if (!families.isEmpty()) {
      for (Recognised stray :
          recognised.stream().filter(found -> !families.contains(found.format())).toList()) {
        recognised.remove(stray);
        unrecognisedFiles.add(
            new UnrecognisedFile(
                new InputError(
                    SourceLocation.startOf(stray.document().file().name()),
                    "It only adds to files of another format than those here."),
                null));
      }
    }
    for (UnrecognisedFile unrecognised : unrecognisedFiles) {
      SourceLocation place = unrecognised.why().place();
      if (recognised.isEmpty()
          || families.contains(unrecognised.family())
          || requireNonNull(entries.get(place.file())).byName()) {
        errors.add(unrecognised.why());
      } else {
        notices.add(
            new Snapshot.Notice(
                place.file(), null, "Not imported. " + unrecognised.why().message()));
      }
    }
  }

  private static Optional<Recognised> recognise(
      CandidateFile candidateFile, List<UnrecognisedFile> unrecognisedFiles) {
    for (Format format : Formats.all()) {
      try {
        Optional<InputDocument> document = format.recognise(candidateFile);
        if (document.isPresent()) {
          return Optional.of(new Recognised(format, document.get()));
        }
      } catch (InputRefusedException damage) {
        unrecognisedFiles.add(new UnrecognisedFile(damage.errors().get(0), format));
        return Optional.empty();
      }
    }
    unrecognisedFiles.add(new UnrecognisedFile(Formats.explainUnrecognised(candidateFile), null));
    return Optional.empty();
  }

  private static Format onlyFamily(List<Recognised> recognised) {
    Recognised first = recognised.get(0);
    for (Recognised other : recognised) {
      if (!other.format().equals(first.format())) {
        throw InputRefusedException.of(
            other.document().file().name(),
            "This is %s, but %s is %s. Import them as separate snapshots."
                .formatted(
                    other.document().format(),
                    first.document().file().name(),
                    first.document().format()));
      }
    }
    return first.format();
  }

  /**
   * Refuses small files now, if they are to be refused, so that no one waits for a database first.
   */
  public void refuseEarly() {
    if (size() <= QUICK_READ_LIMIT) {
      read(RecordSink.NOWHERE, new InputErrors(), Progress.SILENT);
    }
  }

  void read(RecordSink sink, InputErrors errors, Progress progress) {
    long total = size();
    var done = new AtomicLong();
    LongConsumer onRead =
        bytes ->
            progress.report(Progress.Phase.READING, Math.min(total, done.addAndGet(bytes)), total);
    List<InputDocument> watched =
        documents.stream()
            .map(
                document ->
                    new InputDocument(
                        document.file().reportingTo(onRead),
                        document.format(),
                        document.companions()))
            .toList();
    refuseOnErrors(errors, format.showsExcerpts(), found -> format.read(watched, sink, found));
  }

  private void refuseOnErrors(
      InputErrors errors, boolean showsExcerpts, Consumer<InputErrors> work) {
    try {
      work.accept(errors);
      errors.refuseIfAny();
    } catch (InputRefusedException refusal) {
      if (!showsExcerpts) {
        throw refusal;
      }
      throw refusal.mapByFile(
          (name, inFile) -> Excerpts.add(requireNonNull(entries.get(name)).file(), inFile));
    }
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

  Format format() {
    return format;
  }

  List<InputDocument> documents() {
    return documents;
  }

  String title() {
    return title;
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

  /** A hash of every file's name and bytes. */
  String fingerprint() {
    return Sha256.ofParts(
        entries.values().stream()
            .flatMap(entry -> Stream.of(entry.file().name(), entry.sha256()))
            .toList());
  }
}
