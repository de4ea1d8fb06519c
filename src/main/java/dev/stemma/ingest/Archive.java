package dev.stemma.ingest;

import dev.stemma.format.input.InputFile;
import dev.stemma.model.InputLimit;
import dev.stemma.model.InputRefusedException;
import dev.stemma.util.UserText;
import java.io.IOException;
import java.io.InputStream;
import java.util.Collections;
import java.util.List;
import java.util.zip.CRC32;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveInputStream;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.function.IOBiConsumer;
import org.apache.commons.io.input.ChecksumInputStream;

/** Reads a ZIP archive, whichever program wrote it. */
final class Archive {

  private Archive() {}

  static boolean isZip(InputFile file) {
    byte[] head = file.head();
    return ZipArchiveInputStream.matches(head, head.length);
  }

  /** A workbook is a ZIP too, but only its reader can make sense of the parts. */
  static boolean isOfficeDocument(InputFile file) {
    try (ZipFile zip = ZipFile.builder().setPath(file.path()).get()) {
      // One that would unpack to too much is left to be refused as any ZIP is.
      return (zip.getEntry("[Content_Types].xml") != null || zip.getEntry("mimetype") != null)
          && Collections.list(zip.getEntries()).stream().mapToLong(ZipArchiveEntry::getSize).sum()
              <= InputLimit.UNPACKED_BYTES.value();
    } catch (IOException e) {
      return false;
    }
  }

  static void unpack(InputFile archive, IOBiConsumer<String, InputStream> receiver) {
    try (ZipFile zip = ZipFile.builder().setPath(archive.path()).get()) {
      List<ZipArchiveEntry> entries = Collections.list(zip.getEntries());
      if (entries.isEmpty()) {
        throw InputRefusedException.of(archive.name(), "The ZIP is empty. Pack the records again.");
      }
      if (entries.size() > InputLimit.FILES.value()) {
        throw ImportTempFiles.tooLarge(
            UserText.quote(archive.name()) + " has " + InputLimit.FILES.passed());
      }
      // A ZIP may understate its sizes, and unpacking then stops at the limit.
      if (entries.stream().mapToDouble(ZipArchiveEntry::getSize).sum()
          > InputLimit.UNPACKED_BYTES.value()) {
        throw ImportTempFiles.tooLarge(
            "Unpacked, "
                + UserText.quote(archive.name())
                + " comes to "
                + InputLimit.UNPACKED_BYTES.passed());
      }
      for (ZipArchiveEntry entry : entries) {
        if (!zip.canReadEntryData(entry)) {
          throw InputRefusedException.of(
              archive.name(),
              "The ZIP is encrypted, or packed in a way that Stemma cannot read. Unpack it and"
                  + " import the folder.");
        }
        if (!entry.isDirectory()) {
          try (InputStream content = verified(zip, entry)) {
            receiver.accept(entry.getName().replace('\\', '/'), content);
          }
        }
      }
    } catch (IOException e) {
      throw InputRefusedException.of(
          archive.name(),
          "The ZIP could not be unpacked: it may be damaged or cut off. Copy it again, or import"
              + " the folder.");
    }
  }

  /** The library leaves the checksum to its caller, and a flipped bit can still be valid JSON. */
  private static InputStream verified(ZipFile zip, ZipArchiveEntry entry) throws IOException {
    return ChecksumInputStream.builder()
        .setInputStream(zip.getInputStream(entry))
        .setChecksum(new CRC32())
        .setExpectedChecksumValue(entry.getCrc())
        .setCountThreshold(-1)
        .get();
  }
}
