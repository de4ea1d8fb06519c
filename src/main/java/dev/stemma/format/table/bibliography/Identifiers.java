package dev.stemma.format.table.bibliography;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * Finds what identifies a paper or a trial in the text of a field. Each gives nothing if there is
 * none.
 */
public final class Identifiers {
  private static final Pattern DOI =
      Pattern.compile("(?i)(?<![\\d.])(10\\.\\d{4,9})(?:/|%2F)(\\S+)");

  /** A library's proxy writes the resolver's name with hyphens. */
  private static final Pattern ONLY_A_DOI =
      Pattern.compile("(?i)(doi: ?|(https?://)?[\\w.-]{0,9}doi[.-]org[\\w.:-]*/)?10\\.\\d");

  private static final Pattern PMID =
      Pattern.compile(
          "(?i)(?:pubmed(?:\\.ncbi\\.nlm\\.nih\\.gov)?[ :/]*|pmid[ :]*)([1-9]\\d{0,8})\\b");
  private static final Pattern BARE_PMID = Pattern.compile("([1-9]\\d{0,8})(?:\\s|$)");
  private static final Pattern YEAR = Pattern.compile("(?<!\\d)((?:1[6-9]|20)\\d\\d)(?!\\d)");
  private static final Pattern REGISTRY_ID =
      Pattern.compile(
          "\\b(?=[NIACDUPKTR2])(?:(?:NCT|ISRCTN|DRKS) ?\\d{8}|ACTRN"
              + " ?\\d{14}|CHICTR(?:-[A-Z]{3,4}-)?\\d{8,10}"
              + "|UMIN\\d{9}|CTRI/\\d{4}/\\d{2,3}/\\d{6}|IRCT\\d{8,16}N\\d{1,4}|NTR\\d{3,4}|PACTR\\d{15}"
              + "|KCT\\d{7}|TCTR\\d{11}|RBR-[0-9A-Z]{6,8}|20\\d\\d-\\d{6}-\\d\\d)\\b");

  /** PubMed's data banks that register trials. The others hold sequences and data sets. */
  private static final Set<String> REGISTRIES =
      Set.of(
          "CLINICALTRIALS.GOV",
          "ISRCTN",
          "ANZCTR",
          "CHICTR",
          "CRIS",
          "CTRI",
          "DRKS",
          "EUDRACT",
          "IRCT",
          "ITMCTR",
          "JAPICCTI",
          "JMACCT",
          "JPRN",
          "JRCT",
          "LBCTR",
          "NTR",
          "PACTR",
          "REBEC",
          "REPEC",
          "RPCEC",
          "SLCTR",
          "TCTR",
          "UMIN CTR",
          "UMIN-CTR");

  private Identifiers() {}

  /** Bare and in lower case. It ends at white space, since Rayyan glues further tags to a value. */
  public static String doi(String text) {
    Matcher doi = DOI.matcher(text);
    if (!doi.find()) {
      return "";
    }
    String suffix = unescaped(doi.group(2));
    return (doi.group(1) + "/" + StringUtils.stripEnd(suffix, ".,;")).toLowerCase(Locale.ROOT);
  }

  /** Without the percent escapes of an address. A per cent sign that begins none stays. */
  public static String unescaped(String text) {
    return text.contains("%")
        ? URLDecoder.decode(
            text.replaceAll("%(?!\\p{XDigit}{2})", "%25").replace("+", "%2B"), UTF_8)
        : text;
  }

  /** A publisher's or a database's address may hold the DOI of something else. */
  static String doiOfLink(String link) {
    return ONLY_A_DOI.matcher(link).lookingAt() ? doi(link) : "";
  }

  /** From a field that is meant for it. */
  public static String pmid(String field) {
    Matcher bare = BARE_PMID.matcher(field);
    return bare.lookingAt() ? bare.group(1) : labelledPmid(field);
  }

  /** As in "PUBMED 21314913", or in its address at PubMed. */
  public static String labelledPmid(String text) {
    return first(PMID, text);
  }

  public static String year(String date) {
    return first(YEAR, date);
  }

  static List<String> registryIds(Stream<String> texts) {
    return texts
        .flatMap(text -> REGISTRY_ID.matcher(text.toUpperCase(Locale.ROOT)).results())
        .map(found -> found.group().replace(" ", ""))
        .distinct()
        .toList();
  }

  /** From PubMed's "ClinicalTrials.gov/NCT01280812". */
  static String trial(String bankAndId) {
    String upper = bankAndId.toUpperCase(Locale.ROOT);
    String bank = StringUtils.substringBefore(upper, '/').strip();
    String id = StringUtils.substringAfter(upper, '/').strip();
    return !REGISTRIES.contains(bank)
        ? ""
        : registryIds(Stream.of(id, bank + id)).stream().findFirst().orElse(id);
  }

  private static String first(Pattern pattern, String text) {
    Matcher found = pattern.matcher(text);
    return found.find() ? found.group(1) : "";
  }
}
