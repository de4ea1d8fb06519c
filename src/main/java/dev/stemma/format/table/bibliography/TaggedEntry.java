package dev.stemma.format.table.bibliography;

import static dev.stemma.format.table.bibliography.References.first;

import dev.stemma.papers.Identifiers;
import dev.stemma.papers.Registries;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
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

  /**
   * Whether it has any of what a paper is known by. An export may have other tags between its
   * entries.
   */
  boolean isOfAPaper() {
    return all("TY", "TI", "T1", "AU", "A1", "DO", "PMID").findAny().isPresent();
  }

  private Reference asRis(String damage) {
    var draft = new Draft(line);
    draft.title = first(all("TI", "T1", "CT", "BT"));
    draft.authors = lines(all("AU").findAny().isPresent() ? "AU" : "A1").toList();
    draft.date = first(all("PY", "Y1", "DA").map(Identifiers::year));
    draft.journal = first(all("JF", "T2", "JO", "JA", "J2"));
    draft.volume = first(all("VL"));
    draft.issue = first(all("IS"));
    draft.firstPage = first(all("SP"));
    draft.lastPage = first(all("EP"));
    draft.ids.add(
        first(
            Stream.concat(
                all("DO", "DI").map(Identifiers::doi),
                lines("M3", "L1", "L2", "L3", "UR", "N1").map(Identifiers::leadingDoi))));
    draft.ids.add(
        first(
            Stream.concat(
                pmidFields().map(Identifiers::pmid),
                all("C3", "AN", "UR", "L2", "U1").map(Identifiers::labelledPmid))));
    draft.prose.addAll(all("AB", "N2", "N1", "C3").toList());
    draft.types.addAll(raw("PT", "M3", "N1").toList());
    lines("KW")
        .filter(keyword -> keyword.equalsIgnoreCase("Retracted Publication"))
        .forEach(draft.types::add);
    draft.study = first(all("NS"));
    draft.damage = damage;
    return draft.finished();
  }

  /**
   * A field counts only where its producer is known to use it so. Elsewhere it has a year or an
   * issue.
   */
  private Stream<String> pmidFields() {
    Predicate<String> isFrom =
        names -> all("DB", "DP").anyMatch(name -> name.matches("(?i)" + names));
    return Stream.of(
            all("PM", "PMID"),
            all("AN").filter(value -> isFrom.test("NLM|PubMed|(Ovid )?MEDLINE.*")),
            all("C2").filter(value -> isFrom.test("Scopus")),
            all("C5").filter(value -> isFrom.test("Embase.*")),
            all("L2")
                .filter(link -> isFrom.test("Ovid MEDLINE.*"))
                .map(link -> StringUtils.substringAfterLast(link, "AN=")))
        .flatMap(values -> values);
  }

  private Reference asPubMed(String damage) {
    var draft = new Draft(line);
    draft.title = first(all("TI", "BTI"));
    draft.authors = all(has("FAU") ? "FAU" : "AU", "CN").toList();
    draft.date = first(all("DP").map(Identifiers::year));
    draft.journal = first(all("JT", "TA"));
    draft.volume = first(all("VI"));
    draft.issue = first(all("IP"));
    draft.firstPage = first(all("PG"));
    // A DOI has no spaces, but a long one is wrapped.
    draft.ids.add(
        first(
            all("AID", "LID")
                .filter(id -> id.endsWith("[doi]"))
                .map(
                    id ->
                        Identifiers.doi(
                            StringUtils.deleteWhitespace(Strings.CS.removeEnd(id, "[doi]"))))));
    draft.ids.add(first(all("PMID").map(Identifiers::pmid)));
    draft.registered =
        all("SI").map(Registries::idOf).filter(id -> !id.isEmpty()).distinct().toList();
    draft.prose.addAll(all("AB").toList());
    draft.types.addAll(raw("PT").toList());
    Map.of("RIN", "Retraction in:", "ROF", "Retraction of:", "ECI", "Expression of concern in:")
        .forEach(
            (tag, note) -> {
              if (has(tag)) {
                draft.types.add(note);
              }
            });
    all("ROF")
        .map(Identifiers::labelledPmid)
        .filter(id -> !id.isEmpty())
        .forEach(id -> draft.updates.add(new Update(Update.Nature.RETRACTION, null, id)));
    draft.damage = damage;
    return draft.finished();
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
}
