package dev.stemma.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import org.apache.commons.io.function.IOConsumer;

/**
 * A file that is ready to be written. Whatever could be wrong with the request has been checked.
 */
public record Export(String fileName, String mediaType, IOConsumer<Writer> content) {
  /** Writes it in UTF-8, and leaves the stream open. */
  public void writeTo(OutputStream out) throws IOException {
    Writer writer = new BufferedWriter(new OutputStreamWriter(out, UTF_8), 1 << 16);
    content.accept(writer);
    writer.flush();
  }
}
