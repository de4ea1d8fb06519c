package dev.stemma.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.stemma.model.Caveat;
import dev.stemma.util.English;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.List;
import org.apache.commons.io.function.IOConsumer;

/**
 * A file that is ready to be written. Whatever could be wrong with the request has been checked.
 *
 * @param subjects whose data it holds
 * @param caveats what is still open. The file says so too, unless its form is fixed
 * @param content writes it, and leaves the stream open
 */
public record Export(
    String fileName,
    String mediaType,
    List<String> subjects,
    List<Caveat> caveats,
    IOConsumer<OutputStream> content) {
  static IOConsumer<OutputStream> inUtf8(IOConsumer<Writer> text) {
    return out -> {
      Writer writer = new BufferedWriter(new OutputStreamWriter(out, UTF_8), 1 << 16);
      text.accept(writer);
      writer.flush();
    };
  }

  public void writeTo(OutputStream out) throws IOException {
    content.accept(out);
  }

  /** For whoever is about to pass it on. */
  public String whose() {
    return subjects.isEmpty()
        ? "Its records name no subject."
        : "It holds data about " + English.some(subjects, 10) + ".";
  }
}
