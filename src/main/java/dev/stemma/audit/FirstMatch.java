package dev.stemma.audit;

import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * Tells from a check's first line that it can find nothing, which saves planning it and a scan of
 * all records. A check that is not of the plainest form is always run.
 */
final class FirstMatch {
  private static final Pattern PLAIN =
      Pattern.compile("MATCH (\\(\\w+:Record[\\w:]* \\{snapshot: \\$snapshot[^*\\n]*\\))\\n");
  private static final Pattern RETURNED =
      Pattern.compile("(?m)^RETURN (?:DISTINCT )?(\\w+)(?: AS record)?,");

  /** A label, or types of link of which any will do. */
  private static final Pattern NEEDED = Pattern.compile("(?<=\\w|\\[|\\():([A-Z][\\w|]*)");

  private FirstMatch() {}

  /**
   * Whether the record that it returns must match a label or a type of link that does not occur.
   */
  static boolean cannotMatch(String check, Set<String> labelsAndTypes) {
    String text = check.replaceAll("(?m)^//.*\\n", "").stripLeading();
    Matcher first = PLAIN.matcher(text);
    Matcher returned = RETURNED.matcher(text);
    return first.lookingAt()
        && returned.find()
        && !text.contains("UNION")
        && !first.group(1).contains("WHERE")
        && Pattern.compile("\\(" + returned.group(1) + "[:)]").matcher(first.group(1)).find()
        && NEEDED
            .matcher(first.group(1).replaceAll("\\{.*?}", ""))
            .results()
            .map(needed -> needed.group(1))
            .filter(names -> !names.equals("Record"))
            .anyMatch(
                names ->
                    Stream.of(StringUtils.split(names, '|')).noneMatch(labelsAndTypes::contains));
  }
}
