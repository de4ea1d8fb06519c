package dev.stemma.format;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.stemma.model.InputError;
import dev.stemma.model.SourceLocation;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.util.Arrays;
import java.util.List;

/** How a text file was saved, and how many bytes its byte-order mark takes. */
record Encoding(Charset charset, int markLength) {
  static final Encoding UNMARKED = new Encoding(UTF_8, 0);
  static final Encoding WINDOWS_1252 = new Encoding(Charset.forName("windows-1252"), 0);

  // UTF-32LE comes before UTF-16LE because its mark begins with that one's.
  private static final List<Charset> UNICODE =
      List.of(UTF_8, Charset.forName("UTF-32LE"), Charset.forName("UTF-32BE"), UTF_16LE, UTF_16BE);

  static Encoding of(byte[] head) {
    for (Charset charset : UNICODE) {
      byte[] mark = "\ufeff".getBytes(charset);
      if (head.length >= mark.length && Arrays.equals(head, 0, mark.length, mark, 0, mark.length)) {
        return new Encoding(charset, mark.length);
      }
    }
    // Without a mark, UTF-16 shows in the zero bytes of the ASCII that a file begins with.
    if (head.length >= 4) {
      if (head[0] != 0 && head[1] == 0 && head[2] != 0 && head[3] == 0) {
        return new Encoding(UTF_16LE, 0);
      }
      if (head[0] == 0 && head[1] != 0 && head[2] == 0 && head[3] != 0) {
        return new Encoding(UTF_16BE, 0);
      }
    }
    return UNMARKED;
  }

  InputError locateUndecodable(String file, InputStream in) throws IOException {
    in.skipNBytes(markLength);
    CharsetDecoder decoder = charset.newDecoder();
    ByteBuffer bytes = ByteBuffer.allocate(8192);
    CharBuffer chars = CharBuffer.allocate(bytes.capacity());
    int line = 1;
    int column = 1;
    while (true) {
      byte[] more = in.readNBytes(bytes.remaining());
      CoderResult result = decoder.decode(bytes.put(more).flip(), chars.clear(), false);
      for (chars.flip(); chars.hasRemaining(); column++) {
        if (chars.get() == '\n') {
          line++;
          column = 0;
        }
      }
      var place = new SourceLocation(file, "", line, column);
      if (result.isError()) {
        return new InputError(
            place,
            "The byte 0x%02X is not %s text. The file may be in an older encoding such as Windows-1252: save it as UTF-8."
                .formatted(bytes.get(), charset));
      }
      if (more.length == 0) {
        return new InputError(
            place, "The file is cut off in the middle of a character. Export or copy it again.");
      }
      bytes.compact();
    }
  }
}
