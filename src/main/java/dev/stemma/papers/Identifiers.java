package dev.stemma.papers;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * The one reader of identifiers, for lists, tables, searches and forms. Each method gives an id in
 * the form that a paper goes by, or nothing if the text has none.
 */
public final class Identifiers {
  public static final String PMID = "pmid:";
  public static final String OPENALEX = "openalex:";

  private static final String PREFIX = "(10\\.\\d{4,9}(?:\\.\\d{1,4})?)(?:/|%2F)";

  /**
   * It ends at white space, since Rayyan glues further tags to a value. Some wrap it around "[".
   */
  private static final Pattern DOI =
      Pattern.compile("(?i)(?<![\\d.])" + PREFIX + "(\\S+(?: ?\\[ ?\\d\\S*]\\S+)?)");

  /** A library's proxy writes the resolver's name with hyphens. */
  private static final Pattern DOI_FIRST =
      Pattern.compile(
          "(?i)(?:doi:? ?|info:doi/|(?:https?://)?[\\w.-]{0,9}doi[.-]org[\\w.:-]*/){0,2}" + PREFIX);

  /** A query or a fragment. An old DOI may itself end in "#". */
  private static final Pattern OF_A_LINK = Pattern.compile("(\\?\\w+=|#\\w).*");

  private static final Pattern PAGE_ENDING =
      Pattern.compile("(/(summary|abstract|full|fulltext|full-text|e?pdf|meta)|/)$");
  private static final Pattern LABELLED_PMID =
      Pattern.compile(
          "(?i)(?:pubmed(?:\\.ncbi\\.nlm\\.nih\\.gov| id)?[ :/]*|pmid["
              + " :]*)0*([1-9]\\d{0,8})\\b|\\b0*([1-9]\\d{0,8}) ?\\[PMID]");
  private static final Pattern BARE_PMID = Pattern.compile("0*([1-9]\\d{0,8})(?:\\.0)?(?:\\s|$)");
  private static final Pattern WHOLE_PMID =
      Pattern.compile(
          "(?i)(?:(?:https?://)?(?:www\\.)?(?:pubmed\\.ncbi\\.nlm\\.nih\\.gov|ncbi\\.nlm\\.nih\\.gov/pubmed)/|(?:pmid|pubmed(?:"
              + " id)?)[ :]*)0*([1-9]\\d{0,8})/?");
  private static final Pattern WORK =
      Pattern.compile(
          "(?i)(?:(?:https?://)?(?:api\\.)?openalex\\.org/(?:works/)?|openalex:)W(\\d+)");
  private static final Pattern YEAR = Pattern.compile("(?<!\\d)((?:1[6-9]|20)\\d\\d)(?!\\d)");

  private Identifiers() {}

  /** Of a text that is one identifier and nothing more. */
  public static String of(String text) {
    if (text.contains("10.") && DOI_FIRST.matcher(text).lookingAt()) {
      Matcher doi = DOI.matcher(text);
      return doi.find() && doi.end() == text.length() ? doi(text) : "";
    }
    String pmid = whole(WHOLE_PMID, PMID, text);
    return pmid.isEmpty() ? whole(WORK, OPENALEX + "W", text) : pmid;
  }

  /** The same of what a user types, which may also be a bare PubMed or OpenAlex id. */
  public static String typed(String text) {
    String plain = text.strip();
    return of(
        plain.matches("\\d+")
            ? PMID + plain
            : plain.matches("[Ww]\\d+") ? OPENALEX + plain : plain);
  }

  /** Whether an id is an identifier, and no title or other text. */
  public static boolean isOne(String id) {
    return schemeOf(id).isPresent();
  }

  /** The part before the colon or the slash, which two ids must share to contradict each other. */
  static Optional<String> schemeOf(String id) {
    return Stream.of("10.", PMID, OPENALEX)
        .filter(scheme -> id.startsWith(scheme) && id.indexOf(' ') < 0)
        .findFirst();
  }

  /** The first in a field that is meant for one. */
  public static String doi(String text) {
    Matcher doi = DOI.matcher(text);
    if (!doi.find()) {
      return "";
    }
    String suffix =
        StringUtils.deleteWhitespace(unescaped(OF_A_LINK.matcher(doi.group(2)).replaceFirst("")));
    if (!StringUtils.isAsciiPrintable(suffix)) {
      suffix = suffix.replaceAll("[\\p{Pd}\\u2212]", "-");
    }
    return doi.group(1)
        + "/"
        + PAGE_ENDING
            .matcher(StringUtils.stripEnd(suffix, ".,;").toLowerCase(Locale.ROOT))
            .replaceFirst("");
  }

  /** A per cent sign that begins no escape stays. */
  private static String unescaped(String text) {
    return text.contains("%")
        ? URLDecoder.decode(
            text.replaceAll("%(?!\\p{XDigit}{2})", "%25").replace("+", "%2B"), UTF_8)
        : text;
  }

  /**
   * Only if the text begins with it: a publisher's address or a note may hold another work's DOI.
   */
  public static String leadingDoi(String text) {
    return DOI_FIRST.matcher(text).lookingAt() ? doi(text) : "";
  }

  /** From a field that is meant for it. */
  public static String pmid(String field) {
    Matcher bare = BARE_PMID.matcher(field);
    return bare.lookingAt() ? PMID + bare.group(1) : labelledPmid(field);
  }

  /** As in "PUBMED 21314913", or in its address at PubMed. */
  public static String labelledPmid(String text) {
    Matcher found = LABELLED_PMID.matcher(text);
    return found.find() ? PMID + requireNonNullElse(found.group(1), found.group(2)) : "";
  }

  /** Where a reader can look a paper up. Empty if its id is no identifier. */
  public static String addressOf(String id) {
    return schemeOf(id)
        .map(
            scheme ->
                switch (scheme) {
                  case PMID -> "https://pubmed.ncbi.nlm.nih.gov/" + id.substring(PMID.length());
                  case OPENALEX -> "https://openalex.org/" + id.substring(OPENALEX.length());
                  default -> "https://doi.org/" + URLEncoder.encode(id, UTF_8).replace("%2F", "/");
                })
        .orElse("");
  }

  public static String year(String date) {
    Matcher found = YEAR.matcher(date);
    return found.find() ? found.group(1) : "";
  }

  private static String whole(Pattern pattern, String scheme, String text) {
    Matcher found = pattern.matcher(text);
    return found.matches() ? scheme + found.group(1) : "";
  }
}
