package dev.stemma.support;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.stemma.model.RecordSummary;
import dev.stemma.model.Ref;
import dev.stemma.util.Enums;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A conclusion whose members share origins. A claim has the conclusions, policies and evaluators of
 * all its evaluations.
 *
 * @param onBothSides the first of the origins that feed both its support and its contradiction
 */
public record DoubleCount(
    RecordSummary record,
    List<String> conclusions,
    List<String> policies,
    List<String> evaluators,
    @Nullable String concept,
    SupportCount support,
    SupportCount contradiction,
    List<Ref> onBothSides,
    int onBothSidesTotal,
    String sentence,
    @JsonIgnore List<Conclusion.Verdict> verdicts,
    @JsonIgnore boolean upheld,
    @JsonIgnore boolean claim) {

  /** Which of them to list. */
  public enum Show {
    /** Supported, by several records that count as one line. */
    ONE_LINE,
    ALL;

    @Override
    public String toString() {
      return Enums.option(this);
    }
  }

  /**
   * An absent part lets all through, but claims are listed only by their kind: they would repeat
   * their evaluations.
   */
  public record Filter(
      @Nullable Show show,
      @Nullable String kind,
      @Nullable String subject,
      @Nullable String conclusion,
      @Nullable String policy,
      @Nullable String evaluator,
      @Nullable String concept) {
    public static final Filter DEFAULT = new Filter(null, null, null, null, null, null, null);

    /** Whoever asks for contradicted conclusions does not want only the supported ones. */
    public Show shown() {
      return requireNonNullElse(show, conclusion == null ? Show.ONE_LINE : Show.ALL);
    }

    public Filter showing(Show other) {
      return new Filter(other, kind, subject, conclusion, policy, evaluator, concept);
    }

    boolean admits(DoubleCount row) {
      return (shown() == Show.ALL || row.isOneLine())
          && (kind == null ? !row.claim : kind.equals(row.record.kind()))
          && (subject == null || subject.equals(row.record.subject()))
          && row.verdicts.stream().anyMatch(this::admits)
          && (concept == null
              || (row.concept != null && Facet.CONCEPT.names(concept, row.concept)));
    }

    private boolean admits(Conclusion.Verdict verdict) {
      return (conclusion == null || conclusion.equals(verdict.conclusion()))
          && (evaluator == null || evaluator.equals(verdict.evaluator()))
          && (policy == null
              || (verdict.policy() != null && Facet.POLICY.names(policy, verdict.policy())));
    }
  }

  private boolean isOneLine() {
    return support.members() > 1 && support.atMostWithDecisions() == 1 && upheld;
  }

  /** How many members add no line of their own. */
  int surplus() {
    return support.members()
        - support.atMostWithDecisions()
        + contradiction.members()
        - contradiction.atMostWithDecisions();
  }
}
