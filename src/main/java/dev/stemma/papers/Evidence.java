package dev.stemma.papers;

import static java.util.stream.Collectors.collectingAndThen;
import static java.util.stream.Collectors.joining;

import dev.stemma.util.Lazy;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.collections4.SetUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.apache.commons.text.similarity.JaroWinklerSimilarity;
import org.apache.commons.text.similarity.LevenshteinDistance;

/**
 * Weighs all that two accounts say, to tell whether they are of one paper. As in BibDedupe (Wagner,
 * 2024) and ASySD (Hair et al., 2023), each field agrees, conflicts or is absent, and one may
 * differ more the more of the others agree.
 */
public final class Evidence {
  /** A shorter title, such as "Editorial", is borne by many papers. */
  private static final int DISTINCTIVE_LENGTH = 30;

  private static final Set<String> CORRECTION =
      Set.of("erratum", "correction", "corrigendum", "pg");
  private static final Pattern MARK = Pattern.compile("\\w*\\d\\w*|[a-rt-z]|[ivx]{2,4}");
  private static final double ALIKE_NAMES = 0.88;
  private static final JaroWinklerSimilarity NAMES = new JaroWinklerSimilarity();

  private final Profile one;
  private final Profile other;
  private final Says ids;
  private final Says author;
  private final Says year;
  private final Says volume;
  private final Says pages;
  private final Supplier<Says> journal = Lazy.of(this::compareJournals);
  private final Supplier<Double> title = Lazy.of(this::compareTitles);

  private enum Says {
    AGREES,
    NOTHING,
    CONFLICTS;

    static Says of(String one, String other) {
      return one.isEmpty() || other.isEmpty() ? NOTHING : one.equals(other) ? AGREES : CONFLICTS;
    }
  }

  public Evidence(Profile one, Profile other) {
    this.one = one;
    this.other = other;
    List<Says> byScheme =
        one.ids().keySet().stream()
            .map(
                scheme ->
                    Says.of(
                        one.ids().getOrDefault(scheme, ""), other.ids().getOrDefault(scheme, "")))
            .toList();
    ids =
        byScheme.contains(Says.CONFLICTS)
            ? Says.CONFLICTS
            : byScheme.contains(Says.AGREES) ? Says.AGREES : Says.NOTHING;
    author = compareAuthors();
    year =
        one.year() == 0 || other.year() == 0
            ? Says.NOTHING
            : one.year() == other.year() ? Says.AGREES : Says.CONFLICTS;
    volume = Says.of(one.volume(), other.volume());
    pages = comparePages();
  }

  /** Whether they may be joined unasked. */
  public boolean joins() {
    if (ids != Says.NOTHING) {
      return !parts();
    }
    if (author == Says.CONFLICTS
        || volume == Says.CONFLICTS
        || pages == Says.CONFLICTS
        || yearsApart() > 1) {
      return false;
    }
    if (volume == Says.AGREES && pages == Says.AGREES) {
      return joinsInOnePlace();
    }
    boolean sameTitle =
        !one.ownTitle().isEmpty()
            && (one.title().equals(other.title())
                || (one.ownTitle().equals(other.ownTitle()) && isDistinctive()));
    boolean slipped =
        author == Says.AGREES
            && journal.get() == Says.AGREES
            && volume == Says.AGREES
            && isDistinctive()
            && title.get() > 0.97
            && haveSameMarks();
    boolean inOneYear =
        one.year() == other.year()
            || (author == Says.AGREES
                && isDistinctive()
                && (year == Says.NOTHING || volume == Says.AGREES));
    return (sameTitle || slipped)
        && inOneYear
        && journal.get() != Says.CONFLICTS
        && (isShifted() || Says.of(one.issue(), other.issue()) != Says.CONFLICTS)
        && (isDistinctive() || one.firstAuthor().equals(other.firstAuthor()));
  }

  /** Several abstracts by one author may share a page, and so the title must still be close. */
  private boolean joinsInOnePlace() {
    boolean lostSubtitle =
        title.get() >= 0.85
            && journal.get() == Says.AGREES
            && (one.title().startsWith(other.ownTitle())
                || other.title().startsWith(one.ownTitle()));
    if ((title.get() >= 0.95 || lostSubtitle) && haveSameMarks()) {
      return (author == Says.AGREES && year != Says.CONFLICTS)
          || (journal.get() != Says.CONFLICTS && (author == Says.AGREES || isDistinctive()));
    }
    boolean sameSpan =
        Says.of(one.lastPage(), other.lastPage()) == Says.AGREES
            && NumberUtils.toInt(one.lastPage()) > NumberUtils.toInt(one.firstPage()) + 1;
    return author == Says.AGREES
        && year != Says.CONFLICTS
        && journal.get() != Says.CONFLICTS
        && title.get() >= (sameSpan || (isCorrection(one) && isCorrection(other)) ? 0.5 : 2);
  }

  /** Each database titles one in its own way, but cites the page of what it corrects. */
  private static boolean isCorrection(Profile paper) {
    return paper.words().stream().anyMatch(CORRECTION::contains);
  }

  /**
   * Whether they are two papers, whatever else may join them. One DOI can be a supplement's or a
   * book's.
   */
  public boolean parts() {
    if (ids != Says.AGREES) {
      return ids == Says.CONFLICTS
          || volume == Says.CONFLICTS
          || pages == Says.CONFLICTS
          || yearsApart() > 1;
    }
    boolean onlyByDoi =
        one.ids().keySet().stream()
            .noneMatch(scheme -> !scheme.equals("10.") && other.ids().containsKey(scheme));
    return onlyByDoi
        && (author == Says.CONFLICTS || pages == Says.CONFLICTS)
        && ((author == Says.CONFLICTS && pages == Says.CONFLICTS)
            || (!one.title().isEmpty()
                && !other.title().isEmpty()
                && (title.get() < 0.8 || (author == Says.CONFLICTS && !haveSameMarks()))));
  }

  /** Whether their titles have little in common, though both have one. */
  public boolean titlesDiffer() {
    return !one.title().isEmpty() && !other.title().isEmpty() && title.get() < 0.5;
  }

  /**
   * Above 0 if they are near enough to be suggested. It orders suggestions, and is no probability.
   */
  public double nearness() {
    int conflicts = count(Says.CONFLICTS);
    int agreements = count(Says.AGREES);
    if (conflicts > 4 || (yearsApart() > 1 && pages != Says.AGREES)) {
      return 0;
    }
    boolean inOnePlace =
        pages == Says.AGREES
            && volume != Says.CONFLICTS
            && (volume == Says.AGREES || year == Says.AGREES);
    double needed;
    if (author == Says.AGREES) {
      needed =
          inOnePlace ? 0 : conflicts > 1 ? 0.95 : conflicts == 0 && agreements > 2 ? 0.55 : 0.8;
    } else {
      needed =
          inOnePlace
              ? 0.7
              : isDistinctive() && conflicts < 3 ? (author == Says.NOTHING ? 0.87 : 0.95) : 2;
    }
    return needed > 1 || title.get() < needed
        ? 0
        : 10 * title.get() + agreements - 2 * conflicts + 9;
  }

  /** "The same: first author, year. Not the same: pages." */
  public String inWords() {
    Map<String, Says> fields = new LinkedHashMap<>();
    fields.put(
        "title",
        one.title().equals(other.title())
            ? Says.AGREES
            : title.get() >= 0.6 ? Says.NOTHING : Says.of(one.title(), other.title()));
    fields.put("identifier", ids);
    fields.put("first author", author);
    fields.put("year", year);
    fields.put("journal", journal.get());
    fields.put("volume", volume);
    fields.put("first page", pages);
    BiFunction<Says, String, String> list =
        (says, lead) ->
            fields.keySet().stream()
                .filter(name -> fields.get(name) == says)
                .collect(
                    collectingAndThen(
                        joining(", "), names -> names.isEmpty() ? "" : lead + names + ". "));
    return ((fields.get("title") == Says.NOTHING && title.get() >= 0.6
                ? "Their titles are alike. "
                : "")
            + list.apply(Says.AGREES, "They agree in: ")
            + list.apply(Says.CONFLICTS, "They differ in: "))
        .strip();
  }

  private int count(Says says) {
    return Collections.frequency(List.of(ids, author, year, volume, pages, journal.get()), says);
  }

  /** A paper may appear online in one year, and in print in the next. */
  private int yearsApart() {
    return year == Says.NOTHING ? 0 : Math.abs(one.year() - other.year());
  }

  private boolean isDistinctive() {
    return Math.min(one.ownTitle().length(), other.ownTitle().length()) >= DISTINCTIVE_LENGTH;
  }

  /**
   * "Part 1" is one letter from "Part 2", as "hepatitis B" is from "hepatitis C". What one title
   * adds at its end may have its own.
   */
  private boolean haveSameMarks() {
    int shared = Math.min(one.words().size(), other.words().size());
    return one.ownTitle().equals(other.ownTitle())
        || (Math.abs(one.words().size() - other.words().size()) > 1
            && one.words().subList(0, shared).equals(other.words().subList(0, shared)))
        || marksOf(one).equals(marksOf(other));
  }

  private static List<String> marksOf(Profile paper) {
    return paper.words().stream().filter(MARK.asMatchPredicate()).toList();
  }

  /**
   * From 0 to 1. Some databases drop a subtitle, and some add a remark or the title in another
   * language.
   */
  private double compareTitles() {
    int shorter = Math.min(one.ownTitle().length(), other.ownTitle().length());
    if (shorter == 0) {
      return 0;
    }
    if (one.ownTitle().equals(other.ownTitle())) {
      return 1;
    }
    if (2 * shorter >= DISTINCTIVE_LENGTH
        && (one.title().contains(other.ownTitle()) || other.title().contains(one.ownTitle()))) {
      return shorter >= DISTINCTIVE_LENGTH ? 0.95 : 0.85;
    }
    Set<String> words = Set.copyOf(one.words());
    Set<String> others = Set.copyOf(other.words());
    double byWords =
        2.0 * SetUtils.intersection(words, others).size() / (words.size() + others.size());
    int edits =
        byWords < 0.3 && shorter >= DISTINCTIVE_LENGTH
            ? -1
            : new LevenshteinDistance(shorter / 5).apply(one.ownTitle(), other.ownTitle());
    return Math.max(Math.min(byWords, 0.94), edits < 0 ? 0 : 1 - (double) edits / shorter);
  }

  /** A slip in the first page leaves the last. */
  private Says comparePages() {
    if (isShifted()) {
      return Says.NOTHING;
    }
    Says first = Says.of(one.firstPage(), other.firstPage());
    boolean bothSpan =
        !one.firstPage().equals(one.lastPage()) && !other.firstPage().equals(other.lastPage());
    return first == Says.CONFLICTS
            && bothSpan
            && Says.of(one.lastPage(), other.lastPage()) == Says.AGREES
        ? Says.AGREES
        : first;
  }

  /** Some exports have the volume in place of the issue, and the issue in place of the pages. */
  private boolean isShifted() {
    return one.volume().isEmpty() != other.volume().isEmpty()
        && (one.volume() + other.volume())
            .equals(one.volume().isEmpty() ? one.issue() : other.issue());
  }

  /** One tool may put a study's group first, or take a given name for the surname. */
  private Says compareAuthors() {
    if (one.surnames().isEmpty() || other.surnames().isEmpty()) {
      return Says.NOTHING;
    }
    if (areAlike(one.firstAuthor(), other.firstAuthor())) {
      return Says.AGREES;
    }
    long shared = one.surnames().stream().filter(other.surnames()::contains).count();
    return shared > 0 && 2 * shared >= Math.min(one.surnames().size(), other.surnames().size())
        ? Says.NOTHING
        : Says.CONFLICTS;
  }

  /** "van der Berg" is also filed as "Berg". */
  private static boolean areAlike(String surname, String other) {
    return surname.equals(other)
        || (Math.min(surname.length(), other.length()) > 3
            && (surname.endsWith(other)
                || other.endsWith(surname)
                || (surname.charAt(0) == other.charAt(0)
                    && NAMES.apply(surname, other) >= ALIKE_NAMES)));
  }

  private Says compareJournals() {
    if (one.journal().isEmpty() || other.journal().isEmpty()) {
      return Says.NOTHING;
    }
    return abbreviates(one.journal(), other.journal())
            || abbreviates(other.journal(), one.journal())
            || one.journal().equals(other.meeting())
            || other.journal().equals(one.meeting())
        ? Says.AGREES
        : Says.CONFLICTS;
  }

  /**
   * Word by word, as "N Engl J Med" does, or by initials. The full name may go on with a subtitle.
   */
  private static boolean abbreviates(List<String> brief, List<String> full) {
    if (brief.size() == 1 && full.size() > 1) {
      return brief.get(0).equals(full.stream().map(word -> word.substring(0, 1)).collect(joining()))
          || (brief.get(0).equals(full.get(0)) && full.size() > 3);
    }
    return brief.size() <= full.size()
        && IntStream.range(0, brief.size()).allMatch(at -> isShortFor(brief.get(at), full.get(at)));
  }

  /** Its letters come in the same order, as those of "natl" do in "national". */
  private static boolean isShortFor(String brief, String word) {
    int at = 0;
    for (int letter = 0; letter < word.length() && at < brief.length(); letter++) {
      at += word.charAt(letter) == brief.charAt(at) ? 1 : 0;
    }
    return at == brief.length() && brief.charAt(0) == word.charAt(0);
  }
}
