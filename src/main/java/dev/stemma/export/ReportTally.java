package dev.stemma.export;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import dev.stemma.audit.Rule;
import dev.stemma.audit.RuleCatalog;
import dev.stemma.model.Severity;
import dev.stemma.model.Snapshot;
import dev.stemma.model.Triage;
import dev.stemma.util.English;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Counts the findings that a report covers, so that it can begin with what to do about them. */
public final class ReportTally {
  private final RuleCatalog rules;
  private final Snapshot snapshot;
  private final Map<String, List<Counted>> byRule = new LinkedHashMap<>();

  private final Map<String, String> firstErrors = new HashMap<>();

  private record Counted(Severity severity, Triage.Status status) {}

  /**
   * One rule that was run. {@code toDo} says how many of its findings no one has accepted, and is
   * empty for none.
   */
  public record RuleRow(String id, String expects, String remedy, String found, String toDo) {}

  ReportTally(RuleCatalog rules, Snapshot snapshot) {
    this.rules = rules;
    this.snapshot = snapshot;
  }

  void add(ExportData.Item item) {
    if (item.finding().severity() == Severity.ERROR && item.status() != Triage.Status.ACCEPTED) {
      firstErrors.putIfAbsent(item.finding().rule(), item.finding().message());
    }
    byRule
        .computeIfAbsent(item.finding().rule(), rule -> new ArrayList<>())
        .add(new Counted(item.finding().severity(), item.status()));
  }

  public boolean isEmpty() {
    return byRule.isEmpty();
  }

  public String sentence() {
    List<Counted> all = byRule.values().stream().flatMap(List::stream).toList();
    return all.isEmpty()
        ? "No rule found anything."
        : "The rules found %s: %s."
            .formatted(
                Snapshot.Counts.of(all.stream().map(Counted::severity).toList()),
                byStatus(all.stream()));
  }

  long errors() {
    return errorsAmong(byRule.values().stream().flatMap(List::stream)).count();
  }

  /** For a reader who knows neither rules nor marks. */
  String sentenceOnErrors() {
    if (snapshot.rules().isEmpty()) {
      return "The records were entered by hand, and were not checked for faults.";
    }
    Map<Triage.Status, Long> marked =
        errorsAmong(byRule.values().stream().flatMap(List::stream))
            .collect(groupingBy(Counted::status, TreeMap::new, counting()));
    String reviewed =
        marked.entrySet().stream()
            .map(each -> English.number(each.getValue()) + " " + each.getKey().inPlainWords())
            .collect(joining(", "));
    long warnings =
        byRule.values().stream()
            .flatMap(List::stream)
            .filter(each -> each.severity() == Severity.WARNING)
            .count();
    return "Stemma also checked the records for faults, such as broken or circular links. It found %s%s."
        .formatted(
            marked.isEmpty()
                ? "no errors"
                : English.count(errors(), "error") + " (" + reviewed + ")",
            warnings == 0
                ? ""
                : ", and "
                    + English.count(warnings, "warning")
                    + " about things that are allowed but could mislead");
  }

  /** Those that nobody has accepted. */
  long openErrorsOf(String rule) {
    return errorsAmong(byRule.getOrDefault(rule, List.of()).stream())
        .filter(error -> error.status() != Triage.Status.ACCEPTED)
        .count();
  }

  /** The rules with the most errors that nobody has accepted, each told by its first. */
  List<String> mostBroken(int limit) {
    return byRule.entrySet().stream()
        .map(each -> Map.entry(each.getKey(), openErrorsOf(each.getKey())))
        .filter(each -> each.getValue() > 0)
        .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
        .limit(limit)
        .map(
            each ->
                (each.getValue() == 1
                        ? ""
                        : English.number(each.getValue()) + " are like this one: ")
                    + firstErrors.get(each.getKey()))
        .toList();
  }

  private static Stream<Counted> errorsAmong(Stream<Counted> some) {
    return some.filter(each -> each.severity() == Severity.ERROR);
  }

  /** Those with findings come first, the gravest at the top. */
  public List<RuleRow> rules() {
    return Stream.concat(byRule.keySet().stream(), snapshot.rules().stream())
        .distinct()
        .map(
            id -> {
              List<Counted> found = byRule.getOrDefault(id, List.of());
              return new RuleRow(
                  id,
                  rules.find(id).map(Rule::expects).orElse("A rule that was added for this audit."),
                  rules.find(id).map(Rule::remedy).orElse("See the findings."),
                  found.stream()
                      .collect(groupingBy(Counted::severity, TreeMap::new, counting()))
                      .entrySet()
                      .stream()
                      .map(each -> English.count(each.getValue(), each.getKey().toString()))
                      .collect(joining(", ")),
                  byStatus(
                      found.stream()
                          .filter(
                              each ->
                                  each.status() != Triage.Status.ACCEPTED
                                      && (each.severity() != Severity.NOTE
                                          || each.status() == Triage.Status.CONFIRMED))));
            })
        .toList();
  }

  public List<RuleRow> toDo() {
    return rules().stream().filter(rule -> !rule.toDo().isEmpty()).toList();
  }

  private static String byStatus(Stream<Counted> some) {
    return some.collect(groupingBy(Counted::status, TreeMap::new, counting())).entrySet().stream()
        .map(each -> English.number(each.getValue()) + " " + each.getKey())
        .collect(joining(", "));
  }
}
