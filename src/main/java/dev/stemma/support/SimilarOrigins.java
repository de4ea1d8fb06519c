package dev.stemma.support;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import dev.stemma.model.Ref;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * Origins, or records on the way to them, whose ids are so alike that they may be one. Only a user
 * can say that they are.
 */
public record SimilarOrigins(List<Ref> origins) {
  private static final Pattern WRAPPING =
      Pattern.compile("^(https?://)?(www\\.)?((dx\\.)?doi\\.org/|doi:)?|\\.(pdf|html?|docx?|txt)$");
  private static final Pattern WORD_OR_NUMBER = Pattern.compile("\\p{L}+|\\d+");

  /** Ids one edit apart are not alike: {@code notebook:1} and {@code notebook:2} are two things. */
  static List<SimilarOrigins> among(Stream<Ref> origins, BiPredicate<Ref, Ref> worthJoining) {
    return origins
        .sorted()
        .collect(groupingBy(origin -> skeleton(origin.id()), LinkedHashMap::new, toList()))
        .entrySet()
        .stream()
        .filter(alike -> !alike.getKey().isEmpty())
        .map(Map.Entry::getValue)
        .map(
            alike ->
                alike.stream()
                    .filter(
                        each -> each.equals(alike.get(0)) || worthJoining.test(alike.get(0), each))
                    .toList())
        .filter(alike -> alike.size() > 1)
        .map(SimilarOrigins::new)
        .toList();
  }

  /** Without case, accents, punctuation, leading zeros, and what a link or a file name adds. */
  private static String skeleton(String id) {
    String bare =
        WRAPPING.matcher(StringUtils.stripAccents(id).toLowerCase(Locale.ROOT)).replaceAll("");
    return WORD_OR_NUMBER
        .matcher(bare)
        .results()
        .map(MatchResult::group)
        .map(
            part ->
                Character.isDigit(part.charAt(0))
                    ? "#" + StringUtils.stripStart(part, "0") + "#"
                    : part)
        .collect(joining());
  }
}
