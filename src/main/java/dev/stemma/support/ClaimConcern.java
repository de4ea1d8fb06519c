package dev.stemma.support;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.stemma.model.Bearing;
import dev.stemma.model.RecordSummary;
import dev.stemma.model.Ref;
import dev.stemma.util.Page;
import dev.stemma.util.PageRequest;
import dev.stemma.util.TextUtils;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** A claim whose evaluations deserve a second look, and the records that show why. */
public record ClaimConcern(
    RecordSummary record, Concern concern, String sentence, List<Ref> related, int relatedTotal) {
  private static final PageRequest RELATED_SHOWN = PageRequest.first(20);

  /** What is the matter. None is a fault in the data. */
  public enum Concern {
    /** Its evaluations trace back to one origin. */
    SHARED_ORIGIN,
    /** Those of its evaluations that do not abstain reach different conclusions. */
    DISAGREEMENT,
    /** One record is assessed as supporting it and as contradicting it. */
    BOTH_WAYS,
    UNEVALUATED;

    public static Concern parse(String word) {
      return TextUtils.option(Concern.class, "concern", word);
    }

    @JsonValue
    @Override
    public String toString() {
      return TextUtils.option(this);
    }
  }

  static Stream<ClaimConcern> of(Conclusion claim, Side.Counter evaluations) {
    Stream.Builder<ClaimConcern> concerns = Stream.builder();
    SupportGraph graph = evaluations.recorded().tracing().graph();
    if (claim.verdicts().size() > 1) {
      Side side =
          evaluations.count(Sentences.Role.EVALUATIONS, graph.evaluationsAsMembers(claim.node()));
      if (side.shares()) {
        concerns.add(
            concern(
                claim,
                Concern.SHARED_ORIGIN,
                side.sentence(Sentences.of(graph), Sentences.THIS),
                Members.refs(side.decided().grouped())));
      }
    }
    List<String> conclusions =
        claim.all(Conclusion.Verdict::conclusion).stream()
            .filter(conclusion -> !conclusion.equals(graph.vocabulary().verdicts().abstains()))
            .toList();
    if (conclusions.size() > 1) {
      concerns.add(
          concern(
              claim,
              Concern.DISAGREEMENT,
              "Its evaluations conclude " + String.join(" and ", conclusions) + ".",
              claim.verdicts().stream().map(Conclusion.Verdict::by).sorted().toList()));
    }
    Set<Members.Member> contradicting = Set.copyOf(claim.members().on(Bearing.CONTRADICTS));
    List<Ref> bothWays =
        Members.refs(
            claim.members().on(Bearing.SUPPORTS).stream().filter(contradicting::contains).toList());
    if (!bothWays.isEmpty()) {
      concerns.add(
          concern(
              claim,
              Concern.BOTH_WAYS,
              "The same record is taken both to support and to contradict it.",
              bothWays));
    }
    if (claim.verdicts().isEmpty()) {
      concerns.add(concern(claim, Concern.UNEVALUATED, "No one has evaluated it.", List.of()));
    }
    return concerns.build();
  }

  private static ClaimConcern concern(
      Conclusion claim, Concern concern, String sentence, List<Ref> related) {
    return new ClaimConcern(
        claim.record().summary(),
        concern,
        sentence,
        Page.of(related, RELATED_SHOWN).items(),
        related.size());
  }
}
