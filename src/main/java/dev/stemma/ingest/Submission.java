package dev.stemma.ingest;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.stemma.format.Excerpts;
import dev.stemma.format.Faults;
import dev.stemma.format.Format;
import dev.stemma.format.Formats;
import dev.stemma.format.InputDocument;
import dev.stemma.format.InputFile;
import dev.stemma.format.RecordSink;
import dev.stemma.format.Specimen;
import dev.stemma.model.Fault;
import dev.stemma.model.Kind;
import dev.stemma.model.Place;
import dev.stemma.model.Refusal;
import dev.stemma.model.Sha256;
import dev.stemma.model.Snapshot;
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
public final class Submission {
  private static final long QUICK_READ_LIMIT = 8 << 20;

  private static final Comparator<InputFile> SHALLOWEST_FIRST =
      Comparator.comparingInt(file -> StringUtils.countMatches(file.name(), '/'));

  private final Format format;
  private final List<InputDocument> documents;
  private final List<Snapshot.Notice> notices = new ArrayList<>();
  private final Map<String, Spool.Entry> entries = new TreeMap<>();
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
  private record Stranger(Fault why, @Nullable Format family) {}

  /** Throws a {@link Refusal} if these files cannot be a snapshot. */
  public Submission(Spool spool) {
    if (spool.entries().isEmpty()) {
      throw Refusal.of(spool.title(), "There is no file to import: the folder or ZIP is empty.");
    }
    SortedMap<String, InputFile> files = new TreeMap<>();
    for (Spool.Entry entry : spool.entries()) {
      entries.put(entry.file().name(), entry);
      files.put(entry.file().name(), entry.file());
    }
    List<Recognised> recognised = new ArrayList<>();
    refuseOnFaults(new Faults(), true, faults -> sort(files, recognised, faults));
    format = onlyFamily(recognised);
    documents = recognised.stream().map(Recognised::document).toList();
    title = spool.title();
  }

  private void sort(
      SortedMap<String, InputFile> files, List<Recognised> recognised, Faults faults) {
    Set<InputFile> companions = new HashSet<>();
    List<Stranger> strangers = new ArrayList<>();
    // A document's companions lie below it, or have its name and more.
    for (InputFile file : files.values().stream().sorted(SHALLOWEST_FIRST).toList()) {
      if (!companions.contains(file)) {
        recognise(new Specimen(file, files), strangers)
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
        strangers.add(
            new Stranger(
                new Fault(
                    Place.startOf(stray.document().file().name()),
                    "It only adds to files of another format than those here."),
                null));
      }
    }
    for (Stranger stranger : strangers) {
      Place place = stranger.why().place();
      if (recognised.isEmpty()
          || families.contains(stranger.family())
          || requireNonNull(entries.get(place.file())).byName()) {
        faults.add(stranger.why());
      } else {
        notices.add(
            new Snapshot.Notice(place.file(), null, "Not imported. " + stranger.why().message()));
      }
    }
  }

  private static Optional<Recognised> recognise(Specimen specimen, List<Stranger> strangers) {
    for (Format format : Formats.all()) {
      try {
        Optional<InputDocument> document = format.recognise(specimen);
        if (document.isPresent()) {
          return Optional.of(new Recognised(format, document.get()));
        }
      } catch (Refusal damage) {
        strangers.add(new Stranger(damage.faults().get(0), format));
        return Optional.empty();
      }
    }
    strangers.add(new Stranger(Formats.explainUnrecognised(specimen), null));
    return Optional.empty();
  }

  private static Format onlyFamily(List<Recognised> recognised) {
    Recognised first = recognised.get(0);
    for (Recognised other : recognised) {
      if (!other.format().equals(first.format())) {
        throw Refusal.of(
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
      read(RecordSink.NOWHERE, new Faults(), Progress.SILENT);
    }
  }

  void read(RecordSink sink, Faults faults, Progress progress) {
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
    refuseOnFaults(faults, format.showsExcerpts(), found -> format.read(watched, sink, found));
  }

  private void refuseOnFaults(Faults faults, boolean showsExcerpts, Consumer<Faults> work) {
    try {
      work.accept(faults);
      faults.refuseIfAny();
    } catch (Refusal refusal) {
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

  private Spool.Entry entryOf(InputDocument document) {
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
  Set<String> supplied() {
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
