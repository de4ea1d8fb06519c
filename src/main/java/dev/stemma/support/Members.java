package dev.stemma.support;

import dev.stemma.model.Bearing;
import dev.stemma.model.Ref;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The records that are offered for or against one record. Its lists are distinct and in order. */
public record Members(List<Link> links) {
  /** {@code ref} has a label if the member is an entry of its holder. */
  public record Member(int node, Ref ref) implements Comparable<Member> {
    @Override
    public int compareTo(Member other) {
      return ref.compareTo(other.ref);
    }
  }

  /** For a claim, the edge begins at one of its evaluations. */
  public record Link(SupportGraph.Edge edge, Member member) {
    public Bearing side() {
      return edge.side();
    }

    public boolean isRelevant() {
      return side() != Bearing.NOT_RELEVANT;
    }
  }

  /** Those on this side, or all if it is null. */
  public List<Member> on(@Nullable Bearing side) {
    return where(link -> side == null || link.side() == side);
  }

  List<Member> relevant() {
    return where(Link::isRelevant);
  }

  List<Member> where(Predicate<Link> test) {
    SortedSet<Member> found = new TreeSet<>();
    for (Link link : links) {
      if (test.test(link)) {
        found.add(link.member());
      }
    }
    return List.copyOf(found);
  }

  public static List<Ref> refs(List<Member> members) {
    return members.stream().map(Member::ref).toList();
  }
}
