package dev.stemma.model;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.collections4.ListUtils;
import org.apache.commons.lang3.StringUtils;

/**
 * What two accounts of papers are compared by, to see whether they are one. What is not known is
 * empty.
 *
 * @param authors each as a surname and an initial
 * @param trials the registry ids that it names or mentions
 * @param ids its identifiers, and all else that it has been or would have been called
 */
public record Publication(
    String title,
    String year,
    List<String> authors,
    Venue venue,
    List<String> trials,
    List<String> ids) {
  /** Where it appeared. */
  public record Venue(String journal, String volume, String issue, String pages) {
    public static final Venue UNKNOWN = new Venue("", "", "", "");

    /** "Sleep 12(3): 45-51". */
    public String inWords() {
      return (journal
              + " "
              + volume
              + (issue.isEmpty() ? "" : "(" + issue + ")")
              + (pages.isEmpty() ? "" : ": " + pages))
          .strip();
    }
  }

  public String firstAuthor() {
    return authors.isEmpty() ? "" : authors.get(0);
  }

  /** On one line, as in a list of references. */
  public String inWords() {
    return Stream.of(firstAuthor() + " " + year, StringUtils.stripEnd(title, "."), venue.inWords())
        .map(String::strip)
        .filter(part -> !part.isEmpty())
        .collect(joining(". ", "", "."));
  }

  /** The first of the two properties in which a record's node keeps it. */
  public List<String> published() {
    return ListUtils.union(List.of(title, year, firstAuthor(), String.join(";", trials)), ids);
  }

  public List<String> appeared() {
    return Stream.concat(
            Stream.of(venue.journal(), venue.volume(), venue.issue(), venue.pages()),
            authors.stream().skip(1))
        .toList();
  }

  /** {@code appeared} is empty in a snapshot of 0.1.0. */
  public static Publication of(String id, List<?> published, List<?> appeared) {
    List<String> parts = published.stream().map(String::valueOf).toList();
    List<String> place = appeared.stream().map(String::valueOf).toList();
    return new Publication(
        parts.get(0),
        parts.get(1),
        Stream.concat(Stream.of(parts.get(2)), place.stream().skip(4))
            .filter(name -> !name.isEmpty())
            .toList(),
        place.isEmpty()
            ? Venue.UNKNOWN
            : new Venue(place.get(0), place.get(1), place.get(2), place.get(3)),
        List.of(StringUtils.split(parts.get(3), ';')),
        ListUtils.union(List.of(id), parts.subList(4, parts.size())));
  }
}
