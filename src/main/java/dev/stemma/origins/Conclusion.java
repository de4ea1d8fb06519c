package dev.stemma.origins;

import dev.stemma.model.Ref;
import dev.stemma.model.Summary;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A record that stands on members: an evaluation, an achievement, a milestone, a legend or a claim.
 *
 * @param verdicts its own, or for a claim those of its evaluations
 */
record Conclusion(
    Summary record,
    boolean isClaim,
    @Nullable String concept,
    List<Verdict> verdicts,
    Members members) {
  /** What a record concluded, under which policy, and by whom. */
  record Verdict(
      Ref by, @Nullable String conclusion, @Nullable String policy, @Nullable String evaluator) {}

  List<String> all(Function<Verdict, @Nullable String> part) {
    return verdicts.stream()
        .flatMap(verdict -> Stream.ofNullable(part.apply(verdict)))
        .distinct()
        .sorted()
        .toList();
  }
}
