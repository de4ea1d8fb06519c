package dev.stemma.format.table.bibliography;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.Strings;

/**
 * One entry of a list of references. What it does not say is empty.
 *
 * @param line where it begins
 * @param registered the trials of which it says that it is a report, by registry id
 * @param mentioned the registry ids in its title, abstract or notes
 * @param study what a review calls the study of which it is a report
 * @param damage ends the sentence "This entry ...", if something is wrong with it
 */
public record Reference(
    int line,
    String title,
    List<String> authors,
    String year,
    String journal,
    String doi,
    String pmid,
    List<String> registered,
    List<String> mentioned,
    String study,
    boolean retracted,
    String damage) {

  /** Only in capitals or with a colon: "Retracted papers in oncology" is about them. */
  private static final Pattern RETRACTED =
      Pattern.compile(
          "\\W{0,2}(RETRACTED\\b( ARTICLE\\b)?\\W*|(?i:retracted( article)?) ?[:\\])]\\W*)");

  static Reference unreadable(int line, String damage) {
    return new Reference(
        line, "", List.of(), "", "", "", "", List.of(), List.of(), "", false, damage);
  }

  /** As a type of publication, or a line of a note. */
  private static final Pattern SAYS_RETRACTED =
      Pattern.compile("(?im)(^|[;,]\\h*)retracted( publication)?\\h*([;,.]|$)|^retraction in:");

  static boolean saysRetracted(Stream<String> fields) {
    return fields.anyMatch(field -> SAYS_RETRACTED.matcher(field).find());
  }

  /** Whether it has anything to be known by. */
  public boolean isIdentified() {
    return !title.isEmpty() || !doi.isEmpty() || !pmid.isEmpty();
  }

  public boolean isRetracted() {
    return retracted
        || RETRACTED.matcher(title).lookingAt()
        || Strings.CI.contains(title, "(retracted article");
  }

  /** The title as it was before any retraction. */
  public String plainTitle() {
    Matcher mark = RETRACTED.matcher(title);
    return mark.lookingAt() && mark.end() < title.length() ? title.substring(mark.end()) : title;
  }
}
