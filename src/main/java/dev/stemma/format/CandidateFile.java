package dev.stemma.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.stemma.format.input.InputFile;
import dev.stemma.format.json.JsonOutline;
import dev.stemma.util.Lazy;
import java.io.IOException;
import java.io.Reader;
import java.util.Map;
import java.util.SortedMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;

/** A file that has yet to be recognised. What one format finds out about it, the next need not. */
public final class CandidateFile {
  private static final int START_LENGTH = 1 << 16;

  private final InputFile file;
  private final SortedMap<String, InputFile> all;
  private final Supplier<JsonOutline> json;
  private final Supplier<String> start;

  /** {@code all} are the files of its import, by name. */
  public CandidateFile(InputFile file, SortedMap<String, InputFile> all) {
    this.file = file;
    this.all = all;
    json = Lazy.of(() -> JsonOutline.of(file));
    start = Lazy.of(() -> Uncheck.get(this::readStart));
  }

  public InputFile file() {
    return file;
  }

  public JsonOutline json() {
    return json.get();
  }

  /** Its first pages of text, or nothing if it is binary. */
  public String start() {
    return start.get();
  }

  public boolean beginsWith(String signature) {
    return new String(file.head(), ISO_8859_1).startsWith(signature);
  }

  /** The files in its folder whose names begin so, by the rest of their names. */
  public Map<String, InputFile> beside(String prefix) {
    String path = file.name().substring(0, file.name().lastIndexOf('/') + 1) + prefix;
    return all.subMap(path, path + Character.MAX_VALUE).values().stream()
        .collect(toMap(other -> other.name().substring(path.length()), other -> other));
  }

  /**
   * Whether any file of its import passes a test. That is tried once, for all that ask under one
   * key.
   */
  public boolean liesBeside(Object key, Predicate<CandidateFile> test) {
    return !all.isEmpty()
        && requireNonNull(all.get(all.firstKey()))
            .known()
            .get(
                key,
                () ->
                    all.values().stream()
                        .anyMatch(other -> test.test(new CandidateFile(other, all))));
  }

  public InputDocument as(String format) {
    return new InputDocument(file, format);
  }

  private String readStart() throws IOException {
    if (file.whyNotText().isPresent()) {
      return "";
    }
    try (Reader text = file.roughText()) {
      char[] chars = new char[START_LENGTH];
      return new String(chars, 0, IOUtils.read(text, chars));
    }
  }
}
