package dev.stemma.format.table.bibliography;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.stemma.format.json.CanonicalJson;
import dev.stemma.model.Publication;
import dev.stemma.papers.Identifiers;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.collections4.ListUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;

/**
 * One paper, from all the entries that are copies of it, the fullest first.
 *
 * @param id empty until it is known which other papers there are
 */
public record Paper(String id, List<Reference> copies) {
  public static final String DOI = "10.";

  /** It does not depend on the order of the files. */
  private static final Comparator<Reference> FULLEST_FIRST =
      Comparator.comparingInt((Reference copy) -> -copy.authors().size())
          .thenComparing(Reference::title)
          .thenComparing(Reference::date)
          .thenComparing(copy -> copy.paper().venue().inWords())
          .thenComparing(copy -> String.join(";", copy.authors()));

  static Paper of(List<Reference> copies) {
    return new Paper("", copies.stream().sorted(FULLEST_FIRST).toList());
  }

  public String first(Function<Reference, String> field) {
    return copies.stream().map(field).filter(value -> !value.isEmpty()).findFirst().orElse("");
  }

  /** In order, and without what is empty. */
  public List<String> all(Function<Reference, List<String>> field) {
    return copies.stream()
        .map(field)
        .flatMap(List::stream)
        .filter(value -> !value.isEmpty())
        .distinct()
        .sorted()
        .toList();
  }

  public List<String> authors() {
    return copies.get(0).paper().authors();
  }

  public List<String> identifiers() {
    return all(copy -> copy.paper().ids());
  }

  /** What it may be called, the best first. It gets the first that no other paper shares. */
  List<String> possibleIds() {
    String named = first(Paper::titleAndYear);
    String byAuthor =
        named.isEmpty() || authors().isEmpty() ? named : named + ", by " + authors().get(0);
    return List.of(
        first(copy -> copy.id(DOI)),
        first(copy -> copy.id(Identifiers.PMID)),
        first(copy -> copy.id(Identifiers.OPENALEX)),
        named,
        byAuthor,
        StringUtils.defaultIfEmpty(byAuthor, first(copy -> String.join(" ", copy.paper().ids())))
            + ", in "
            + venue().inWords());
  }

  private static String titleAndYear(Reference entry) {
    return entry.title().isEmpty()
        ? ""
        : Strings.CS.removeEnd(entry.paper().title(), ".")
            + " ("
            + StringUtils.defaultIfEmpty(entry.paper().year(), "no year")
            + ")";
  }

  private Publication.Venue venue() {
    return new Publication.Venue(
        first(copy -> copy.paper().venue().journal()),
        first(copy -> copy.paper().venue().volume()),
        first(copy -> copy.paper().venue().issue()),
        first(copy -> copy.paper().venue().pages()));
  }

  public Publication publication() {
    return new Publication(
        first(copy -> copy.paper().title()),
        first(copy -> copy.paper().year()),
        authors(),
        venue(),
        all(copy -> ListUtils.union(copy.registered(), copy.paper().trials())),
        all(copy -> ListUtils.union(copy.paper().ids(), List.of(titleAndYear(copy)))).stream()
            .filter(other -> !other.equals(id))
            .toList());
  }

  /** Its entries in words, if some were joined by no identifier. Otherwise none. */
  public List<String> joinedUnasked() {
    if (copies.size() == 1 || copies.stream().allMatch(copy -> !copy.paper().ids().isEmpty())) {
      return List.of();
    }
    return copies.stream()
        .collect(groupingBy(Paper::inWords, TreeMap::new, counting()))
        .entrySet()
        .stream()
        .map(
            alike ->
                alike.getKey()
                    + (alike.getValue() == 1 ? "" : " (" + alike.getValue() + " entries)"))
        .toList();
  }

  private static String inWords(Reference entry) {
    return Stream.concat(
            Stream.of(
                entry.title(),
                entry.paper().firstAuthor(),
                entry.paper().year(),
                entry.paper().venue().inWords()),
            entry.paper().ids().stream())
        .filter(part -> !part.isEmpty())
        .collect(joining(" · "));
  }

  public ObjectNode toJson() {
    Publication.Venue venue = venue();
    ObjectNode json =
        CanonicalJson.object()
            .put("year", first(copy -> copy.paper().year()))
            .put("journal", venue.journal())
            .put("doi", first(copy -> copy.id(DOI)))
            .put(
                "pmid",
                Strings.CS.removeStart(first(copy -> copy.id(Identifiers.PMID)), Identifiers.PMID));
    Map.of("volume", venue.volume(), "issue", venue.issue(), "pages", venue.pages())
        .forEach(
            (key, value) -> {
              if (!value.isEmpty()) {
                json.put(key, value);
              }
            });
    copies.get(0).authors().forEach(json.putArray("authors")::add);
    all(copy -> copy.paper().trials()).forEach(json.putArray("mentions")::add);
    return json;
  }
}
