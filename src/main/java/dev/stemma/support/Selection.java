package dev.stemma.support;

import dev.stemma.model.Triage;
import dev.stemma.util.Enums;
import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Which standing conclusions to list.
 *
 * @param facets the value that each of these must have
 * @param triage the mark that they must have. Null lets all through
 */
public record Selection(
    Unit unit, Figure figure, Map<Facet, String> facets, Triage.@Nullable Status triage) {
  /** What is counted. The two differ only where claims have evaluations. */
  public enum Unit {
    CONCLUSIONS,
    /** Each claim in place of the evaluations that find it supported. */
    CLAIMS;

    @Override
    public String toString() {
      return Enums.word(this);
    }
  }

  public static Selection of(Unit unit, Figure figure) {
    return new Selection(unit, figure, Map.of(), null);
  }

  /** Those that are given. */
  public static Map<Facet, String> facets(
      @Nullable String subject,
      @Nullable String evaluator,
      @Nullable String policy,
      @Nullable String concept) {
    Map<Facet, String> given = new EnumMap<>(Facet.class);
    given.compute(Facet.SUBJECT, (facet, none) -> subject);
    given.compute(Facet.EVALUATOR, (facet, none) -> evaluator);
    given.compute(Facet.POLICY, (facet, none) -> policy);
    given.compute(Facet.CONCEPT, (facet, none) -> concept);
    return given;
  }

  boolean hasFacetsOf(Conclusion conclusion) {
    return facets.entrySet().stream()
        .allMatch(
            wanted ->
                wanted.getKey().valuesOf(conclusion).stream()
                    .anyMatch(value -> wanted.getKey().names(wanted.getValue(), value)));
  }
}
