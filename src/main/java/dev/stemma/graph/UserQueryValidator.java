package dev.stemma.graph;

import static java.util.Objects.requireNonNull;

import dev.stemma.util.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.neo4j.driver.summary.Plan;
import org.neo4j.driver.summary.QueryType;
import org.neo4j.driver.summary.ResultSummary;

/**
 * Decides from its plan whether a user's statement may run. Keywords could not decide it: they
 * occur in strings, and hide behind escapes and comments.
 */
final class UserQueryValidator {
  private record Ban(Pattern pattern, String reason) {
    Ban(String regex, String reason) {
      this(Pattern.compile(regex), reason);
    }
  }

  /** All of these count as read-only to Neo4j. */
  private static final List<Ban> OPERATORS =
      List.of(
          new Ban("LoadCSV", "LOAD CSV is not allowed: it reads files and fetches URLs."),
          new Ban("Procedure", "Procedures are not allowed."),
          new Ban("Show|Terminate|Administration", "Administration commands are not allowed."),
          new Ban("Transaction", "CALL ... IN TRANSACTIONS is not allowed."),
          new Ban(
              "StatefulShortestPath",
              "This form of SHORTEST cannot be stopped once it runs. Match both ends first, and use"
                  + " shortestPath."));

  private static final Pattern REDUCE = Pattern.compile("\\breduce\\((\\w+) = ");
  private static final Pattern LOOP_OVER_RANGE = Pattern.compile("\\w+ IN range\\(");
  private static final Pattern QUOTED = Pattern.compile("`[^`]*`|\"[^\"]*\"");
  private static final Pattern BARE_RANGE = Pattern.compile("range\\([^\\[]*\\) AS \\w+");

  private static final Pattern HUGE_NUMBER =
      Pattern.compile("(?<![\\w'\".-])(\\d[\\d_]{6,}|\\d+(\\.\\d+)?[eE]\\d+|\\d+\\s*\\^)");

  /** A literal with no repeated group, no back-reference, and at most three open-ended repeats. */
  private static final Pattern TAME_REGEX =
      Pattern.compile("=~\\s*(['\"])((?:\\\\.|(?!\\1).)*+)\\1\\s*+(?!\\+)");

  private UserQueryValidator() {}

  /** Throws a {@link Problem} unless the explained statement may run. */
  static void check(String statement, ResultSummary explained) {
    List<Plan> operators = explained.hasPlan() ? flatten(explained.plan()) : List.of();
    for (Plan operator : operators) {
      for (Ban ban : OPERATORS) {
        if (ban.pattern().matcher(operator.operatorType()).find()) {
          throw Problem.badRequest(ban.reason());
        }
      }
    }
    if (explained.queryType() != QueryType.READ_ONLY || operators.isEmpty()) {
      throw Problem.badRequest("Only statements that read are allowed.");
    }
    for (Plan operator : operators) {
      checkStoppable(statement, operator);
    }
  }

  private static void checkStoppable(String statement, Plan operator) {
    String details =
        operator.arguments().containsKey("Details")
            ? requireNonNull(operator.arguments().get("Details")).asString()
            : "";
    details = QUOTED.matcher(details).replaceAll("_");
    checkLoops(details);
    // This is how Neo4j plans a shortestPath whose condition may reject the shortest path.
    if (operator.operatorType().startsWith("AntiConditionalApply")
        && flatten(operator).stream()
            .anyMatch(inner -> inner.operatorType().startsWith("ShortestPath"))) {
      throw Problem.badRequest(
          "A shortestPath with a condition on the whole path tries every path, and cannot be"
              + " stopped. Put the condition after a WITH.");
    }
    // The plan has placeholders for literals, so their size must be read from the text.
    if (details.contains("range(")
        && !(operator.operatorType().startsWith("Unwind") && BARE_RANGE.matcher(details).matches())
        && HUGE_NUMBER.matcher(statement).find()) {
      throw Problem.badRequest(
          "A list of millions of numbers would use up all memory. Use UNWIND on the range.");
    }
    if (details.contains("=~") && !hasOnlyTameRegexes(statement)) {
      throw Problem.badRequest(
          "A regular expression must be one literal with no repeated group and at most three"
              + " repeats, since others may never finish. Simplify it, or use CONTAINS.");
    }
  }

  /** Neo4j looks at the clock between rows, so these would outlive any timeout. */
  private static void checkLoops(String expression) {
    for (MatchResult reduce : REDUCE.matcher(expression).results().toList()) {
      String inside = restOfBracket(expression, reduce.end());
      if (REDUCE.matcher(inside).find()) {
        throw Problem.badRequest(
            "A reduce inside a reduce cannot be stopped once it runs. Use UNWIND for the outer"
                + " one.");
      }
      if (Pattern.compile("\\b%1$s\\)? \\+ (.* \\+ )?%1$s\\b".formatted(reduce.group(1)))
          .matcher(inside)
          .find()) {
        throw Problem.badRequest(
            "This reduce doubles its result at each step, which would use up all memory.");
      }
    }
    if (LOOP_OVER_RANGE
        .matcher(expression)
        .results()
        .anyMatch(
            loop ->
                LOOP_OVER_RANGE
                    .matcher(
                        restOfBracket(expression, loop.start() + loop.group().indexOf("range")))
                    .find())) {
      throw Problem.badRequest(
          "A loop over a range inside another cannot be stopped once it runs. Use UNWIND for the"
              + " outer one.");
    }
  }

  /** From {@code start} to where the bracket that is open there closes. */
  private static String restOfBracket(String expression, int start) {
    int end = start;
    for (int depth = 0; end < expression.length() && depth >= 0; end++) {
      char c = expression.charAt(end);
      depth += c == '(' || c == '[' ? 1 : c == ')' || c == ']' ? -1 : 0;
    }
    return expression.substring(start, end);
  }

  private static boolean hasOnlyTameRegexes(String statement) {
    long tame =
        TAME_REGEX
            .matcher(statement)
            .results()
            .map(match -> match.group(2))
            .filter(
                regex ->
                    !regex.matches("(?s).*(\\)[*+{]|\\\\[1-9k]).*")
                        && regex.chars().filter(c -> "*+{".indexOf(c) >= 0).count() <= 3
                        && StringUtils.countMatches(regex, '?') <= 10)
            .count();
    return tame == StringUtils.countMatches(statement, "=~");
  }

  private static List<Plan> flatten(Plan root) {
    List<Plan> operators = new ArrayList<>(List.of(root));
    for (int i = 0; i < operators.size(); i++) {
      operators.addAll(operators.get(i).children());
    }
    return operators;
  }
}
