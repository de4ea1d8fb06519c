package dev.stemma.model;

import java.util.List;
import org.apache.commons.collections4.ListUtils;

/**
 * What two records of papers are compared by, to see whether they may be one. What is not known is
 * empty.
 *
 * @param trials the registry ids that it names or mentions
 */
public record Publication(String title, String year, String firstAuthor, List<String> trials) {
  /** As a record's node keeps it. */
  public List<String> toProperty() {
    return ListUtils.union(List.of(title, year, firstAuthor), trials);
  }

  public static Publication fromProperty(List<?> property) {
    List<String> parts = property.stream().map(String::valueOf).toList();
    return new Publication(
        parts.get(0), parts.get(1), parts.get(2), parts.subList(3, parts.size()));
  }
}
