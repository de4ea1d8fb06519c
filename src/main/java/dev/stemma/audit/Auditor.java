package dev.stemma.audit;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import dev.stemma.graph.Cypher;
import dev.stemma.graph.Row;
import dev.stemma.graph.Statements;
import dev.stemma.graph.UserQueryRunner;
import dev.stemma.model.Finding;
import dev.stemma.model.ReaderFinding;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.model.SnapshotKey;
import dev.stemma.util.Cancellation;
import dev.stemma.util.ClasspathResources;
import dev.stemma.util.English;
import dev.stemma.util.Lazy;
import dev.stemma.util.Problem;
import dev.stemma.util.Tasks;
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
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Runs rules against a graph that has been loaded. It changes nothing. */
public final class Auditor {
  private static final String FRAME = ClasspathResources.text("cypher/audit/check.cypher");
  private static final Cypher PLACES = Cypher.file("audit/finding-places");

  /** Each with what stands for it in a check that does not return it. */
  private static final Map<String, String> OPTIONAL_COLUMNS =
      Map.of("path", "[]", "variant", "null");

  private static final int MOST_ROWS = 1_000_000;

  private final Statements graph;
  private final Supplier<UserQueryRunner> userQueries;

  /** What an audit found, and which checks it could not run. */
  public record Result(
      List<Finding> findings, List<String> rulesRun, List<Snapshot.Skipped> skipped) {
    public Snapshot.Counts counts() {
      return Snapshot.Counts.of(findings.stream().map(Finding::severity).toList());
    }
  }

  /**
   * What to audit.
   *
   * @param available what checks may need: the formats of its documents, and its parameters
   * @param names the labels and properties that its records have, and the types of its links
   * @param companions what to call each format whose absence is worth telling
   * @param parameters bound in every check, besides {@code $snapshot}
   * @param readerFindings what its reader found
   * @param skipped the rules for which its reader found the input lacking
   */
  public record Subject(
      SnapshotKey key,
      Set<String> available,
      Set<String> names,
      Map<String, String> companions,
      Map<String, Object> parameters,
      List<ReaderFinding> readerFindings,
      List<Snapshot.Skipped> skipped) {}

  /** Told after each check. It may throw to end the audit. */
  public interface Listener {
    void checked(int done, int total);
  }

  public Auditor(Statements graph) {
    this.graph = graph;
    userQueries = Lazy.of(() -> new UserQueryRunner(graph.overBolt(), UserQueryRunner.TIME_LIMIT));
  }

  /** All the Cypher that an audit under these rules may run. */
  public static Stream<String> statementsOf(RuleCatalog catalog) {
    return Stream.concat(
        Stream.of(FRAME, PLACES.text()),
        catalog.rules().stream()
            .flatMap(rule -> rule.checks().stream())
            .flatMap(check -> Stream.ofNullable(check.cypher())));
  }

  /** A check that fails, fails the audit: a rule is never left out unannounced. */
  public Result audit(RuleCatalog catalog, Subject subject, Listener listener) {
    List<Callable<List<CheckRow>>> runs = new ArrayList<>();
    Set<String> rulesRun = new LinkedHashSet<>();
    Set<Snapshot.Skipped> skipped = new LinkedHashSet<>(subject.skipped());
    Map<String, List<ReaderFinding>> readerFindings =
        subject.readerFindings().stream()
            .collect(groupingBy(ReaderFinding::rule, HashMap::new, toList()));
    // Checks that differ only in their severity or kinds share one run of their query.
    Map<String, Supplier<List<Row>>> results = new HashMap<>();
    for (Rule rule : catalog.rules()) {
      if (subject.skipped().stream().anyMatch(each -> each.rule().equals(rule.id()))) {
        continue;
      }
      for (Rule.Check check : rule.checks()) {
        if (check.needs() == null || subject.available().contains(check.needs())) {
          rulesRun.add(rule.id());
          if (check.cypher() == null) {
            List<ReaderFinding> found =
                requireNonNullElse(readerFindings.remove(rule.id()), List.of());
            runs.add(() -> locate(found, check, subject));
          } else if (catalog.guarded().contains(rule.id()) || check.canMatch(subject.names())) {
            Cypher query = framed(check.cypher()).withUsed(subject.parameters()).in(subject.key());
            Supplier<List<Row>> rows =
                results.computeIfAbsent(check.cypher(), text -> Lazy.of(() -> graph.read(query)));
            runs.add(
                () ->
                    (catalog.guarded().contains(rule.id())
                            ? runGuarded(rule, check, query, subject).stream()
                            : rows.get().stream().map(row -> checkRow(rule, check, row, subject)))
                        .filter(checkRow -> check.reports(checkRow.record()))
                        .toList());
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
    if (!readerFindings.isEmpty()) {
      throw new IllegalStateException(
          "No rule file declares a reader's check of " + readerFindings.keySet());
    }
    return new Result(
        CheckRow.merge(runAll(runs, listener)), List.copyOf(rulesRun), List.copyOf(skipped));
  }

  private static List<CheckRow> runAll(List<Callable<List<CheckRow>>> runs, Listener listener) {
    ExecutorService pool = Executors.newFixedThreadPool(Tasks.SIDE_BY_SIDE, Tasks.daemons("check"));
    try {
      List<Future<List<CheckRow>>> results = runs.stream().map(pool::submit).toList();
      List<CheckRow> checkRows = new ArrayList<>();
      for (int i = 0; i < results.size(); i++) {
        checkRows.addAll(Tasks.await(results.get(i)));
        Cancellation.check();
        listener.checked(i + 1, results.size());
      }
      return checkRows;
    } finally {
      pool.shutdownNow();
    }
  }

  /**
   * A finding keeps its record's hash and place, which the graph has and the reader has let go of.
   */
  private List<CheckRow> locate(
      List<ReaderFinding> readerFindings, Rule.Check check, Subject subject) {
    if (readerFindings.isEmpty()) {
      return List.of();
    }
    Map<Ref, Row> records = new HashMap<>();
    graph.stream(
        PLACES.with(
            "records",
            subject
                .key()
                .keysOf(readerFindings.stream().map(ReaderFinding::record).collect(toSet()))),
        row -> records.put(row.row("record").ref(), row.row("record")));
    return readerFindings.stream()
        .map(
            finding -> {
              Row record = requireNonNull(records.get(finding.record()), finding.rule());
              return new CheckRow(
                  finding.rule(),
                  check.severity(),
                  finding.record(),
                  hashOf(record),
                  record.place(),
                  List.of(),
                  finding.message(),
                  List.of(),
                  null);
            })
        .toList();
  }

  private static String hashOf(Row record) {
    return requireNonNullElse(record.stringOrNull("hash"), "");
  }

  /**
   * One at a time, so that a team's rules do not turn each other away at the cap on running
   * queries.
   */
  private synchronized List<CheckRow> runGuarded(
      Rule rule, Rule.Check check, Cypher query, Subject subject) {
    try {
      UserQueryRunner.Rows result =
          userQueries.get().run(query, MOST_ROWS, Runtime.getRuntime().maxMemory() / 20);
      if (result.truncated()) {
        throw Problem.badRequest("It gives more than " + English.number(MOST_ROWS) + " rows.");
      }
      return result.rows().stream().map(row -> checkRow(rule, check, row, subject)).toList();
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

  private static CheckRow checkRow(Rule rule, Rule.Check check, Row row, Subject subject) {
    Row record = row.row("record");
    return new CheckRow(
        rule.id(),
        check.severity(),
        record.ref(),
        hashOf(record),
        record.string("snapshot").equals(subject.key().value()) ? record.place() : null,
        refs(row, "related"),
        row.string("message"),
        refs(row, "path"),
        row.stringOrNull("variant"));
  }

  /** The check inside a query that fetches just what a finding keeps of each node. */
  static Cypher framed(String check) {
    String frame = FRAME;
    for (String column : OPTIONAL_COLUMNS.keySet()) {
      boolean isReturned =
          Pattern.compile("(?is)\\bRETURN\\b.*\\bAS " + column + "\\b(?!.*\\bRETURN\\b)")
              .matcher(check)
              .find();
      frame =
          frame.replace("{{" + column + "}}", isReturned ? column : OPTIONAL_COLUMNS.get(column));
    }
    return Cypher.of(frame.replace("{{check}}", check));
  }

  private static List<Ref> refs(Row row, String column) {
    return row.rows(column).stream().map(Row::ref).toList();
  }
}
