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
import dev.stemma.model.Fault;
import dev.stemma.model.Kind;
import dev.stemma.model.Refusal;
import dev.stemma.model.Sha256;
import dev.stemma.model.Snapshot;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.stream.Stream;

/** The spooled files of one import, recognised as documents of one family. It needs no database. */
public final class Submission {
  private static final long QUICK_READ_LIMIT = 8 << 20;

  private final Format format;
  private final List<InputDocument> documents;
  private final List<Snapshot.Notice> notices = new ArrayList<>();
  private final Map<String, Spool.Entry> entries = new TreeMap<>();
  private final String title;

  private record Recognised(Format format, InputDocument document) {}

  /** Throws a {@link Refusal} if these files cannot be a snapshot. */
  public Submission(Spool spool) {
    if (spool.entries().isEmpty()) {
      throw Refusal.of(spool.title(), "There is no file to import: the folder or ZIP is empty.");
    }
    List<Recognised> recognised = new ArrayList<>();
    List<Spool.Entry> strangers = new ArrayList<>();
    for (Spool.Entry entry : spool.entries()) {
      entries.put(entry.file().name(), entry);
      recognise(entry.file()).ifPresentOrElse(recognised::add, () -> strangers.add(entry));
    }

    refuseOnFaults(
        new Faults(),
        faults -> {
          for (Spool.Entry stranger : strangers) {
            Fault why = Formats.explainUnrecognised(stranger.file());
            if (stranger.byName() || recognised.isEmpty()) {
              faults.add(why);
            } else {
              notices.add(
                  new Snapshot.Notice(
                      stranger.file().name(), null, "Not imported. " + why.message()));
            }
          }
        });

    format = onlyFamily(recognised);
    documents = recognised.stream().map(Recognised::document).toList();
    title = spool.title();
  }

  private static Optional<Recognised> recognise(InputFile file) {
    return Formats.all().stream()
        .flatMap(
            format ->
                format
                    .recognise(file)
                    .map(name -> new Recognised(format, new InputDocument(file, name)))
                    .stream())
        .findFirst();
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
        bytes -> progress.report(Progress.Phase.READING, done.addAndGet(bytes), total);
    List<InputDocument> watched =
        documents.stream()
            .map(
                document ->
                    new InputDocument(document.file().reportingTo(onRead), document.format()))
            .toList();
    refuseOnFaults(faults, found -> format.read(watched, sink, found));
  }

  private void refuseOnFaults(Faults faults, Consumer<Faults> work) {
    try {
      work.accept(faults);
      faults.refuseIfAny();
    } catch (Refusal refusal) {
      throw refusal.mapByFile(
          (name, inFile) -> Excerpts.add(requireNonNull(entries.get(name)).file(), inFile));
    }
  }

  private long size() {
    return documents.stream().mapToLong(document -> entryOf(document).size()).sum();
  }

  private Spool.Entry entryOf(InputDocument document) {
    return requireNonNull(entries.get(document.file().name()));
  }

  Format format() {
    return format;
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
