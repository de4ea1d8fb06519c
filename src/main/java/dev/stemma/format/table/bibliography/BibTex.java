package dev.stemma.format.table.bibliography;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import com.ibm.icu.lang.UCharacter;
import dev.stemma.papers.Identifiers;
import dev.stemma.util.Cancellation;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;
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
  private static final Pattern KEY = Pattern.compile("^(\\h*@\\w+\\s*[{(])(?:([^=\\n]*|[^,=]*),)?");

  private static final Pattern SPACED_NAME = Pattern.compile("(?m)^(\\h*\\w+)\\h(\\d+\\h*=)");
  private static final Pattern ABBREVIATION = Pattern.compile("[=#]\\s*([A-Za-z][\\w:.-]*)");
  private static final Set<String> VOLUMES = Set.of("proceedings", "book", "collection", "mvbook");

  /** The commands for letters and signs that the library would drop. */
  private static final Pattern SYMBOL = Pattern.compile("\\\\([a-zA-Z]+)(?![a-zA-Z])");

  private static final Map<String, String> SYMBOLS =
      Map.ofEntries(
          Map.entry("i", "i"),
          Map.entry("j", "j"),
          Map.entry("geq", "≥"),
          Map.entry("ge", "≥"),
          Map.entry("leq", "≤"),
          Map.entry("le", "≤"),
          Map.entry("pm", "±"),
          Map.entry("times", "×"));

  private static final Pattern CROSSREF =
      Pattern.compile("(?i),\\s*crossref\\s*=\\s*[{\"]\\s*([^\\s}\"]+)");

  private final BibTeXEntry entry;
  private final String crossref;

  private record Chunk(int line, String type, String text) {}

  private BibTex(BibTeXEntry entry, String crossref) {
    this.crossref = crossref;
    this.entry = entry;
  }

  static List<Reference> read(String text) {
    List<Chunk> chunks = chunksOf(text.replace('\u00a0', ' '));
    Map<String, String> abbreviations = new HashMap<>();
    Map<String, BibTex> byKey = new HashMap<>();
    Map<Chunk, Optional<BibTex>> parsed = new LinkedHashMap<>();
    for (Chunk chunk : chunks) {
      Cancellation.check();
      if (chunk.type().equals("string")) {
        abbreviations.put(
            chunk
                .text()
                .replaceFirst("(?s)^[^{(]*.\\s*([^\\s=]*).*", "$1")
                .toLowerCase(Locale.ROOT),
            definitionsFor(chunk, abbreviations) + chunk.text());
      } else if (!chunk.type().matches("comment|preamble")) {
        Optional<BibTex> entry =
            parse(
                definitionsFor(chunk, abbreviations)
                    + SPACED_NAME
                        .matcher(KEY.matcher(chunk.text()).replaceFirst("$1key,"))
                        .replaceAll("$1$2"));
        entry.ifPresent(each -> byKey.put(keyOf(chunk), each));
        parsed.put(chunk, entry);
      }
    }
    Set<String> named = byKey.values().stream().map(BibTex::crossref).collect(toSet());
    List<Reference> references = new ArrayList<>();
    parsed.forEach(
        (chunk, entry) ->
            references.add(
                entry
                    .map(
                        each ->
                            each.at(
                                chunk.line(),
                                each.crossref().isEmpty()
                                    ? each
                                    : byKey.getOrDefault(each.crossref(), each),
                                VOLUMES.contains(chunk.type())
                                    && !keyOf(chunk).isEmpty()
                                    && named.contains(keyOf(chunk))))
                    .orElseGet(
                        () ->
                            Draft.unreadable(
                                chunk.line(),
                                "is not valid BibTeX. Check its braces and commas, and that the"
                                    + " file is not cut off."))));
    return references;
  }

  /**
   * Each from its "@" to the brace that closes it, or else to the next. What lies between is
   * comment.
   */
  private static List<Chunk> chunksOf(String text) {
    List<MatchResult> starts = ENTRY.matcher(text).results().toList();
    List<Chunk> chunks = new ArrayList<>();
    int line = 1;
    int counted = 0;
    int commentEnd = 0;
    for (int i = 0; i < starts.size(); i++) {
      MatchResult start = starts.get(i);
      line += StringUtils.countMatches(text.substring(counted, start.start()), '\n');
      counted = start.start();
      String type = start.group(1).toLowerCase(Locale.ROOT);
      int next = i + 1 < starts.size() ? starts.get(i + 1).start() : text.length();
      if (start.start() >= commentEnd) {
        int end =
            text.charAt(start.end() - 1) == '{'
                ? endOfBraces(text, start.end(), type.equals("comment") ? text.length() : next)
                    .orElse(next)
                : next;
        commentEnd = type.equals("comment") ? end : commentEnd;
        chunks.add(new Chunk(line, type, text.substring(start.start(), end)));
      }
    }
    return chunks;
  }

  private static OptionalInt endOfBraces(String text, int from, int limit) {
    for (int at = from, depth = 1; at < limit; at++) {
      depth += text.charAt(at) == '{' ? 1 : text.charAt(at) == '}' ? -1 : 0;
      if (depth == 0) {
        return OptionalInt.of(at + 1);
      }
    }
    return OptionalInt.empty();
  }

  private static String keyOf(Chunk chunk) {
    Matcher key = KEY.matcher(chunk.text());
    return key.lookingAt()
        ? requireNonNullElse(key.group(2), "").strip().toLowerCase(Locale.ROOT)
        : "";
  }

  private static String definitionsFor(Chunk chunk, Map<String, String> abbreviations) {
    return abbreviations.isEmpty()
        ? ""
        : StringUtils.left(
            ABBREVIATION
                .matcher(chunk.text())
                .results()
                .map(name -> name.group(1).toLowerCase(Locale.ROOT))
                .distinct()
                .map(name -> abbreviations.getOrDefault(name, ""))
                .collect(joining("\n")),
            Short.MAX_VALUE);
  }

  private static Optional<BibTex> parse(String text) {
    try {
      return new AnyAbbreviation()
          .parse(new StringReader(text)).getEntries().values().stream()
              .findFirst()
              .map(entry -> new BibTex(entry, crossrefIn(text)));
    } catch (ParseException | TokenMgrException e) {
      return Optional.empty();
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

  /** The library drops a reference to an entry that it has not seen. */
  private static String crossrefIn(String text) {
    Matcher found = CROSSREF.matcher(text);
    return found.find() ? found.group(1).toLowerCase(Locale.ROOT) : "";
  }

  private String crossref() {
    return crossref;
  }

  /**
   * It has its year and its journal from the {@code volume} that it names, but never its title or
   * its DOI.
   */
  private Reference at(int line, BibTex volume, boolean isVolume) {
    UnaryOperator<String> inherited =
        name -> StringUtils.defaultIfEmpty(field(name), volume.field(name));
    var draft = new Draft(line);
    draft.title = text(field("title"));
    draft.authors =
        Stream.of(field("author").split("(?i)\\s+and\\s+"))
            .map(BibTex::text)
            .filter(name -> !name.equals("others"))
            .toList();
    draft.date = Identifiers.year(inherited.apply("year") + " " + inherited.apply("date"));
    draft.journal =
        text(References.first(Stream.of("journal", "journaltitle", "booktitle").map(inherited)));
    draft.volume = inherited.apply("volume");
    draft.issue = field("number");
    draft.firstPage = field("pages").replace("--", "-");
    draft.ids.add(
        References.first(
            Stream.of(
                Identifiers.doi(verbatim("doi")),
                Identifiers.leadingDoi(verbatim("url")),
                Identifiers.leadingDoi(verbatim("note")))));
    draft.ids.add(
        References.first(
            Stream.concat(
                Stream.of(
                        field("eprinttype").equalsIgnoreCase("pubmed") ? "eprint" : "pmid",
                        "pubmed_id")
                    .map(this::field)
                    .map(Identifiers::pmid),
                Stream.of(Identifiers.labelledPmid(field("note") + " " + field("url"))))));
    draft.prose.addAll(List.of(field("abstract"), field("note")));
    draft.types.addAll(List.of(field("type"), field("document_type"), field("note")));
    draft.isVolume = isVolume;
    return draft.finished();
  }

  private String field(String name) {
    return textOf(entry.getFields().get(new Key(name))).strip();
  }

  /** An abbreviation that the file does not define gives nothing. */
  private static String textOf(@Nullable Value value) {
    if (value instanceof ConcateValue parts) {
      return textOf(parts.getLeft()) + textOf(parts.getRight());
    }
    if (value instanceof ReferenceValue abbreviation) {
      return abbreviation.getString() == null ? "" : textOf(abbreviation.getString().getValue());
    }
    return value == null ? "" : value.toUserString();
  }

  /** Tools differ in whether they escape an underscore there. */
  private String verbatim(String name) {
    return StringUtils.replaceChars(field(name).replace("\\textunderscore", "_"), "\\{}", "");
  }

  /** ICU knows the Greek letters by the names that LaTeX has for them. */
  private static String symbolFor(MatchResult command) {
    String name = command.group(1);
    int greek =
        name.length() < 2
            ? -1
            : UCharacter.getCharFromName(
                "GREEK "
                    + (Character.isUpperCase(name.charAt(0)) ? "CAPITAL" : "SMALL")
                    + " LETTER "
                    + Strings.CS
                        .removeStart(name, "text")
                        .toUpperCase(Locale.ROOT)
                        .replace("LAMBDA", "LAMDA"));
    return Matcher.quoteReplacement(
        greek >= 0 ? Character.toString(greek) : SYMBOLS.getOrDefault(name, command.group()));
  }

  private static String text(String written) {
    String latex =
        StringUtils.containsAny(written, '\\', '$')
            ? SYMBOL
                .matcher(written)
                .replaceAll(BibTex::symbolFor)
                .replaceAll("(?<!\\\\)\\$([^$]{1,40})\\$", "$1")
            : written;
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
