package dev.stemma.audit;

import static java.util.Objects.requireNonNullElse;

import dev.stemma.graph.Cypher;
import dev.stemma.model.Severity;
import dev.stemma.util.Enums;
import dev.stemma.util.Problem;
import dev.stemma.util.UserText;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A rule file: a header for the rule, then for each check a header and its query.
 *
 * <pre>
 * // rule: self-derivation
 * // expects: ...
 * // why: ...
 * //   A value may run on over indented lines.
 * // remedy: ...
 *
 * // formats: ...
 * // severity: error
 * // requires: ...
 *
 * MATCH ... RETURN record, [] AS related, '...' AS message;
 * </pre>
 *
 * <p>Several headers in a row share the query below them. One that ends in {@code // checked: while
 * reading} has none.
 *
 * <p>One file defines a rule, with its {@code expects}. Others give only its id, and add checks.
 * The first query of the defining file is its <em>common query</em>. If that has no severity, it
 * runs only for the formats that {@link #takenUp take it up}.
 */
final class RuleFile {
  private static final Pattern HEADER =
      Pattern.compile("// ?(rule|expects|why|remedy|formats|kinds|needs|severity|checked): *(.*)");
  private static final Pattern CONTINUATION = Pattern.compile("// {2,}(\\S.*)");
  private static final Pattern RULE_ID = Pattern.compile("[a-z0-9]++(-[a-z0-9]++)*+");

  private static final Pattern SCOPE =
      Pattern.compile(
          "(?<severity>\\w+)(?: on (?<kinds>[^;]+?))? in (?<formats>[^;]+)"
              + "(?:; needs (?<needs>[^;]+))?(?<reading>; while reading)?");

  private final String name;
  private final Map<String, String> headers = new HashMap<>();
  private final StringBuilder query = new StringBuilder();

  private final List<Rule.Check> checks = new ArrayList<>();

  private final List<Function<@Nullable String, Rule.Check>> awaitingQuery = new ArrayList<>();
  private @Nullable String lastHeader;
  private @Nullable String firstQuery;
  private boolean offersQuery;

  RuleFile(String name, String text) {
    this.name = name;
    text.lines().map(String::stripTrailing).forEach(this::accept);
    endCheck();
  }

  /** A rule that one file holds whole, as a team's own does. */
  static Rule parse(String name, String text) {
    var file = new RuleFile(name, text);
    if (file.offersQuery) {
      throw file.missing("severity");
    }
    Rule rule = merge(List.of(file), List.of());
    if (rule.checks().isEmpty()) {
      throw Problem.badRequest(name + ": the rule has no query. Write one below its header.");
    }
    return rule;
  }

  /**
   * The rule that some files of one id make together, with the lines by which formats take it up.
   */
  static Rule merge(List<RuleFile> files, List<String> lines) {
    List<RuleFile> defining =
        files.stream().filter(file -> file.headers.containsKey("expects")).toList();
    if (defining.size() > 1) {
      throw Problem.badRequest(
          "%s and %s both define one rule. Leave only the id and the checks in the second."
              .formatted(defining.get(0).name, defining.get(1).name));
    }
    RuleFile definition =
        defining.stream().findFirst().orElseThrow(() -> files.get(0).missing("expects"));
    return new Rule(
        definition.id(),
        definition.header("expects"),
        definition.header("why"),
        definition.header("remedy"),
        Stream.concat(
                Stream.concat(Stream.of(definition), files.stream())
                    .distinct()
                    .flatMap(file -> file.checks.stream()),
                lines.stream().map(definition::takenUp))
            .toList());
  }

  String id() {
    String id = header("rule");
    if (!RULE_ID.matcher(id).matches()) {
      throw Problem.badRequest(
          "%s: %s is not a rule id. Use lower-case words joined by hyphens."
              .formatted(name, UserText.quote(id)));
    }
    return id;
  }

  /** From what follows the rule's id in a line of {@code common-rules.txt}. */
  private Rule.Check takenUp(String line) {
    Matcher scope = SCOPE.matcher(line.strip());
    if (!scope.matches() || (scope.group("reading") == null && firstQuery == null)) {
      throw Problem.badRequest(
          "`%s:%s` takes up no query of %s. Write it as in `error in prov_json`, or add `; while reading`."
              .formatted(id(), line, name));
    }
    return new Rule.Check(
        listOf(scope.group("formats")),
        listOf(scope.group("kinds")),
        scope.group("needs"),
        Enums.parse(Severity.class, scope.group("severity")),
        scope.group("reading") == null ? firstQuery : null);
  }

  private void accept(String line) {
    Matcher header = HEADER.matcher(line);
    Matcher continuation = CONTINUATION.matcher(line);
    if (header.matches()) {
      endCheck();
      lastHeader = header.group(1);
      if (lastHeader.equals("checked")) {
        addChecks(null);
        return;
      }
      if (lastHeader.equals("formats") && headers.containsKey("formats")) {
        endHeader();
      }
      headers.put(lastHeader, header.group(2));
    } else if (lastHeader != null && continuation.matches()) {
      headers.merge(lastHeader, continuation.group(1), (start, rest) -> start + " " + rest);
    } else {
      lastHeader = null;
      query.append(line).append('\n');
    }
  }

  private void endCheck() {
    if (!query.toString().lines().allMatch(line -> line.isBlank() || line.startsWith("//"))) {
      String cypher = Cypher.withTraits(query.toString().strip().replaceFirst(";$", ""));
      if (firstQuery == null
          && Stream.of("formats", "kinds", "needs", "severity").noneMatch(headers::containsKey)) {
        offersQuery = true;
      } else {
        addChecks(cypher);
      }
      firstQuery = requireNonNullElse(firstQuery, cypher);
    }
    query.setLength(0);
  }

  private void addChecks(@Nullable String cypher) {
    endHeader();
    awaitingQuery.forEach(check -> checks.add(check.apply(cypher)));
    awaitingQuery.clear();
  }

  private void endHeader() {
    List<String> formats = takeList("formats");
    List<String> kinds = takeList("kinds");
    String needs = headers.remove("needs");
    String word = take("severity");
    try {
      Severity severity = Enums.parse(Severity.class, word);
      awaitingQuery.add(cypher -> new Rule.Check(formats, kinds, needs, severity, cypher));
    } catch (Problem problem) {
      throw Problem.badRequest(name + ": " + problem.getMessage());
    }
  }

  private List<String> takeList(String key) {
    return listOf(headers.containsKey(key) ? take(key) : null);
  }

  private static List<String> listOf(@Nullable String text) {
    return text == null ? List.of() : List.of(text.split("\\s*,\\s*", -1));
  }

  private String take(String key) {
    String value = header(key);
    headers.remove(key);
    return value;
  }

  private String header(String key) {
    String value = headers.get(key);
    if (value == null || value.isBlank()) {
      throw missing(key);
    }
    return value;
  }

  private Problem missing(String key) {
    return Problem.badRequest(
        "%s: a header line is missing. Add `// %s: ...` above the query.".formatted(name, key));
  }
}
