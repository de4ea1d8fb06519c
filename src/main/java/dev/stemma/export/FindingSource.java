package dev.stemma.export;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.stemma.audit.Findings;
import dev.stemma.audit.Rule;
import dev.stemma.audit.RuleCatalog;
import dev.stemma.model.Finding;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.model.Triage;
import dev.stemma.util.Json;
import dev.stemma.util.Tasks;
import java.util.HashSet;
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
    return snapshot;
  }

  /** A team's own rule is known only by its id. */
  Optional<Rule> rule(String id) {
    return rules.find(id);
  }

  boolean omitsText() {
    return redaction.omitText();
  }

  List<Findings.RuleCount> countByRule() {
    return sources.findings().countByRule(snapshot);
  }

  void forEach(IOConsumer<Item> action) {
    Map<String, List<Triage>> trails = sources.triage().byKey(snapshot);
    sources
        .findings()
        .forEach(
            snapshot,
            (finding, subject) ->
                Uncheck.accept(
                    action,
                    new Item(
                        redaction.finding(finding),
                        subject,
                        trails.getOrDefault(finding.key(), List.of()).stream()
                            .map(redaction::triage)
                            .toList(),
                        finding)));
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
    return List.copyOf(found);
  }

  /** Without the notices and tables if text is left out, since they may quote a file. */
  JsonNode snapshotJson() {
    ObjectNode json = Json.MAPPER.valueToTree(snapshot);
    if (omitsText()) {
      json.withArrayProperty("notices")
          .forEach(notice -> ((ObjectNode) notice).put("message", Redaction.OMITTED));
      json.putArray("tables");
    }
    return json;
  }
}
