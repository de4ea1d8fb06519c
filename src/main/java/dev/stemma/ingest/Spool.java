package dev.stemma.ingest;

import static java.util.Objects.requireNonNullElse;

import dev.stemma.format.InputFile;
import dev.stemma.model.Ceiling;
import dev.stemma.model.Problem;
import dev.stemma.model.Refusal;
import dev.stemma.model.Scratch;
import dev.stemma.model.Sha256;
import dev.stemma.model.Words;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.util.Collection;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.commons.io.output.TaggedOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * Private copies of the files of one import. Each is read more than once, so it must not be a pipe
 * and must not change meanwhile. Names are only ever names: none becomes a path on disk.
 */
public final class Spool implements AutoCloseable {
  private final Scratch folder = Uncheck.get(() -> new Scratch("import"));
  private final SortedMap<String, Entry> entries = new TreeMap<>();
  private @Nullable String title;
  private long size;

  /** {@code byName} is false for a file that only came along in a folder or a ZIP. */
  record Entry(InputFile file, String sha256, long size, boolean byName) {}

  /** A spool of what {@code filling} adds. If that fails, nothing is left on disk. */
  public static Spool filledBy(IOConsumer<Spool> filling) {
    var spool = new Spool();
    try {
      Uncheck.accept(filling, spool);
      return spool;
    } catch (RuntimeException e) {
      spool.close();
      throw e;
    }
  }

  public static Problem noRoom() {
    return Problem.unavailable(
        "The files could not be copied to the temporary folder. Check that it has room.");
  }

  /** Adds a file that the user chose by name. A ZIP is unpacked. */
  public void addFile(String name, InputStream content) throws IOException {
    suggestTitle(name.replaceFirst("(?<=.)\\.[^./]*$", "").replaceFirst(".*/", ""));
    Entry entry = copy(name, content, true);
    if (Archive.isZip(entry.file()) && !Archive.isOfficeDocument(entry.file())) {
      size -= entry.size();
      Archive.unpack(entry.file(), this::addUnlessHidden);
      Files.delete(entry.file().path());
    } else {
      keep(entry);
    }
  }

  /** Adds a file under its path within a folder. */
  public void addFromFolder(String path, InputStream content) throws IOException {
    keep(copy(path, content, false));
  }

  private void addUnlessHidden(String path, InputStream content) throws IOException {
    if (!isHiddenPath(path)) {
      addFromFolder(path, content);
    }
  }

  /** Hidden files are a system's litter, and are left out of folders and ZIPs. */
  public static boolean isHiddenPath(String path) {
    return Stream.of(path.split("/", -1)).anyMatch(Spool::isHidden);
  }

  private static boolean isHidden(String fileName) {
    return (fileName.startsWith(".") && !fileName.equals(".") && !fileName.equals(".."))
        || fileName.equals("__MACOSX");
  }

  /** Offers a name for the snapshot. The first offer stands. */
  public void suggestTitle(String suggestion) {
    if (title == null && !suggestion.isBlank()) {
      title = Words.abbreviate(suggestion, 100);
    }
  }

  String title() {
    return requireNonNullElse(title, "snapshot");
  }

  /** In order of name, so that the order in which files were given changes nothing. */
  Collection<Entry> entries() {
    return entries.values();
  }

  private Entry copy(String name, InputStream content, boolean byName) throws IOException {
    Path path = Files.createTempFile(folder.path(), "file", "");
    MessageDigest digest = Sha256.start();
    InputStream bounded =
        BoundedInputStream.builder()
            .setInputStream(content)
            .setMaxCount(
                Math.min(Ceiling.FILE_BYTES.value(), Ceiling.UNPACKED_BYTES.value() - size) + 1)
            .get();
    long length;
    var out = new TaggedOutputStream(new DigestOutputStream(Files.newOutputStream(path), digest));
    try (out) {
      length = IOUtils.copyLarge(bounded, out, new byte[1 << 16]);
    } catch (IOException e) {
      if (out.isCauseOf(e)) {
        throw noRoom();
      }
      throw e;
    }
    size += length;
    if (length > Ceiling.FILE_BYTES.value()) {
      throw tooLarge(Words.quote(name) + " has " + Ceiling.FILE_BYTES.passed());
    }
    if (size > Ceiling.UNPACKED_BYTES.value()) {
      throw tooLarge(
          "With " + Words.quote(name) + " the files come to " + Ceiling.UNPACKED_BYTES.passed());
    }
    return new Entry(new InputFile(name, path), Sha256.finish(digest), length, byName);
  }

  private void keep(Entry entry) {
    String name = entry.file().name();
    Entry namesake = entries.putIfAbsent(name, entry);
    if (entries.size() > Ceiling.FILES.value()) {
      throw tooLarge("There are " + Ceiling.FILES.passed());
    }
    if (namesake != null && !namesake.sha256().equals(entry.sha256())) {
      throw Refusal.of(name, "Two different files have this name. Rename one of them.");
    }
  }

  @Override
  public void close() {
    Uncheck.run(folder::close);
  }

  static Problem tooLarge(String complaint) {
    return new Problem(
        Problem.Reason.TOO_LARGE, complaint + ". Split the export, or raise the limit.");
  }
}
