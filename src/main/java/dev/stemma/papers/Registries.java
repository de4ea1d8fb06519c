package dev.stemma.papers;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Finds the ids that trial registries give, in the form that a trial goes by. */
public final class Registries {
  /** The EU's register shows a trial's EudraCT number with letters around it. */
  private static final Pattern ID =
      Pattern.compile(
          "\\b(?=[NIACDEJUPKTR2])(?:EUCTR(?=20))?((?:NCT|ISRCTN|DRKS):? ?\\d{8}|ACTRN:?"
              + " ?\\d{14}|CHICTR(?:-[A-Z]{3,4}-)?\\d{8,10}"
              + "|UMIN\\d{9}|CTRI/\\d{4}/\\d{2,3}/\\d{6}|IRCT\\d{8,16}N\\d{1,4}|NTR\\d{3,4}|NL(?:\\d{4}|-OMON\\d{5})|PACTR\\d{15}"
              + "|JRCT[SABC\\d]\\d{9}|KCT\\d{7}|TCTR\\d{11}|RBR-[0-9A-Z]{6,8}|20\\d\\d-\\d{6}-\\d\\d)\\b");

  /** PubMed's data banks that register trials. The others hold sequences and data sets. */
  private static final Set<String> BANKS =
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

  private Registries() {}

  public static List<String> idsIn(Stream<String> texts) {
    return texts
        .flatMap(text -> ID.matcher(text.toUpperCase(Locale.ROOT)).results())
        .map(found -> StringUtils.replaceChars(found.group(1), ": ", ""))
        .distinct()
        .toList();
  }

  /** From PubMed's "ClinicalTrials.gov/NCT01280812". Empty for another sort of data bank. */
  public static String idOf(String bankAndId) {
    String upper = bankAndId.toUpperCase(Locale.ROOT);
    String bank = StringUtils.substringBefore(upper, '/').strip();
    String id = StringUtils.substringAfter(upper, '/').strip();
    return BANKS.contains(bank)
        ? idsIn(Stream.of(id, bank + id)).stream().findFirst().orElse(id)
        : "";
  }
}
