package dev.stemma.ingest;

import static java.util.Objects.requireNonNullElse;

import dev.stemma.format.input.InputFile;
import dev.stemma.format.mapping.MappedFormat;
import dev.stemma.model.InputLimit;
import dev.stemma.model.InputRefusedException;
import dev.stemma.store.KeptFiles;
import dev.stemma.util.Problem;
import dev.stemma.util.TempDirectory;
import dev.stemma.util.UserText;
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
import org.apache.commons.codec.binary.Hex;
import org.apache.commons.codec.digest.DigestUtils;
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
public final class ImportTempFiles implements AutoCloseable {
  private final TempDirectory folder = Uncheck.get(() -> new TempDirectory("import"));
  private final SortedMap<String, Entry> entries = new TreeMap<>();
  private @Nullable String title;
  private long size;

  /** {@code byName} is false for a file that only came along in a folder or a ZIP. */
  record Entry(InputFile file, String sha256, long size, boolean byName) {}

  /** A spool of what {@code filling} adds. If that fails, nothing is left on disk. */
  public static ImportTempFiles filledBy(IOConsumer<ImportTempFiles> filling) {
    var spool = new ImportTempFiles();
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
    if (!name.equals(MappedFormat.MAPPING_FILE)) {
      suggestTitle(name.replaceFirst("(?<=.)\\.[^./]*$", "").replaceFirst(".*/", ""));
    }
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

  /** Adds a file as an earlier import had it. */
  void addAgain(KeptFiles.Kept file, InputStream content) throws IOException {
    keep(copy(file.name(), content, file.byName()));
  }

  boolean hasMapping() {
    return entries.containsKey(MappedFormat.MAPPING_FILE);
  }

  /** Adds the mapping that outranks any other. */
  public void useMapping(InputStream content) throws IOException {
    entries.put(MappedFormat.MAPPING_FILE, copy(MappedFormat.MAPPING_FILE, content, true));
  }

  private void addUnlessHidden(String path, InputStream content) throws IOException {
    if (!isHiddenPath(path)) {
      addFromFolder(path, content);
    }
  }

  /** Hidden files are a system's litter, and are left out of folders and ZIPs. */
  public static boolean isHiddenPath(String path) {
    return Stream.of(path.split("/", -1)).anyMatch(ImportTempFiles::isHidden);
  }

  private static boolean isHidden(String fileName) {
    return (fileName.startsWith(".") && !fileName.equals(".") && !fileName.equals(".."))
        || fileName.equals("__MACOSX");
  }

  /** Offers a name for the snapshot. The first offer stands. */
  public void suggestTitle(String suggestion) {
    if (title == null && !suggestion.isBlank()) {
      title = UserText.abbreviate(suggestion, 100);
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
    MessageDigest digest = DigestUtils.getSha256Digest();
    InputStream bounded =
        BoundedInputStream.builder()
            .setInputStream(content)
            .setMaxCount(
                Math.min(InputLimit.FILE_BYTES.value(), InputLimit.UNPACKED_BYTES.value() - size)
                    + 1)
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
    if (length > InputLimit.FILE_BYTES.value()) {
      throw tooLarge(UserText.quote(name) + " has " + InputLimit.FILE_BYTES.passed());
    }
    if (size > InputLimit.UNPACKED_BYTES.value()) {
      throw tooLarge(
          "With "
              + UserText.quote(name)
              + " the files come to "
              + InputLimit.UNPACKED_BYTES.passed());
    }
    return new Entry(
        new InputFile(name, path), Hex.encodeHexString(digest.digest()), length, byName);
  }

  private void keep(Entry entry) {
    String name = entry.file().name();
    Entry namesake = entries.putIfAbsent(name, entry);
    if (entries.size() > InputLimit.FILES.value()) {
      throw tooLarge("There are " + InputLimit.FILES.passed());
    }
    if (namesake != null && !namesake.sha256().equals(entry.sha256())) {
      throw InputRefusedException.of(
          name, "Two different files have this name. Rename one of them.");
    }
  }

  @Override
  public void close() {
    Uncheck.run(folder::close);
  }

  static Problem tooLarge(String message) {
    return new Problem(
        Problem.Reason.TOO_LARGE, message + ". Split the export, or raise the limit.");
  }
}
