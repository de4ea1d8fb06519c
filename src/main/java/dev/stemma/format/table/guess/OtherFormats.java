package dev.stemma.format.table.guess;

import dev.stemma.format.CandidateFile;
import dev.stemma.format.json.JsonOutline;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;

/** Files that people bring, and that would give nonsense if they were taken for tables. */
public final class OtherFormats {
  private static final String AS_OTLP =
      " (send the same spans to an OTLP file too, with an OpenInference instrumentor, and import"
          + " that)";

  private static final Map<String, Predicate<JsonOutline.Head>> JSON =
      new TreeMap<>(
          Map.of(
              "a SARIF report",
              head -> head.has("runs") && (head.has("version") || head.has("$schema")),
              "an RO-Crate, or other JSON-LD",
              head -> head.has("@context") && head.has("@graph"),
              "a run in OpenLineage",
              head -> head.has("job") && head.has("run"),
              "a dbt manifest",
              head -> head.has("metadata", "dbt_schema_version"),
              "a trace as Langfuse exports it" + AS_OTLP,
              head ->
                  head.has("observations")
                      || head.has("trace", "observations")
                      || (head.has("traceId") && head.has("parentObservationId")),
              "a run as LangSmith exports it" + AS_OTLP,
              head -> head.has("run_type") && (head.has("trace_id") || head.has("dotted_order")),
              "a trace as MLflow exports it" + AS_OTLP,
              head ->
                  (head.has("info") && head.has("data", "spans"))
                      || head.has("attributes", "mlflow.spanType")));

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
