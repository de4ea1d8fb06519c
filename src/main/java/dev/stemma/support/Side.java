package dev.stemma.support;

import dev.stemma.model.Bearing;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Some members of one record, counted both as recorded and with the same-origin decisions. */
public record Side(Sentences.Role role, SeparateLines recorded, SeparateLines decided) {
  /** The origins of some members both ways. They are one object if nothing was decided. */
  public record Counter(OriginSets recorded, OriginSets decided) {
    /** Ready to count any of these members. */
    static Counter of(
        SnapshotAnalysis analysis, FollowedLinks links, List<Members.Member> members) {
      OriginGraph decided = analysis.originGraph(Joined.AS_DECIDED, links);
      var recorded =
          new OriginSets(analysis.originGraph(Joined.AS_RECORDED, links), members.stream());
      return new Counter(
          recorded,
          decided.equals(recorded.originGraph())
              ? recorded
              : new OriginSets(decided, members.stream()));
    }

    /** For the members of any conclusion. */
    public static Counter ofMembers(SnapshotAnalysis analysis) {
      return analysis.once(
          Counter.class,
          () ->
              of(
                  analysis,
                  FollowedLinks.SUPPORT,
                  analysis.graph().conclusions().values().stream()
                      .flatMap(conclusion -> conclusion.members().links().stream())
                      .map(Members.Link::member)
                      .toList()));
    }

    /** For the evaluations of any claim. */
    public static Counter ofEvaluations(SnapshotAnalysis analysis) {
      SupportGraph graph = analysis.graph();
      return of(
          analysis,
          FollowedLinks.CONTENT,
          graph.conclusions().values().stream()
              .filter(conclusion -> conclusion.verdicts().size() > 1)
              .flatMap(claim -> graph.evaluationsAsMembers(claim.node()).stream())
              .toList());
    }

    public Side count(Sentences.Role role, List<Members.Member> members) {
      var asRecorded = new SeparateLines(recorded, members);
      return new Side(
          role, asRecorded, hasDecisions() ? new SeparateLines(decided, members) : asRecorded);
    }

    public Side count(Members members, @Nullable Bearing side) {
      return count(Sentences.Role.of(side), members.on(side));
    }

    boolean hasDecisions() {
      return !decided.equals(recorded);
    }
  }

  SupportCount count() {
    return new SupportCount(
        recorded.members().size(),
        recorded.atMost(),
        decided.atMost(),
        recorded.isExact() && decided.isExact());
  }

  public boolean shares() {
    return !decided.groups().isEmpty();
  }

  public String sentence(Sentences sentences, String subject) {
    return sentences.about(subject, role, recorded, decided);
  }
}
