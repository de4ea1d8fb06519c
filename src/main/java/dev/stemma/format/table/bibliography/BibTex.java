package dev.stemma.format.table.bibliography;

import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jbibtex.BibTeXEntry;
import org.jbibtex.BibTeXParser;
import org.jbibtex.BibTeXString;
import org.jbibtex.ConcateValue;
import org.jbibtex.Key;
import org.jbibtex.LaTeXParser;
import org.jbibtex.LaTeXPrinter;
import org.jbibtex.ParseException;
import org.jbibtex.ReferenceValue;
import org.jbibtex.TokenMgrException;
import org.jbibtex.Value;
import org.jspecify.annotations.Nullable;

/**
 * Reads BibTeX. The library gets one entry at a time, since it does not say on which line each
 * begins.
 */
final class BibTex {
  static final Pattern START = Pattern.compile("(?m)^\\h*@\\w+\\s*[{(][^=]{0,300}=");
  private static final Pattern ENTRY =
      Pattern.compile("(?m)(?:^|(?<=[}\\ufeff]|}[,;]))\\h*@(\\w+)\\s*[{(]");

  /**
   * Databases export keys that BibTeX forbids, and names of fields with a space. Neither is needed.
   */
  private static final Pattern KEY = Pattern.compile("^(\\h*@\\w+\\s*[{(])(?:[^,=]*,)?");

  private static final Pattern SPACED_NAME = Pattern.compile("(?m)^(\\h*\\w+)\\h(\\d+\\h*=)");
  private static final Set<String> NO_REFERENCES = Set.of("comment", "string", "preamble");

  private final BibTeXEntry entry;

  private BibTex(BibTeXEntry entry) {
    this.entry = entry;
  }

  static List<Reference> read(String text) {
    List<MatchResult> starts = ENTRY.matcher(text).results().toList();
    List<Reference> references = new ArrayList<>();
    int line = 1;
    int counted = 0;
    for (int i = 0; i < starts.size(); i++) {
      MatchResult start = starts.get(i);
      line += StringUtils.countMatches(text.substring(counted, start.start()), '\n');
      counted = start.start();
      if (!NO_REFERENCES.contains(start.group(1).toLowerCase(Locale.ROOT))) {
        references.add(
            read(
                line,
                text.substring(
                    counted, i + 1 < starts.size() ? starts.get(i + 1).start() : text.length())));
      }
    }
    return references;
  }

  private static Reference read(int line, String written) {
    String text =
        SPACED_NAME
            .matcher(KEY.matcher(written.replace('\u00a0', ' ')).replaceFirst("$1key,"))
            .replaceAll("$1$2");
    String damage =
        "is not valid BibTeX. Check its braces and commas, and that the file is not cut off.";
    try {
      return new AnyAbbreviation()
          .parse(new StringReader(text)).getEntries().values().stream()
              .findFirst()
              .map(parsed -> new BibTex(parsed).at(line))
              .orElseGet(() -> Reference.unreadable(line, damage));
    } catch (ParseException | TokenMgrException e) {
      return Reference.unreadable(line, damage);
    }
  }

  /** An entry may use abbreviations and other entries that are defined elsewhere. */
  private static final class AnyAbbreviation extends BibTeXParser {
    AnyAbbreviation() throws ParseException {}

    @Override
    public void checkStringResolution(Key key, BibTeXString string) {}

    @Override
    public void checkCrossReferenceResolution(Key key, BibTeXEntry other) {}
  }

  private Reference at(int line) {
    String pmid = field("eprinttype").equalsIgnoreCase("pubmed") ? field("eprint") : field("pmid");
    return new Reference(
        line,
        text(field("title")),
        Stream.of(field("author").split("(?i)\\s+and\\s+"))
            .map(BibTex::text)
            .filter(name -> !name.isEmpty() && !name.equals("others"))
            .toList(),
        Identifiers.year(field("year") + " " + field("date")),
        text(StringUtils.defaultIfEmpty(field("journal"), field("journaltitle"))),
        StringUtils.defaultIfEmpty(
            Identifiers.doi(verbatim("doi")), Identifiers.doiOfLink(verbatim("url"))),
        StringUtils.defaultIfEmpty(
            Identifiers.pmid(pmid), Identifiers.labelledPmid(field("note") + " " + field("url"))),
        List.of(),
        Identifiers.registryIds(Stream.of("title", "abstract", "note").map(this::field)),
        "",
        Reference.saysRetracted(Stream.of("type", "note").map(this::field)),
        "");
  }

  private String field(String name) {
    return textOf(entry.getFields().get(new Key(name))).strip();
  }

  /** An abbreviation, as of a journal, is defined outside the entry, and so gives nothing. */
  private static String textOf(@Nullable Value value) {
    if (value instanceof ConcateValue parts) {
      return textOf(parts.getLeft()) + textOf(parts.getRight());
    }
    return value == null || value instanceof ReferenceValue ? "" : value.toUserString();
  }

  /** Tools differ in whether they escape an underscore there. */
  private String verbatim(String name) {
    return StringUtils.replaceChars(field(name).replace("\\textunderscore", "_"), "\\{}", "");
  }

  private static String text(String latex) {
    String plain = StringUtils.replaceChars(latex, "{}", "");
    if (StringUtils.containsNone(latex, '\\', '~', '$')) {
      return References.clean(plain);
    }
    try {
      // A bare per cent sign would begin a comment.
      return References.clean(
          new LaTeXPrinter()
              .print(new LaTeXParser().parse(latex.replaceAll("(?<!\\\\)%", "\\\\%"))));
    } catch (ParseException | TokenMgrException e) {
      return References.clean(plain);
    }
  }
}
