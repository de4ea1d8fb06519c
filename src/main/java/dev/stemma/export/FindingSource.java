package dev.stemma.export;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.stemma.audit.Rule;
import dev.stemma.audit.RuleCatalog;
import dev.stemma.model.Finding;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.model.Triage;
import dev.stemma.util.Tasks;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/**
 * A snapshot's findings as an export sees them: streamed, redacted, and with their triage trails.
 */
final class FindingSource {

  private final Exports.Sources sources;
  private final Snapshot snapshot;
  private final RuleCatalog rules;
  private final Redaction redaction;
  private final Supplier<List<String>> subjects = Tasks.once(this::findSubjects);

  /** {@code original} is for looking things up, and must not be written out. */
  record Item(
      @JsonUnwrapped Finding finding,
      @Nullable String subject,
      List<Triage> trail,
      @JsonIgnore Finding original) {}

  FindingSource(
      Exports.Sources sources, Snapshot snapshot, RuleCatalog rules, Redaction redaction) {
    this.sources = sources;
    this.snapshot = snapshot;
    this.rules = rules;
    this.redaction = redaction;
  }

  Snapshot snapshot() {
    return redaction.snapshot(snapshot);
  }

  Redaction redaction() {
    return redaction;
  }

  /** A team's own rule is known only by its id. */
  Optional<Rule> rule(String id) {
    return rules.find(id);
  }

  boolean omitsText() {
    return redaction.omitText();
  }

  void forEach(IOConsumer<Item> action) {
    Map<String, List<Triage>> trails = sources.triage().byKey(snapshot);
    sources
        .findings()
        .forEach(
            snapshot,
            (finding, subject) ->
                Uncheck.accept(
                    action, item(finding, subject, trails.getOrDefault(finding.key(), List.of()))));
  }

  /** Only those that a report covers, and without what they would tell of anything else. */
  List<Item> within(ReportScope scope) {
    Map<String, List<Triage>> trails = sources.triage().byKey(snapshot);
    Map<Finding, @Nullable String> covered = new LinkedHashMap<>();
    // A reason that was given for many findings at once may speak of any of them.
    Set<Triage> alsoOutside = new HashSet<>();
    sources
        .findings()
        .forEach(
            snapshot,
            (finding, subject) -> {
              Optional<Finding> shown = scope.within(finding, subject);
              shown.ifPresent(
                  each ->
                      covered.put(
                          each,
                          each.record().equals(finding.record()) ? subject : scope.subject()));
              if (shown.isEmpty() || ReportScope.isConcealed(shown.get())) {
                alsoOutside.addAll(trails.getOrDefault(finding.key(), List.of()));
              }
            });
    List<Item> items = new ArrayList<>();
    covered.forEach(
        (finding, subject) ->
            items.add(
                item(
                    finding,
                    subject,
                    trails.getOrDefault(finding.key(), List.of()).stream()
                        .map(
                            mark ->
                                new Triage(
                                    mark.status(),
                                    mark.by(),
                                    alsoOutside.contains(mark)
                                        ? "(The reason also concerns something outside this"
                                            + " report.)"
                                        : scope.reason(mark.reason()),
                                    mark.at()))
                        .toList())));
    return items;
  }

  private Item item(Finding finding, @Nullable String subject, List<Triage> trail) {
    return new Item(
        redaction.finding(finding),
        redaction.nameOrNull(subject),
        trail.stream().map(redaction::triage).toList(),
        finding);
  }

  /** Of every record that a finding names, since a cross-subject link names two. */
  List<String> subjects() {
    return subjects.get();
  }

  private List<String> findSubjects() {
    Set<String> found = new TreeSet<>();
    Set<Ref> related = new HashSet<>();
    sources
        .findings()
        .forEach(
            snapshot,
            (finding, subject) -> {
              Optional.ofNullable(subject).ifPresent(found::add);
              related.addAll(finding.related());
            });
    found.addAll(sources.records().subjectsOf(snapshot, related));
    return redaction.names(List.copyOf(found));
  }
}
