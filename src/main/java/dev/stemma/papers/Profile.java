package dev.stemma.papers;

import dev.stemma.model.Publication;
import dev.stemma.util.SearchText;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;

/**
 * An account of a paper, without all in which two databases differ that tell of the same one.
 *
 * @param title its letters and digits
 * @param ownTitle the same without what stands in brackets at its end, such as a translation or a
 *     remark
 * @param year 0 if it is not known
 * @param meeting the conference that Embase names after a journal
 * @param ids by their scheme
 */
public record Profile(
    String title,
    String ownTitle,
    List<String> words,
    int year,
    List<String> surnames,
    List<String> journal,
    List<String> meeting,
    String volume,
    String issue,
    String firstPage,
    String lastPage,
    Map<String, String> ids) {
  private static final Pattern MARKUP = Pattern.compile("</?\\w+>|&\\w+;");
  private static final Pattern BRACKETS =
      Pattern.compile(
          "(?<=\\S)\\s*\\[[^]]*(]|$)(?=\\W*(\\[|$))|\\((?:\\d+ refs|review|structured"
              + " abstract|provisional abstract)\\)");
  private static final Pattern BETWEEN_WORDS = Pattern.compile("[^\\p{L}\\p{N}]+");
  private static final Pattern NUMBER = Pattern.compile("0*(\\d+)");
  private static final Set<String> SMALL_WORDS =
      Set.of(
          "the", "a", "an", "and", "of", "for", "in", "on", "de", "la", "et", "und", "der", "fur");
  private static final int AUTHORS_COMPARED = 6;

  public static Profile of(Publication paper) {
    // British and American spelling differ most in these.
    String title =
        MARKUP
            .matcher(SearchText.folded(paper.title()))
            .replaceAll("")
            .replace("ae", "e")
            .replace("oe", "e")
            .replace("isation", "ization")
            .replace("ised", "ized");
    List<String> words = wordsOf(title);
    Publication.Venue venue = paper.venue();
    List<String> pages = numbersIn(venue.pages());
    String first = pages.isEmpty() ? "" : pages.get(0);
    String last = pages.size() < 2 ? "" : pages.get(1);
    Map<String, String> ids = new HashMap<>();
    paper
        .ids()
        .forEach(id -> Identifiers.schemeOf(id).ifPresent(scheme -> ids.putIfAbsent(scheme, id)));
    return new Profile(
        String.join("", words),
        String.join("", wordsOf(BRACKETS.matcher(title).replaceAll(""))),
        words,
        NumberUtils.toInt(paper.year()),
        paper.authors().stream()
            .limit(AUTHORS_COMPARED)
            .map(Profile::surnameOf)
            .filter(name -> !name.isEmpty() && !name.equals("anonymous"))
            .toList(),
        wordsOf(
            SearchText.folded(venue.journal()).replaceAll("(?<=.)([(\\[]|conference:| - ).*", "")),
        wordsOf(StringUtils.substringAfter(SearchText.folded(venue.journal()), "conference:")),
        numbersIn(venue.volume()).stream().findFirst().orElse(""),
        numbersIn(venue.issue()).stream().findFirst().orElse(""),
        first,
        // PubMed writes 123-9.
        first.substring(0, last.isEmpty() ? 0 : Math.max(0, first.length() - last.length())) + last,
        ids);
  }

  private static List<String> wordsOf(String folded) {
    List<String> all = BETWEEN_WORDS.splitAsStream(folded).filter(word -> !word.isEmpty()).toList();
    return SMALL_WORDS.containsAll(all)
        ? all
        : all.stream().filter(word -> !SMALL_WORDS.contains(word)).toList();
  }

  private static List<String> numbersIn(String field) {
    return NUMBER.matcher(field).results().map(found -> found.group(1)).toList();
  }

  private static String surnameOf(String author) {
    return BETWEEN_WORDS
        .matcher(SearchText.folded(author.replaceFirst(" \\S$", "")))
        .replaceAll("");
  }

  String firstAuthor() {
    return surnames.isEmpty() ? "" : surnames.get(0);
  }
}
