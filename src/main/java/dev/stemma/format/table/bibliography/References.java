package dev.stemma.format.table.bibliography;

import dev.stemma.format.CandidateFile;
import dev.stemma.format.input.InputFile;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.StringUtils;

/** Tells a list of references by its content, whatever the ending of its name, and reads it. */
public final class References {
  /** The lines with which a database may introduce its export. */
  private static final int LONGEST_PREAMBLE = 5;

  private References() {}

  public static boolean areIn(CandidateFile candidate) {
    return !candidate.json().isJson() && (isTagged(candidate) || isBibTex(candidate));
  }

  /** Whether its name says that it is a list. */
  public static boolean shouldBeIn(InputFile file) {
    return FilenameUtils.isExtension(
        file.name().toLowerCase(Locale.ROOT), "ris", "nbib", "bib", "enw", "ciw");
  }

  private static boolean isTagged(CandidateFile candidate) {
    return holds(candidate, TaggedText.START);
  }

  private static boolean isBibTex(CandidateFile candidate) {
    return holds(candidate, BibTex.START);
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
                        .filter(line -> !line.isBlank() && !line.startsWith("%"))
                        .count()
                    <= LONGEST_PREAMBLE));
  }

  static List<Reference> in(CandidateFile candidate, Charset encoding) {
    try (var text = new BufferedReader(candidate.file().roughText(encoding))) {
      return isTagged(candidate)
          ? TaggedText.read(text)
          : BibTex.read(String.join("\n", IOUtils.readLines(text)));

    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static String clean(String value) {
    return Normalizer.normalize(StringUtils.normalizeSpace(value), Normalizer.Form.NFC);
  }
}
