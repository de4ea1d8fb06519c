package dev.stemma.support;

import dev.stemma.model.Bearing;
import dev.stemma.model.Ref;
import java.util.List;

/**
 * The support of any one record, whether it is counted or not. A supported claim has the members
 * that it is counted by.
 *
 * @param counted whether it is among the standing conclusions, by itself or by claim
 * @param verdicts its own, or for a claim those of all its evaluations
 */
public record SingleSupport(
    StandingConclusion conclusion,
    List<Ref> members,
    List<SharedOrigins.Group> groups,
    int against,
    boolean counted,
    List<String> verdicts) {
  public static SingleSupport of(SnapshotAnalysis analysis, Ref record) {
    SupportGraph graph = analysis.graph();
    Conclusion whole = Conclusion.of(graph, graph.numberOf(record));
    Conclusion asCounted =
        graph.standingByClaim().stream()
            .filter(each -> each.node() == whole.node())
            .findFirst()
            .orElse(whole);
    List<Members.Member> members = asCounted.members().on(Bearing.SUPPORTS);
    Side.Counter counter = Side.Counter.of(analysis, FollowedLinks.SUPPORT, members);
    return new SingleSupport(
        StandingConclusions.describe(analysis, asCounted, counter),
        Members.refs(members),
        new SeparateLines(counter.decided(), members).describeGroups(),
        whole.members().on(Bearing.CONTRADICTS).size(),
        asCounted.stands(),
        whole.all(Conclusion.Verdict::conclusion));
  }
}
