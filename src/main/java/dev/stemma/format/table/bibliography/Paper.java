package dev.stemma.format.table.bibliography;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.stemma.format.json.CanonicalJson;
import dev.stemma.model.Publication;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.collections4.ListUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;

/** One paper, from all the entries that are copies of it, the fullest first. */
public record Paper(String id, List<Reference> copies) {
  public static final String PMID = "pmid:";

  /** It does not depend on the order of the files. */
  private static final Comparator<Reference> FULLEST_FIRST =
      Comparator.comparingInt((Reference copy) -> -copy.authors().size())
          .thenComparing(Reference::title)
          .thenComparing(Reference::year)
          .thenComparing(Reference::journal)
          .thenComparing(copy -> String.join(";", copy.authors()));

  private static final Pattern INITIALS_LAST =
      Pattern.compile("(.+) (\\p{Lu}{1,3}|(?:\\p{Lu}\\.[ -]?){1,4})");

  private static final Pattern GROUP =
      Pattern.compile("(?i) (group|investigators|collaborat\\w+|consortium|team)$");

  public static Paper of(String id, List<Reference> copies) {
    return new Paper(id, copies.stream().sorted(FULLEST_FIRST).toList());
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
    return copies.get(0).authors().stream().map(Paper::shortName).distinct().toList();
  }

  /** "Yang Z", however a tool writes the name. Namesakes are not told apart. */
  public static String shortName(String author) {
    if (GROUP.matcher(author).find()) {
      return author;
    }
    Matcher initials = INITIALS_LAST.matcher(author);
    if (author.contains(",")) {
      return withInitial(
          StringUtils.substringBefore(author, ','), StringUtils.substringAfter(author, ','));
    }
    if (initials.matches()) {
      return withInitial(initials.group(1), initials.group(2));
    }
    // More words than that are the name of a group.
    return author.contains(" ") && StringUtils.countMatches(author, ' ') <= 2
        ? withInitial(StringUtils.substringAfterLast(author, ' '), author)
        : author;
  }

  private static String withInitial(String surname, String given) {
    return (surname.strip()
            + " "
            + given.strip().codePoints().limit(1).mapToObj(Character::toString).collect(joining()))
        .strip();
  }

  public List<String> otherIds() {
    return all(
            copy ->
                List.of(
                    copy.doi(),
                    copy.pmid().isEmpty() ? "" : PMID + copy.pmid(),
                    copy.title().isEmpty() ? "" : titleAndYear(copy)))
        .stream()
        .filter(other -> !other.equals(id))
        .toList();
  }

  public static String titleAndYear(Reference entry) {
    return Strings.CS.removeEnd(entry.plainTitle(), ".")
        + " ("
        + StringUtils.defaultIfEmpty(entry.year(), "no year")
        + ")";
  }

  public Publication publication() {
    return new Publication(
        first(Reference::plainTitle),
        first(Reference::year),
        authors().stream().findFirst().orElse(""),
        all(copy -> ListUtils.union(copy.registered(), copy.mentioned())),
        otherIds());
  }

  public ObjectNode toJson() {
    ObjectNode json =
        CanonicalJson.object()
            .put("year", first(Reference::year))
            .put("journal", first(Reference::journal))
            .put("doi", first(Reference::doi))
            .put("pmid", first(Reference::pmid));
    copies.get(0).authors().forEach(json.putArray("authors")::add);
    all(Reference::mentioned).forEach(json.putArray("mentions")::add);
    return json;
  }
}
