package dev.stemma.model;

import java.util.List;
import org.apache.commons.collections4.ListUtils;
import org.apache.commons.lang3.StringUtils;

/**
 * What two records of papers are compared by, to see whether they may be one. What is not known is
 * empty.
 *
 * @param trials the registry ids that it names or mentions
 * @param otherIds what it would have been called by lists that said less of it
 */
public record Publication(
    String title, String year, String firstAuthor, List<String> trials, List<String> otherIds) {
  /** As a record's node keeps it. */
  public List<String> toProperty() {
    return ListUtils.union(List.of(title, year, firstAuthor, String.join(";", trials)), otherIds);
  }

  public static Publication fromProperty(List<?> property) {
    List<String> parts = property.stream().map(String::valueOf).toList();
    return new Publication(
        parts.get(0),
        parts.get(1),
        parts.get(2),
        List.of(StringUtils.split(parts.get(3), ';')),
        parts.subList(4, parts.size()));
  }
}
