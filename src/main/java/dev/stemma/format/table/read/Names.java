package dev.stemma.format.table.read;

import static java.util.stream.Collectors.toSet;

import dev.stemma.papers.Identifiers;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Which names are one item's. */
final class Names {
  private static final Pattern ADDRESS =
      Pattern.compile(
          "(?i)(?!.*[;|,](https?:|doi:|10\\.\\d{4}))(https?://|www\\.|doi:|10\\.\\d{4,9}/)[^\\s|]+");
  private static final Pattern SPACES = Pattern.compile("[\\s\\p{Z}]+");
  private static final Pattern INVISIBLE = Pattern.compile("[\\u200b\\ufeff\\u2060]");

  private final Map<String, String> joined = new HashMap<>();

  /** Of each group in {@code same}, the first name is kept. */
  Names(List<List<String>> same) {
    for (List<String> group : same) {
      String kept = kept(group.get(0)).orElse(group.get(0));
      Set<String> replaced = group.stream().flatMap(name -> kept(name).stream()).collect(toSet());
      if (!replaced.isEmpty()) {
        joined.replaceAll((name, earlier) -> replaced.contains(earlier) ? kept : earlier);
      }
      group.forEach(name -> joined.put(canonical(name), kept));
    }
  }

  /** The name that a user has chosen for it. */
  Optional<String> kept(String name) {
    return joined.isEmpty() ? Optional.empty() : Optional.ofNullable(joined.get(canonical(name)));
  }

  /** Equal for all names of one item, and for no others. */
  String key(String name) {
    return canonical(kept(name).orElse(name));
  }

  /** With single plain spaces, and a DOI bare and in lower case. */
  static String canonical(String name) {
    String spaced =
        StringUtils.isAsciiPrintable(name) && !name.contains("  ")
            ? name
            : SPACES.matcher(INVISIBLE.matcher(name).replaceAll("")).replaceAll(" ");
    if (!spaced.contains("10.")) {
      return spaced;
    }
    String doi = Identifiers.of(spaced);
    return doi.startsWith("10.") ? doi : spaced;
  }

  /** Whether it is one DOI or one web address, whatever punctuation that has. */
  static boolean isAddress(String name) {
    return ADDRESS.matcher(name).matches();
  }
}
