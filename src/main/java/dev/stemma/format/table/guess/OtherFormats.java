package dev.stemma.format.table.guess;

import dev.stemma.format.CandidateFile;
import dev.stemma.format.json.JsonOutline;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;

/** Files that people bring, and that would give nonsense if they were taken for tables. */
public final class OtherFormats {
  private static final Map<String, Predicate<JsonOutline.Head>> JSON =
      new TreeMap<>(
          Map.of(
              "a SARIF report",
                  head -> head.has("runs") && (head.has("version") || head.has("$schema")),
              "an RO-Crate, or other JSON-LD", head -> head.has("@context") && head.has("@graph"),
              "a run in OpenLineage", head -> head.has("job") && head.has("run"),
              "a dbt manifest", head -> head.has("metadata", "dbt_schema_version"),
              "a Langfuse trace",
                  head ->
                      head.has("observations")
                          || (head.has("traceId") && head.has("parentObservationId")),
              "an OpenTelemetry trace",
                  head ->
                      head.has("resourceSpans")
                          || head.has("resource_spans")
                          || head.has("context", "span_id")
                          || head.has("context.span_id")
                          || (head.has("traceId") && head.has("spanId"))));

  private OtherFormats() {}

  /** Ends the sentence "This is ...". */
  public static Optional<String> nameOf(CandidateFile candidate) {
    if (candidate.start().startsWith("<") && candidate.start().contains("<COCHRANE_REVIEW")) {
      return Optional.of("a RevMan review");
    }
    return JSON.entrySet().stream()
        .filter(format -> format.getValue().test(candidate.json().first()))
        .map(Map.Entry::getKey)
        .findFirst();
  }
}
