package dev.stemma.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MappingIterator;
import dev.stemma.graph.Graph;
import dev.stemma.util.English;
import dev.stemma.util.Enums;
import dev.stemma.util.Json;
import dev.stemma.util.Problem;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.ZonedDateTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.io.function.Uncheck;

/**
 * A backup's layout, which {@code docs/reference/backup-file.md} promises: gzipped JSON Lines, each
 * of one part.
 */
final class BackupFile {
  static final String FORMAT = "stemma_backup/v1";

  /** What a line holds. Documents, records, links and findings are of the snapshot before them. */
  enum Part {
    HEADER,
    STORE,
    LEDGER,
    JOURNAL,
    SNAPSHOT,
    DOCUMENT,
    RECORD,
    LINK,
    FINDING,
    END
  }

  private BackupFile() {}

  /** Writes lines, and after the last how many there were. */
  static final class Output {
    private final GZIPOutputStream gzip;
    private final Writer text;
    private long lines;

    Output(OutputStream out) throws IOException {
      gzip = new GZIPOutputStream(out, 1 << 16);
      text = new BufferedWriter(new OutputStreamWriter(gzip, UTF_8), 1 << 16);
      write(Part.HEADER, Map.of("format", FORMAT, "storeVersion", Graph.storeVersion()));
    }

    void write(Part part, Map<String, Object> content) {
      lines++;
      Uncheck.run(
          () -> text.append(Json.write(Map.of(Enums.word(part), encoded(content)))).append('\n'));
    }

    void finish() throws IOException {
      write(Part.END, Map.of("lines", lines));
      text.flush();
      gzip.finish();
    }
  }

  /** Passes on each line between the header and the end. A refusal may come after the last. */
  static void read(Path file, BiConsumer<Part, Map<String, Object>> receiver) {
    long number = 0;
    try (InputStream in = new GZIPInputStream(Files.newInputStream(file), 1 << 16);
        MappingIterator<JsonNode> lines = Json.MAPPER.readerFor(JsonNode.class).readValues(in)) {
      while (lines.hasNextValue()) {
        JsonNode line = lines.nextValue();
        Part part = partOf(line).orElseThrow(() -> new IOException("Unknown part"));
        JsonNode content = line.path(Enums.word(part));
        if (number++ == 0) {
          checkHeader(file, content);
        } else if (part != Part.END) {
          receiver.accept(part, decodedMap(content));
        } else if (content.path("lines").asLong() == number - 1 && !lines.hasNextValue()) {
          return;
        }
      }
      throw new IOException("No end");
    } catch (NoSuchFileException e) {
      throw Problem.badRequest("There is no file " + file + ". Check the path.");
    } catch (IOException | DateTimeException | NumberFormatException e) {
      throw refusal(
          file,
          number == 0
              ? "is not a Stemma backup"
              : "is damaged or cut off near line " + English.number(number));
    }
  }

  static Problem refusal(Path file, String message) {
    return new Problem(Problem.Reason.REFUSED, file + " " + message + ". Nothing was restored.");
  }

  private static Optional<Part> partOf(JsonNode line) {
    return Stream.of(Part.values())
        .filter(part -> line.path(Enums.word(part)).isObject())
        .findFirst();
  }

  private static void checkHeader(Path file, JsonNode header) {
    String format = header.path("format").asText();
    if (!format.startsWith("stemma_backup/")) {
      throw refusal(file, "is not a Stemma backup");
    }
    if (!format.equals(FORMAT) || header.path("storeVersion").asInt() > Graph.storeVersion()) {
      throw refusal(file, "was written by a newer Stemma. Upgrade to restore it");
    }
  }

  /** JSON has neither times nor infinity, so those stand in an object that names their type. */
  private static Object encoded(Object value) {
    if (value instanceof Map<?, ?> map) {
      Map<String, Object> sorted = new TreeMap<>();
      map.forEach((key, each) -> sorted.put(key.toString(), encoded(each)));
      return sorted;
    }
    if (value instanceof List<?> list) {
      return list.stream().map(BackupFile::encoded).toList();
    }
    if (value instanceof ZonedDateTime time) {
      return Map.of("$datetime", time.toString());
    }
    if (value instanceof LocalDate day) {
      return Map.of("$date", day.toString());
    }
    return value instanceof Double real && !Double.isFinite(real)
        ? Map.of("$float", real.toString())
        : value;
  }

  private static Map<String, Object> decodedMap(JsonNode object) {
    Map<String, Object> map = new HashMap<>();
    object.properties().forEach(field -> map.put(field.getKey(), decoded(field.getValue())));
    return map;
  }

  private static Object decoded(JsonNode value) {
    if (value.has("$datetime")) {
      return ZonedDateTime.parse(value.path("$datetime").asText());
    }
    if (value.has("$date")) {
      return LocalDate.parse(value.path("$date").asText());
    }
    if (value.has("$float")) {
      return Double.valueOf(value.path("$float").asText());
    }
    return switch (value.getNodeType()) {
      case OBJECT -> decodedMap(value);
      case ARRAY -> value.valueStream().map(BackupFile::decoded).toList();
      case BOOLEAN -> value.booleanValue();
      case NUMBER ->
          value.isIntegralNumber() ? (Object) value.longValue() : (Object) value.doubleValue();
      default -> value.asText();
    };
  }
}
