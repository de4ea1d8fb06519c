package dev.stemma.web.support;

import static java.util.stream.Collectors.joining;

import dev.stemma.format.view.Cell;
import dev.stemma.format.view.Section;
import dev.stemma.util.SearchText;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** One fact of two records, side by side, with the words that only one of them has. */
public record Comparison(String name, List<Word> one, List<Word> other) {
  /** A word of a value, and whether the other record has a value without it. */
  public record Word(String text, boolean differs) {}

  /** Of the facts that their pages give. */
  static List<Comparison> of(List<Section> one, List<Section> other) {
    Map<String, String> first = factsOf(one);
    Map<String, String> second = factsOf(other);
    return Stream.concat(first.keySet().stream(), second.keySet().stream())
        .distinct()
        .map(name -> of(name, first.getOrDefault(name, ""), second.getOrDefault(name, "")))
        .toList();
  }

  static Comparison of(String name, String one, String other) {
    return new Comparison(name, words(one, other), words(other, one));
  }

  private static Map<String, String> factsOf(List<Section> sections) {
    Map<String, String> facts = new LinkedHashMap<>();
    sections.stream()
        .flatMap(section -> section.getFacts().stream())
        .forEach(
            fact ->
                facts.put(
                    fact.name(), fact.values().stream().map(Cell::text).collect(joining("; "))));
    return facts;
  }

  private static List<Word> words(String value, String other) {
    Set<String> known = Set.copyOf(SearchText.foldedWords(other));
    return Stream.of(StringUtils.split(value))
        .map(
            word ->
                new Word(
                    word, !other.isEmpty() && !known.containsAll(SearchText.foldedWords(word))))
        .toList();
  }
}
