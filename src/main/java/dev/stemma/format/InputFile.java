package dev.stemma.format;

import dev.stemma.model.InputError;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.CodingErrorAction;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.LongConsumer;
import org.apache.commons.io.input.ProxyInputStream;

/**
 * A file on disk, under the name that the snapshot will know it by.
 *
 * @param onRead told of each stretch of bytes read, which is how an import shows progress
 */
public record InputFile(String name, Path path, LongConsumer onRead) {
  private static final int HEAD_LENGTH = 4096;

  public InputFile(String name, Path path) {
    this(name, path, bytes -> {});
  }

  public InputFile reportingTo(LongConsumer listener) {
    return new InputFile(name, path, listener);
  }

  /** The text, without any byte-order mark. Reading it fails on bytes that spell no character. */
  public Reader text() throws IOException {
    return text(Encoding.of(head()), CodingErrorAction.REPORT);
  }

  /** The text with U+FFFD for such bytes: enough to recognise a file by, never to read it. */
  public Reader roughText() throws IOException {
    return text(Encoding.of(head()), CodingErrorAction.REPLACE);
  }

  /**
   * The text of a file that people edit in office programs, which save in Windows-1252 unless told
   * otherwise. Real text in that encoding is not valid UTF-8 by chance.
   */
  public Reader officeText() throws IOException {
    return isWindows1252() ? text(Encoding.WINDOWS_1252, CodingErrorAction.REPORT) : text();
  }

  public boolean isWindows1252() throws IOException {
    if (!Encoding.of(head()).equals(Encoding.UNMARKED)) {
      return false;
    }
    try (Reader text = reportingTo(bytes -> {}).text()) {
      text.transferTo(Writer.nullWriter());
      return false;
    } catch (CharacterCodingException e) {
      return true;
    }
  }

  private Reader text(Encoding encoding, CodingErrorAction onBadBytes) throws IOException {
    InputStream bytes =
        new ProxyInputStream(Files.newInputStream(path)) {
          @Override
          protected void afterRead(int count) {
            onRead.accept(Math.max(0, count));
          }
        };
    bytes.skipNBytes(encoding.markLength());
    return new InputStreamReader(
        bytes,
        encoding
            .charset()
            .newDecoder()
            .onMalformedInput(onBadBytes)
            .onUnmappableCharacter(onBadBytes));
  }

  /** Says where {@link #text} fails. A reader cannot: it decodes far ahead of what it returns. */
  public InputError undecodable() {
    Encoding encoding = Encoding.of(head());
    try (InputStream bytes = Files.newInputStream(path)) {
      return encoding.locateUndecodable(name, bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** What the file is, if it is empty or binary. */
  public Optional<String> whyNotText() {
    byte[] head = head();
    Encoding encoding = Encoding.of(head);
    String start =
        new String(
            head, encoding.markLength(), head.length - encoding.markLength(), encoding.charset());
    if (start.isBlank() && head.length < HEAD_LENGTH) {
      return Optional.of("The file is empty. Export it again, and check that the export finished.");
    }
    if (start.startsWith("\u001f\ufffd")) {
      return Optional.of("This is a gzip archive. Unpack it, or use ZIP.");
    }
    if (start.startsWith("PK\u0003\u0004")) {
      return Optional.of("This is a ZIP, which is unpacked only when it is given by name.");
    }
    if (start.startsWith("%PDF-")) {
      return Optional.of("This is a PDF document. Give Stemma the exported records instead.");
    }
    if (start.chars().anyMatch(c -> c < '\b')) {
      return Optional.of(
          "This is a binary file, not text. Give Stemma the exported records instead.");
    }
    return Optional.empty();
  }

  /** The first bytes, or all of them if there are few. */
  public byte[] head() {
    try (InputStream bytes = Files.newInputStream(path)) {
      return bytes.readNBytes(HEAD_LENGTH);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
