package dev.stemma.format.table.bibliography;

import dev.stemma.format.CandidateFile;
import dev.stemma.format.input.InputFile;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.Charset;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOFunction;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.lang3.StringUtils;

/** Tells a list of references by its content, whatever the ending of its name, and reads it. */
public final class References {
  /** The lines with which a database may introduce its export. */
  private static final int LONGEST_PREAMBLE = 5;

  /** Reads one syntax. */
  private interface Syntax {
    List<Reference> read(InputFile file, Charset encoding) throws IOException;
  }

  private References() {}

  public static boolean areIn(CandidateFile candidate) {
    return syntaxOf(candidate).isPresent();
  }

  /** Whether it is JSON or a table, which a mapping can also read as such. */
  public static boolean mayBeTable(CandidateFile candidate) {
    return candidate.json().isJson() || PaperTable.separatorOf(candidate).isPresent();
  }

  /** Whether its name says that it is a list. */
  public static boolean shouldBeIn(InputFile file) {
    return FilenameUtils.isExtension(
        file.name().toLowerCase(Locale.ROOT), "ris", "nbib", "bib", "enw", "ciw");
  }

  private static Optional<Syntax> syntaxOf(CandidateFile candidate) {
    if (candidate.json().isJson()) {
      return Optional.<Syntax>of((file, encoding) -> JsonWorks.read(file))
          .filter(json -> JsonWorks.areIn(candidate));
    }
    if (holds(candidate, WebOfScience.START)) {
      return Optional.of(ofText(WebOfScience::read));
    }
    if (holds(candidate, TaggedText.START)) {
      return Optional.of(ofText(TaggedText::read));
    }
    if (holds(candidate, BibTex.START)) {
      return Optional.of(ofText(text -> BibTex.read(String.join("\n", IOUtils.readLines(text)))));
    }
    if (EndNoteXml.START.matcher(candidate.start()).lookingAt()) {
      return Optional.of(EndNoteXml::read);
    }
    return PaperTable.separatorOf(candidate)
        .map(separator -> (file, encoding) -> PaperTable.read(file, separator, encoding));
  }

  private static Syntax ofText(IOFunction<BufferedReader, List<Reference>> reader) {
    return (file, encoding) -> {
      try (var text = new BufferedReader(file.roughText(encoding))) {
        return reader.apply(text);
      }
    };
  }

  /** A README that says how to cite something is no list. */
  private static boolean holds(CandidateFile candidate, Pattern start) {
    Matcher first = start.matcher(candidate.start());
    return first.find()
        && (shouldBeIn(candidate.file())
            || (!FilenameUtils.isExtension(candidate.file().name(), "md", "rst", "tex")
                && candidate
                        .start()
                        .substring(0, first.start())
                        .lines()
                        .filter(
                            line ->
                                !line.isBlank()
                                    && !line.startsWith("%")
                                    && !TaggedText.isTagged(line))
                        .count()
                    <= LONGEST_PREAMBLE));
  }

  static List<Reference> in(CandidateFile candidate, Charset encoding) {
    return Uncheck.get(() -> syntaxOf(candidate).orElseThrow().read(candidate.file(), encoding));
  }

  static String clean(String value) {
    return Normalizer.normalize(StringUtils.normalizeSpace(value), Normalizer.Form.NFC);
  }

  static String first(Stream<String> values) {
    return values.filter(value -> !value.isEmpty()).findFirst().orElse("");
  }
}
