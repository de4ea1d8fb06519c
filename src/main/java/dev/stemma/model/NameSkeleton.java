package dev.stemma.model;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;

/**
 * What is left of a name without case, accents, punctuation, leading zeros, and what a link, a file
 * name or a program adds.
 */
public final class NameSkeleton {
  private static final Pattern PREFIX =
      Pattern.compile("(https?://)?(www\\.)?((dx\\.)?doi\\.org/|doi:|the )?");
  private static final List<String> SUFFIXES =
      List.of(".pdf", ".htm", ".html", ".doc", ".docx", ".txt", ".0");

  private NameSkeleton() {}

  /**
   * Names one edit apart have different ones: {@code notebook:1} and {@code notebook:2} are two
   * things.
   */
  public static String of(String name) {
    String bare = bare(StringUtils.isAsciiPrintable(name) ? name : StringUtils.stripAccents(name));
    var skeleton = new StringBuilder(bare.length());
    boolean inNumber = false;
    boolean leading = false;
    for (int c : bare.codePoints().toArray()) {
      if (Character.isDigit(c) != inNumber) {
        // Or 1.12 and 11.2 would be alike.
        skeleton.append('#');
        inNumber = !inNumber;
        leading = inNumber;
      }
      leading &= c == '0';
      if (Character.isLetterOrDigit(c) && !leading) {
        skeleton.appendCodePoint(c);
      }
    }
    return (inNumber ? skeleton.append('#') : skeleton).toString();
  }

  private static String bare(String name) {
    String lower = name.toLowerCase(Locale.ROOT).replace(" et al", "").replace(" & ", " and ");
    Matcher prefix = PREFIX.matcher(lower);
    String bare = prefix.lookingAt() ? lower.substring(prefix.end()) : lower;
    for (String suffix : SUFFIXES) {
      bare = Strings.CS.removeEnd(bare, suffix);
    }
    return bare;
  }
}
