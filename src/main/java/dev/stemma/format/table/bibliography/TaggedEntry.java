package dev.stemma.format.table.bibliography;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;

/** The values of one entry of RIS or of PubMed text, by their tags. */
final class TaggedEntry {
  private static final List<String> ONCE_ONLY = List.of("TI", "T1", "PMID");

  private final int line;
  private final boolean isRis;
  private final Map<String, List<StringBuilder>> values = new HashMap<>();
  private StringBuilder last = new StringBuilder();

  TaggedEntry(int line, boolean isRis) {
    this.line = line;
    this.isRis = isRis;
  }

  boolean isRis() {
    return isRis;
  }

  boolean has(String tag) {
    return values.containsKey(tag);
  }

  void add(String tag, String value) {
    last = new StringBuilder(value);
    values.computeIfAbsent(tag, key -> new ArrayList<>(1)).add(last);
  }

  void continueWith(String text) {
    last.append(isRis ? '\n' : ' ').append(text);
  }

  Reference read(String damage) {
    String fault =
        ONCE_ONLY.stream().anyMatch(tag -> all(tag).distinct().count() > 1)
            ? "has two titles, so two entries may have run together. Only the first was read."
            : damage;
    return isRis ? asRis(fault) : asPubMed(fault);
  }

  private Reference asRis(String damage) {
    return new Reference(
        line,
        first(all("TI", "T1", "CT", "BT")),
        lines(all("AU").findAny().isPresent() ? "AU" : "A1").toList(),
        first(all("PY", "Y1", "DA").map(Identifiers::year)),
        first(all("JF", "T2", "JO", "JA", "J2")),
        first(
            Stream.concat(
                all("DO", "DI").map(Identifiers::doi),
                lines("L1", "L2", "L3", "UR").map(Identifiers::doiOfLink))),
        first(
            Stream.concat(
                pmidFields().map(Identifiers::pmid),
                all("C3", "AN", "UR", "L2").map(Identifiers::labelledPmid))),
        List.of(),
        Identifiers.registryIds(all("TI", "T1", "AB", "N2", "N1", "C3")),
        first(all("NS")),
        Reference.saysRetracted(raw("PT", "M3", "N1")),
        damage);
  }

  /**
   * From PubMed or MEDLINE, the accession number is the PMID, and {@code C2} is some other number.
   */
  private Stream<String> pmidFields() {
    boolean fromPubMed =
        all("DB", "DP").anyMatch(name -> name.matches("(?i)NLM|PubMed|(Ovid )?MEDLINE.*"));
    return all("PM", "PMID", "C5", fromPubMed ? "AN" : "C2");
  }

  private Reference asPubMed(String damage) {
    return new Reference(
        line,
        first(all("TI", "BTI")),
        all(has("FAU") ? "FAU" : "AU", "CN").toList(),
        first(all("DP").map(Identifiers::year)),
        first(all("JT", "TA")),
        // A DOI has no spaces, but a long one is wrapped.
        first(
            all("AID", "LID")
                .filter(id -> id.endsWith("[doi]"))
                .map(
                    id ->
                        Identifiers.doi(
                            StringUtils.deleteWhitespace(Strings.CS.removeEnd(id, "[doi]"))))),
        first(all("PMID").map(Identifiers::pmid)),
        all("SI").map(Identifiers::trial).filter(id -> !id.isEmpty()).distinct().toList(),
        Identifiers.registryIds(all("TI", "AB")),
        "",
        has("RIN") || Reference.saysRetracted(raw("PT")),
        damage);
  }

  private Stream<String> all(String... tags) {
    return raw(tags).map(References::clean).filter(value -> !value.isEmpty());
  }

  /** EndNote gives the further values of a tag on lines of their own. */
  private Stream<String> lines(String... tags) {
    return raw(tags)
        .flatMap(String::lines)
        .map(References::clean)
        .filter(value -> !value.isEmpty());
  }

  private Stream<String> raw(String... tags) {
    return Stream.of(tags)
        .flatMap(tag -> values.getOrDefault(tag, List.of()).stream())
        .map(String::valueOf);
  }

  private static String first(Stream<String> values) {
    return values.filter(value -> !value.isEmpty()).findFirst().orElse("");
  }
}
