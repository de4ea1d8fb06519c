package dev.stemma.support;

import dev.stemma.model.Bearing;
import dev.stemma.model.RecordSummary;
import dev.stemma.model.Ref;
import dev.stemma.model.Subjects;
import dev.stemma.util.Enums;
import dev.stemma.util.Page;
import dev.stemma.util.PageRequest;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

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

    @Override
    public String toString() {
      return Enums.option(this);
    }
  }

  /** Of one concern, or of all if it is null. */
  public static List<ClaimConcern> in(
      SnapshotAnalysis analysis, @Nullable Concern concern, @Nullable String subject) {
    Subjects.requireAmong(subject, analysis.graph().subjects());
    return analysis.once(ClaimConcern.class, () -> allIn(analysis)).stream()
        .filter(each -> concern == null || each.concern() == concern)
        .filter(each -> subject == null || subject.equals(each.record().subject()))
        .toList();
  }

  private static List<ClaimConcern> allIn(SnapshotAnalysis analysis) {
    Side.Counter evaluations = Side.Counter.ofEvaluations(analysis);
    return analysis.graph().conclusions().values().stream()
        .filter(Conclusion::isClaim)
        .flatMap(claim -> of(claim, evaluations))
        .sorted(Comparator.comparing(ClaimConcern::concern))
        .toList();
  }

  private static Stream<ClaimConcern> of(Conclusion claim, Side.Counter evaluations) {
    Stream.Builder<ClaimConcern> concerns = Stream.builder();
    SupportGraph graph = evaluations.recorded().originGraph().graph();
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
