package dev.stemma.audit;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import dev.stemma.graph.Bundled;
import dev.stemma.graph.Cypher;
import dev.stemma.graph.Graph;
import dev.stemma.graph.Row;
import dev.stemma.graph.Sandbox;
import dev.stemma.model.Finding;
import dev.stemma.model.Problem;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.model.SnapshotKey;
import dev.stemma.model.Tasks;
import dev.stemma.model.Violation;
import dev.stemma.model.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.regex.Pattern;

/** Runs rules against a graph that has been loaded. It changes nothing. */
public final class Auditor {
  private static final String FRAME = Bundled.text("cypher/read/check.cypher");
  private static final List<String> OPTIONAL_COLUMNS = List.of("path", "keyedBy");

  private static final int MOST_BREACHES = 1_000_000;

  private final Graph graph;
  private final Sandbox sandbox;

  /** What an audit found, and which checks it could not run. */
  public record Report(
      List<Finding> findings, List<String> rulesRun, List<Snapshot.Skipped> skipped) {
    public Snapshot.Counts counts() {
      return Snapshot.Counts.of(findings.stream().map(Finding::severity).toList());
    }
  }

  /**
   * What to audit.
   *
   * @param available what checks may need: the formats of its documents, and its parameters
   * @param companions what to call each format whose absence is worth telling
   * @param parameters bound in every check, besides {@code $snapshot}
   * @param violations what its reader found
   * @param skipped the rules for which its reader found the input lacking
   */
  public record Subject(
      SnapshotKey key,
      Set<String> available,
      Map<String, String> companions,
      Map<String, Object> parameters,
      List<Violation> violations,
      List<Snapshot.Skipped> skipped) {}

  /** Told after each check. It may throw to end the audit. */
  public interface Listener {
    void checked(int done, int total);
  }

  public Auditor(Graph graph) {
    this.graph = graph;
    sandbox = new Sandbox(graph, Sandbox.TIME_LIMIT);
  }

  /** A check that fails, fails the audit: a rule is never left out unannounced. */
  public Report audit(RuleCatalog catalog, Subject subject, Listener listener) {
    List<Callable<List<Breach>>> runs = new ArrayList<>();
    Set<String> rulesRun = new LinkedHashSet<>();
    Set<Snapshot.Skipped> skipped = new LinkedHashSet<>(subject.skipped());
    Map<String, List<Violation>> violations =
        subject.violations().stream().collect(groupingBy(Violation::rule, HashMap::new, toList()));
    for (Rule rule : catalog.rules()) {
      if (subject.skipped().stream().anyMatch(each -> each.rule().equals(rule.id()))) {
        continue;
      }
      for (Rule.Check check : rule.checks()) {
        if (check.needs() == null || subject.available().contains(check.needs())) {
          rulesRun.add(rule.id());
          if (check.cypher() == null) {
            List<Violation> found = requireNonNullElse(violations.remove(rule.id()), List.of());
            runs.add(() -> locate(found, check, subject));
          } else {
            Cypher query = framed(check.cypher()).with(subject.parameters()).in(subject.key());
            runs.add(
                () ->
                    (catalog.guarded().contains(rule.id())
                            ? runGuarded(rule, check, query, subject)
                            : graph.read(query, row -> breach(rule, check, row, subject)))
                        .stream().filter(breach -> check.reports(breach.record())).toList());
          }
        } else if (subject.companions().containsKey(check.needs())) {
          skipped.add(
              new Snapshot.Skipped(
                  rule.id(),
                  "One of its checks needs the %s (%s), which was not given."
                      .formatted(subject.companions().get(check.needs()), check.needs())));
        }
      }
    }
    if (!violations.isEmpty()) {
      throw new IllegalStateException(
          "No rule file declares a reader's check of " + violations.keySet());
    }
    return new Report(
        Breach.merge(runAll(runs, listener)), List.copyOf(rulesRun), List.copyOf(skipped));
  }

  private static List<Breach> runAll(List<Callable<List<Breach>>> runs, Listener listener) {
    ExecutorService pool = Executors.newFixedThreadPool(Tasks.SIDE_BY_SIDE, Tasks.daemons("check"));
    try {
      List<Future<List<Breach>>> results = runs.stream().map(pool::submit).toList();
      List<Breach> breaches = new ArrayList<>();
      for (int i = 0; i < results.size(); i++) {
        breaches.addAll(Tasks.await(results.get(i)));
        listener.checked(i + 1, results.size());
      }
      return breaches;
    } finally {
      pool.shutdownNow();
    }
  }

  /**
   * A finding keeps its record's hash and place, which the graph has and the reader has let go of.
   */
  private List<Breach> locate(List<Violation> violations, Rule.Check check, Subject subject) {
    if (violations.isEmpty()) {
      return List.of();
    }
    Map<Ref, Row> records = new HashMap<>();
    graph.stream(
        Cypher.file("read/violators")
            .with(
                "records",
                subject.key().keysOf(violations.stream().map(Violation::record).collect(toSet()))),
        row -> records.put(row.row("record").ref(), row.row("record")));
    return violations.stream()
        .map(
            violation -> {
              Row record = requireNonNull(records.get(violation.record()), violation.rule());
              return new Breach(
                  violation.rule(),
                  check.severity(),
                  violation.record(),
                  hashOf(record),
                  record.place(),
                  List.of(),
                  violation.message(),
                  List.of(),
                  List.of());
            })
        .toList();
  }

  private static String hashOf(Row record) {
    return requireNonNullElse(record.stringOrNull("hash"), "");
  }

  /** One at a time, so that a team's rules do not turn each other away at the sandbox. */
  private synchronized List<Breach> runGuarded(
      Rule rule, Rule.Check check, Cypher query, Subject subject) {
    try {
      Sandbox.Rows result = sandbox.run(query, MOST_BREACHES);
      if (result.truncated()) {
        throw Problem.badRequest("It gives more than " + Words.number(MOST_BREACHES) + " rows.");
      }
      return result.rows().stream().map(row -> breach(rule, check, row, subject)).toList();
    } catch (Problem problem) {
      throw new Problem(
          problem.reason(),
          "The rule `%s` could not run, so nothing was audited. %s"
              .formatted(
                  rule.id(), problem.getMessage().replaceAll(" \\(line \\d+, column \\d+\\)", "")));
    } catch (NoSuchElementException e) {
      throw Problem.badRequest(
          "The rule `%s` must return a record's node as `record`, a list of such as `related`, and a string as `message`."
              .formatted(rule.id()));
    }
  }

  private static Breach breach(Rule rule, Rule.Check check, Row row, Subject subject) {
    Row record = row.row("record");
    return new Breach(
        rule.id(),
        check.severity(),
        record.ref(),
        hashOf(record),
        record.string("snapshot").equals(subject.key().value()) ? record.place() : null,
        refs(row, "related"),
        row.string("message"),
        refs(row, "path"),
        refs(row, "keyedBy"));
  }

  /** The check inside a query that fetches just what a finding keeps of each node. */
  static Cypher framed(String check) {
    String frame = FRAME;
    for (String column : OPTIONAL_COLUMNS) {
      boolean isReturned =
          Pattern.compile("(?is)\\bRETURN\\b.*\\bAS " + column + "\\b(?!.*\\bRETURN\\b)")
              .matcher(check)
              .find();
      frame = frame.replace("{{" + column + "}}", isReturned ? column : "[]");
    }
    return Cypher.of(frame.replace("{{check}}", check));
  }

  private static List<Ref> refs(Row row, String column) {
    return row.rows(column).stream().map(Row::ref).toList();
  }
}
