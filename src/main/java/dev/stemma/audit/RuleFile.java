package dev.stemma.audit;

import dev.stemma.model.Severity;
import dev.stemma.util.Problem;
import dev.stemma.util.TextUtils;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Parses a rule file: a header for the rule, then for each check a header and its query.
 *
 * <pre>
 * // rule: self-derivation
 * // expects: ...
 * // why: ...
 * //   A value may run on over indented lines.
 * // remedy: ...
 *
 * // formats: capability_epistemics/v1
 * // severity: error
 * MATCH ... RETURN record, [] AS related, '...' AS message;
 * </pre>
 *
 * <p>Several headers in a row share the query below them. One that ends in {@code // checked: while
 * reading} has none.
 */
final class RuleFile {
  private static final Pattern HEADER =
      Pattern.compile("// ?(rule|expects|why|remedy|formats|kinds|needs|severity|checked): *(.*)");
  private static final Pattern CONTINUATION = Pattern.compile("// {2,}(\\S.*)");
  private static final Pattern RULE_ID = Pattern.compile("[a-z0-9]++(-[a-z0-9]++)*+");

  private final String name;
  private final Map<String, String> headers = new HashMap<>();
  private final StringBuilder query = new StringBuilder();
  private final List<Rule.Check> checks = new ArrayList<>();
  private final List<Function<@Nullable String, Rule.Check>> awaitingQuery = new ArrayList<>();
  private @Nullable String lastHeader;

  private RuleFile(String name) {
    this.name = name;
  }

  static Rule parse(String name, String text) {
    var file = new RuleFile(name);
    text.lines().map(String::stripTrailing).forEach(file::accept);
    return file.finish();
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
      addChecks(query.toString().strip().replaceFirst(";$", ""));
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
      Severity severity = Severity.parse(word);
      awaitingQuery.add(cypher -> new Rule.Check(formats, kinds, needs, severity, cypher));
    } catch (Problem problem) {
      throw Problem.badRequest(name + ": " + problem.getMessage());
    }
  }

  private List<String> takeList(String key) {
    return headers.containsKey(key) ? List.of(take(key).split("\\s*,\\s*", -1)) : List.of();
  }

  private Rule finish() {
    endCheck();
    String id = take("rule");
    if (!RULE_ID.matcher(id).matches()) {
      throw Problem.badRequest(
          "%s: %s is not a rule id. Use lower-case words joined by hyphens."
              .formatted(name, TextUtils.quote(id)));
    }
    if (checks.isEmpty()) {
      throw Problem.badRequest(name + ": the rule has no query. Write one below its header.");
    }
    return new Rule(id, take("expects"), take("why"), take("remedy"), List.copyOf(checks));
  }

  private String take(String key) {
    String value = headers.remove(key);
    if (value == null || value.isBlank()) {
      throw Problem.badRequest(
          "%s: a header line is missing. Add `// %s: ...` above the query.".formatted(name, key));
    }
    return value;
  }
}
