package dev.stemma.format.lwc;

import java.math.BigDecimal;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;

/**
 * Holds a grade to its method.
 *
 * @param report takes a rule, and the rest of a sentence about the grade
 */
record GradeChecks(TableRow grade, BiConsumer<String, String> report) {
  /** From this confidence on, lwc accepts an agent's grade unseen. */
  private static final double ACCEPTED_FROM = 0.6;

  static String points(double value) {
    return Double.isFinite(value)
        ? BigDecimal.valueOf(value).stripTrailingZeros().toPlainString()
        : String.valueOf(value);
  }

  void checkState() {
    String method = grade.text("method");
    String state = grade.text("state");
    boolean confident = grade.number("confidence") >= ACCEPTED_FROM;
    String due =
        switch (method) {
          case "deterministic" -> "accepted";
          case "agent_rubric" -> confident ? "accepted" : "pending_review";
          case "learner_override" -> "overridden";
          default -> state;
        };
    if (!state.equals(due)) {
      report.accept(
          "grade-state-mismatch", "is %s, where %s gives %s.".formatted(state, method, due));
    }
    if (grade.number("score") < 0 || grade.number("score") > grade.number("max_points")) {
      report.accept("grade-state-mismatch", "has a score outside its range.");
    }
    if (method.equals("agent_rubric") && state.equals("accepted") && confident) {
      report.accept(
          "grade-on-confidence-alone",
          "was accepted because the grading agent gave its own confidence as "
              + points(grade.number("confidence"))
              + ".");
    }
  }

  void checkHistory(List<TableRow> history) {
    if (history.isEmpty()
        || history.size() != grade.integer("revision")
        || IntStream.range(0, history.size())
            .anyMatch(i -> history.get(i).integer("revision") != i + 1L)) {
      report.accept(
          "grade-history-mismatch",
          "is at revision %d, but its history is not revisions 1 to that."
              .formatted(grade.integer("revision")));
    } else if (!standing(history.get(history.size() - 1)).equals(standing(grade))) {
      report.accept("grade-history-mismatch", "differs from the last row of its history.");
    }
    history.stream()
        .filter(
            row ->
                row.integer("revision") == 1
                    && row.number("score") < grade.number("score")
                    && grade.text("method").equals("learner_override"))
        .forEach(
            first ->
                report.accept(
                    "grade-raised-by-override",
                    "was " + points(first.number("score")) + " until the learner overrode it."));
  }

  private static List<Object> standing(TableRow row) {
    return List.of(
        row.number("score"), row.number("confidence"), row.text("method"), row.text("state"));
  }

  /** {@code due} is what comparing the response with the frozen answer gives. */
  void checkScore(double due) {
    if (grade.text("method").equals("deterministic")
        && Double.compare(grade.number("score"), due) != 0) {
      report.accept(
          "objective-score-mismatch",
          "should be " + points(due) + ", going by the response and the answer key.");
    }
  }
}
