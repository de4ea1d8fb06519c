package dev.stemma.audit;

import dev.stemma.model.Finding;
import dev.stemma.model.Ref;
import dev.stemma.model.Severity;
import dev.stemma.testing.Draft;
import dev.stemma.testing.DraftFiles;
import dev.stemma.testing.Uploaded;
import java.util.List;
import java.util.Map;
import org.apache.commons.collections4.ListUtils;
import org.apache.commons.lang3.ArrayUtils;

/**
 * Files that break a rule, with every finding that they must give.
 *
 * @param rule empty for files that break none
 * @param sound the nearest files that give no finding, or none
 * @param earlier the files of the snapshot that these follow in a store, or none
 */
record RuleCase(
    String rule,
    String holder,
    List<Expected> findings,
    Map<String, byte[]> files,
    Map<String, byte[]> sound,
    Map<String, byte[]> earlier) {

  /** A finding, with records by their ids. */
  record Expected(String rule, Severity severity, String holder, List<String> related) {
    static Expected of(Finding finding) {
      return new Expected(
          finding.rule(),
          finding.severity(),
          finding.record().id(),
          finding.related().stream().map(Ref::id).toList());
    }
  }

  static RuleCase of(String rule, String holder, Map<String, byte[]> files) {
    return new RuleCase(rule, holder, List.of(), files, Map.of(), Map.of());
  }

  /** {@code common} is in both snapshots; {@code failing} and {@code sound} in one each. */
  static RuleCase of(String rule, Draft failing, Draft sound, Draft... common) {
    return new RuleCase(
        rule,
        failing.id(),
        List.of(),
        filesOf(ArrayUtils.addFirst(common, failing)),
        filesOf(ArrayUtils.addFirst(common, sound)),
        Map.of());
  }

  static RuleCase sound(String what, Map<String, byte[]> files) {
    return of("", what, files);
  }

  static Map<String, byte[]> filesOf(Draft... records) {
    return Uploaded.texts(DraftFiles.of(List.of(records)));
  }

  RuleCase heldBy(String id) {
    return new RuleCase(rule, id, findings, files, sound, earlier);
  }

  RuleCase following(Map<String, byte[]> predecessor) {
    return new RuleCase(rule, holder, findings, files, sound, predecessor);
  }

  RuleCase gives(Severity severity, String... related) {
    return and(rule, severity, holder, related);
  }

  /** A further finding that the same flaw causes. */
  RuleCase and(String otherRule, Severity severity, String otherHolder, String... related) {
    return new RuleCase(
        rule,
        holder,
        ListUtils.union(
            findings, List.of(new Expected(otherRule, severity, otherHolder, List.of(related)))),
        files,
        sound,
        earlier);
  }

  @Override
  public String toString() {
    return rule.isEmpty() ? "no finding: " + holder : rule + " on " + holder;
  }
}
