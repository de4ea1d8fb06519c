package dev.stemma.format;

import dev.stemma.util.Problem;
import dev.stemma.util.Typos;
import dev.stemma.util.UserText;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.apache.commons.lang3.StringUtils;

/**
 * A choice about how a family's files are read, which a user gives as {@code NAME} or {@code
 * NAME=VALUE}.
 *
 * @param label what the start page says of it
 * @param takesValue false for one that is only on or off
 */
public record ReadingOption(String name, String label, boolean takesValue) {
  /** The value of each that was given, which is empty for one that takes none. */
  public static SortedMap<String, String> parse(List<String> given, List<ReadingOption> known) {
    SortedMap<String, String> values = new TreeMap<>();
    for (String each : given) {
      String name = StringUtils.substringBefore(each, "=");
      if (known.isEmpty()) {
        throw Problem.badRequest(
            "These files are read in one way only. Leave out " + UserText.quote(name) + ".");
      }
      ReadingOption option =
          Typos.choose(
              name,
              known,
              ReadingOption::name,
              Problem.Reason.BAD_REQUEST,
              "These files have no option");
      String value = StringUtils.substringAfter(each, "=").strip();
      if (option.takesValue == value.isEmpty()) {
        throw Problem.badRequest(
            "Write it as `%s%s`.".formatted(name, option.takesValue ? "=VALUE" : ""));
      }
      values.put(name, value);
    }
    return values;
  }

  /** How a notice tells a user to choose it. A page offers each option that a notice names so. */
  public String advice() {
    return "`--with " + name + (takesValue ? "=KEY" : "") + "`";
  }
}
