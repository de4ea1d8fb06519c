package dev.stemma.audit;

import java.util.Map;
import java.util.Set;

/**
 * Files that break one rule, on one record, and no other rule unless it is named.
 *
 * @param rule empty for files that break none
 */
record FileCase(String rule, String holder, Set<String> others, Map<String, byte[]> files) {
  static FileCase of(String rule, String holder, Map<String, byte[]> files) {
    return new FileCase(rule, holder, Set.of(), files);
  }

  static FileCase sound(String what, Map<String, byte[]> files) {
    return of("", what, files);
  }

  FileCase also(String... rules) {
    return new FileCase(rule, holder, Set.of(rules), files);
  }

  @Override
  public String toString() {
    return rule.isEmpty() ? "no finding: " + holder : rule + " on " + holder;
  }
}
