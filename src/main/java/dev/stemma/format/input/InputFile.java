package dev.stemma.format.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.ibm.icu.text.CharsetDetector;
import dev.stemma.model.InputError;
import dev.stemma.model.SourceLocation;
import dev.stemma.util.Cancellation;
import dev.stemma.util.Memo;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.LongConsumer;
import java.util.stream.Stream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.ProxyInputStream;
import org.apache.commons.lang3.Strings;
import org.apache.poi.poifs.filesystem.FileMagic;
import org.mozilla.universalchardet.UniversalDetector;

/**
 * A file on disk, under the name that the snapshot will know it by.
 *
 * @param onRead told of each stretch of bytes read, which is how an import shows progress
 * @param known what has been worked out from its bytes, which several steps of an import need
 */
public record InputFile(String name, Path path, LongConsumer onRead, Memo known) {
  private static final int HEAD_LENGTH = 4096;

  /** So many control characters may have strayed into text. */
  private static final int STRAY_CONTROLS = 8;

  /** Below this, ICU's name for an encoding is a guess. */
  private static final int SURE = 50;

  /** A noncharacter, which no text holds of its own. */
  private static final String UNDECODABLE = "\uffff";

  public InputFile(String name, Path path) {
    this(name, path, bytes -> {}, new Memo());
  }

  public InputFile reportingTo(LongConsumer listener) {
    return new InputFile(name, path, listener, known);
  }

  /** The text, without any byte-order mark. Reading it fails on bytes that spell no character. */
  public Reader text() throws IOException {
    return text(unicode().newDecoder());
  }

  /** The encoding of a file that people edit, in programs that need not save Unicode. */
  public Charset encoding() {
    return known.get(
        Charset.class,
        () ->
            Uncheck.get(
                () -> {
                  try (InputStream bytes = reportingTo(count -> Cancellation.check()).bytes()) {
                    return Charset.forName(
                        requireNonNullElse(UniversalDetector.detectCharset(bytes), "windows-1252"));
                  }
                }));
  }

  /** The text with U+FFFD for such bytes. Whoever reads it so must look out for that. */
  public Reader roughText() throws IOException {
    return roughText(unicode());
  }

  public Reader roughText(Charset encoding) throws IOException {
    return text(
        encoding
            .newDecoder()
            .onMalformedInput(CodingErrorAction.REPLACE)
            .onUnmappableCharacter(CodingErrorAction.REPLACE));
  }

  private InputStream bytes() throws IOException {
    return new ProxyInputStream(Files.newInputStream(path)) {
      @Override
      protected void afterRead(int count) {
        onRead.accept(Math.max(0, count));
      }
    };
  }

  private Reader text(CharsetDecoder decoder) throws IOException {
    return new InputStreamReader(
        BOMInputStream.builder()
            .setInputStream(bytes())
            .setByteOrderMarks(
                ByteOrderMark.UTF_8,
                ByteOrderMark.UTF_16LE,
                ByteOrderMark.UTF_16BE,
                ByteOrderMark.UTF_32LE,
                ByteOrderMark.UTF_32BE)
            .get(),
        decoder);
  }

  /** Its encoding, if that is one of Unicode's. */
  public Charset unicode() {
    return Stream.of(new CharsetDetector().setText(head()).detectAll())
        .filter(match -> match.getName().startsWith("UTF-") && match.getConfidence() >= SURE)
        .map(match -> Charset.forName(match.getName()))
        .findFirst()
        .orElse(UTF_8);
  }

  /** Says where {@link #text()} fails. A reader cannot: it decodes far ahead of what it returns. */
  public InputError undecodable() {
    Charset charset = unicode();
    try (Reader text =
        new BufferedReader(
            text(
                charset
                    .newDecoder()
                    .onMalformedInput(CodingErrorAction.REPLACE)
                    .onUnmappableCharacter(CodingErrorAction.REPLACE)
                    .replaceWith(UNDECODABLE)))) {
      int line = 1;
      int column = 1;
      for (int next = text.read(); next >= 0 && next != UNDECODABLE.charAt(0); next = text.read()) {
        line += next == '\n' ? 1 : 0;
        column = next == '\n' ? 1 : column + 1;
      }
      return new InputError(
          new SourceLocation(name, "", line, column),
          text.read() < 0
              ? "The file is cut off in the middle of a character. Export or copy it again."
              : "This is not %s text. The file may be in an older encoding such as Windows-1252: save it as UTF-8."
                  .formatted(charset));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Whether it has nothing but white space. */
  public boolean isEmpty() {
    byte[] head = head();
    return head.length < HEAD_LENGTH
        && Strings.CS.removeStart(new String(head, unicode()), "\ufeff").isBlank();
  }

  /** What the file is, if it is empty or binary. */
  public Optional<String> whyNotText() {
    byte[] head = head();
    String start = new String(head, unicode());
    if (isEmpty()) {
      return Optional.of("The file is empty. Export it again, and check that the export finished.");
    }
    if (GzipCompressorInputStream.matches(head, head.length)) {
      return Optional.of("This is a gzip archive. Unpack it, or use ZIP.");
    }
    return switch (magic()) {
      case OOXML -> Optional.of("This is a ZIP, which is unpacked only when it is given by name.");
      case PDF -> Optional.of("This is a PDF document. Give Stemma the exported records instead.");
      default ->
          start.indexOf(0) >= 0 || start.chars().filter(c -> c < '\b').count() > STRAY_CONTROLS
              ? Optional.of(
                  "This is a binary file, not text. Give Stemma the exported records instead.")
              : Optional.empty();
    };
  }

  /** What its first bytes say that it is. Any ZIP counts as {@code OOXML}. */
  public FileMagic magic() {
    return FileMagic.valueOf(head());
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
