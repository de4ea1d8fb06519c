package dev.stemma.audit;

import dev.stemma.model.Ref;
import dev.stemma.model.Severity;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Something that records are expected to satisfy, in words for the reviewer who meets a finding.
 *
 * @param checks the ways in which it can be broken, each with the query that finds them
 */
public record Rule(String id, String expects, String why, String remedy, List<Check> checks) {
  private static final String REQUIRES = "// requires:";

  /** Reads a rule file. {@code name} is for the error, should there be one. */
  public static Rule parse(String name, String text) {
    return RuleFile.parse(name, text);
  }

  public Severity gravest() {
    return checks.stream().map(Check::severity).min(Comparator.naturalOrder()).orElseThrow();
  }

  /**
   * One way to look for breaches: a query, whose every row is one, or the format's reader.
   *
   * @param formats it runs on a snapshot with a document of any of these formats; on all if there
   *     are none
   * @param kinds it reports only records of these kinds; of all if there are none
   * @param needs the format of a companion document, or {@code ledger} or {@code predecessor}
   * @param cypher returns {@code record}, {@code related} and {@code message}, and may return
   *     {@code path}. Null where the reader checks a record's own content
   */
  public record Check(
      List<String> formats,
      List<String> kinds,
      @Nullable String needs,
      Severity severity,
      @Nullable String cypher) {
    /** As in "error in prov_json; needs ledger". */
    public String scope() {
      return severity
          + (kinds.isEmpty() ? "" : " on " + String.join(", ", kinds))
          + (formats.isEmpty() ? "" : " in " + String.join(", ", formats))
          + (needs == null ? "" : "; needs " + needs);
    }

    /**
     * False if its query {@code requires} a label, a property or a type of link that is not among
     * these names. That saves planning it, and a scan of all records.
     */
    boolean canMatch(Set<String> names) {
      return Stream.ofNullable(cypher)
          .flatMap(String::lines)
          .filter(line -> line.startsWith(REQUIRES))
          .flatMap(line -> Stream.of(StringUtils.split(line.substring(REQUIRES.length()), ", ")))
          .allMatch(choice -> Stream.of(StringUtils.split(choice, '|')).anyMatch(names::contains));
    }

    boolean reports(Ref record) {
      return kinds.isEmpty() || kinds.contains(record.kind());
    }
  }
}
