package dev.stemma.format.prov;

import dev.stemma.format.input.Timestamps;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.apache.commons.lang3.ObjectUtils;
import org.jspecify.annotations.Nullable;

/** When a bundle's activities and entities begin and cease, and what falls outside that. */
final class Timeline {
  private final Bundle bundle;
  private final List<Statement> statements;
  private final Map<String, OffsetDateTime> started = new HashMap<>();
  private final Map<String, OffsetDateTime> ended = new HashMap<>();
  private final Map<String, OffsetDateTime> generated = new HashMap<>();
  private final Map<String, OffsetDateTime> invalidated = new HashMap<>();

  Timeline(Bundle bundle, List<Statement> statements) {
    this.bundle = bundle;
    this.statements =
        statements.stream().filter(statement -> statement.has(Relation.TIME)).toList();
    bundle.startTimes.forEach(
        (iri, times) -> parsed(times).forEach(time -> started.merge(iri, time, ObjectUtils::min)));
    bundle.endTimes.forEach(
        (iri, times) -> parsed(times).forEach(time -> ended.merge(iri, time, ObjectUtils::max)));
    each(Relation.START, "activity", (iri, time) -> started.merge(iri, time, ObjectUtils::min));
    each(Relation.END, "activity", (iri, time) -> ended.merge(iri, time, ObjectUtils::max));
    each(
        Relation.GENERATION, "entity", (iri, time) -> generated.merge(iri, time, ObjectUtils::min));
    each(
        Relation.INVALIDATION,
        "entity",
        (iri, time) -> invalidated.merge(iri, time, ObjectUtils::max));
  }

  /** Its earliest generation. */
  @Nullable OffsetDateTime generated(String entity) {
    return generated.get(entity);
  }

  void check(FindingReporter reporter) {
    each(
        Relation.START,
        "activity",
        (iri, time) -> compare(reporter, iri, time, bundle.startTimes, "start"));
    each(
        Relation.END,
        "activity",
        (iri, time) -> compare(reporter, iri, time, bundle.endTimes, "end"));
    var running = new Span(reporter, started, "it started", ended, "it ended");
    bundle.endTimes.forEach(
        (iri, times) -> parsed(times).forEach(time -> running.check(iri, time, "ended")));
    each(Relation.END, "activity", (iri, time) -> running.check(iri, time, "ended"));
    each(Relation.USAGE, "activity", (iri, time) -> running.check(iri, time, "used something"));
    each(
        Relation.GENERATION,
        "activity",
        (iri, time) -> running.check(iri, time, "generated something"));
    var existing =
        new Span(reporter, generated, "it was generated", invalidated, "it was invalidated");
    each(Relation.USAGE, "entity", (iri, time) -> existing.check(iri, time, "was used"));
    each(
        Relation.INVALIDATION,
        "entity",
        (iri, time) -> existing.check(iri, time, "was invalidated"));
  }

  private record Span(
      FindingReporter reporter,
      Map<String, OffsetDateTime> first,
      String began,
      Map<String, OffsetDateTime> last,
      String ceased) {
    void check(String iri, OffsetDateTime time, String happened) {
      if (Timestamps.isBefore(time, first.get(iri))) {
        reporter.on(
            iri,
            "time-order",
            "%s at %s, before %s (%s)".formatted(happened, time, began, first.get(iri)));
      } else if (Timestamps.isBefore(last.get(iri), time)) {
        reporter.on(
            iri,
            "time-order",
            "%s at %s, after %s (%s)".formatted(happened, time, ceased, last.get(iri)));
      }
    }
  }

  private static void compare(
      FindingReporter reporter,
      String iri,
      OffsetDateTime time,
      Map<String, Set<String>> declared,
      String which) {
    parsed(declared.getOrDefault(iri, Set.of()))
        .filter(own -> !own.isEqual(time))
        .forEach(
            own ->
                reporter.on(
                    iri,
                    "event-time-mismatch",
                    "has its %s time %s ms off that of its %s relation"
                        .formatted(which, millis(Duration.between(own, time).abs()), which)));
  }

  private void each(Relation relation, String argument, BiConsumer<String, OffsetDateTime> action) {
    statements.stream()
        .filter(statement -> statement.relation() == relation)
        .forEach(
            statement ->
                statement
                    .times()
                    .forEach(
                        time -> statement.all(argument).forEach(iri -> action.accept(iri, time))));
  }

  private static Stream<OffsetDateTime> parsed(Set<String> times) {
    return times.stream().flatMap(time -> Stream.ofNullable(Timestamps.parse(time)));
  }

  private static String millis(Duration gap) {
    return BigDecimal.valueOf(gap.toSeconds())
        .movePointRight(3)
        .add(BigDecimal.valueOf(gap.toNanosPart(), 6))
        .stripTrailingZeros()
        .toPlainString();
  }
}
