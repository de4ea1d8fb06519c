package dev.stemma.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;

/** Lists of references for a test to import. */
public final class Lists {
  private Lists() {}

  /** An entry of RIS, from tags and values such as "TI A title". */
  public static String ris(String... fields) {
    return Stream.of(fields)
        .map(field -> field.substring(0, 2) + "  - " + field.substring(3) + "\n")
        .collect(joining("", "TY  - JOUR\n", "ER  - \n\n"));
  }

  /** Entries that have only a DOI each. */
  public static String withDois(String... suffixes) {
    return Stream.of(suffixes).map(suffix -> ris("DO 10.5555/" + suffix)).collect(joining());
  }

  /** From names and contents in turn. */
  public static Map<String, byte[]> files(String... namesAndContents) {
    Map<String, byte[]> files = new LinkedHashMap<>();
    for (int i = 0; i < namesAndContents.length; i += 2) {
      files.put(namesAndContents[i], namesAndContents[i + 1].getBytes(UTF_8));
    }
    return files;
  }
}
