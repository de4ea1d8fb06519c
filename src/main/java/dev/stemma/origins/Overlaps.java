package dev.stemma.origins;

import com.ibm.icu.text.Collator;
import com.ibm.icu.text.RuleBasedCollator;
import dev.stemma.graph.Cypher;
import dev.stemma.graph.Graph;
import dev.stemma.model.Bearing;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.snapshots.Records;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.RoaringBitmap;

/** Measures the overlap among a record's members, under the same-origin decisions that stand. */
public final class Overlaps {
  private final Graph graph;

  public Overlaps(Graph graph) {
    this.graph = graph;
  }

  /** Among the members of one bearing, or of all if it is null. */
  public Overlap of(Snapshot snapshot, Ref record, @Nullable Bearing bearing) {
    new Records(graph).require(snapshot, record);
    // Review 2 comes before Review 10.
    var alphabet = (RuleBasedCollator) Collator.getInstance(Locale.ROOT);
    alphabet.setNumericCollation(true);
    List<Ref> members =
        Members.of(graph, snapshot, record).with(bearing).stream()
            .sorted(Comparator.comparing(Ref::id, alphabet))
            .toList();
    Map<Ref, List<Ref>> tooLate = new HashMap<>();
    Set<Ref> empty = new HashSet<>();
    graph.stream(
        Cypher.file("read/not-applicable").with("records", snapshot.key().keysOf(members)),
        row -> {
          tooLate.put(
              row.ref(),
              row.strings("ids").stream().map(id -> new Ref(row.string("kind"), id)).toList());
          if (row.flag("empty")) {
            empty.add(row.ref());
          }
        });
    List<Ref> asked =
        Stream.concat(members.stream(), tooLate.values().stream().flatMap(List::stream))
            .distinct()
            .toList();
    Tracings tracings = Tracings.of(graph, snapshot, asked);
    Function<Tracing, List<Overlap.Reach>> reaches =
        tracing -> {
          RoaringBitmap ends = tracing.ends();
          return members.stream()
              .map(
                  member -> {
                    // A review that found no study is not a study itself.
                    RoaringBitmap reached =
                        empty.contains(member)
                            ? new RoaringBitmap()
                            : RoaringBitmap.and(tracing.originsOf(member), ends);
                    return new Overlap.Reach(
                        member,
                        reached,
                        RoaringBitmap.andNot(
                            tracing.originsOfAny(tooLate.getOrDefault(member, List.of())),
                            reached));
                  })
              .toList();
        };
    var asRecorded = new Overlap(tracings.recorded(), reaches.apply(tracings.recorded()), null);
    return tracings.hasDecisions()
        ? new Overlap(tracings.decided(), reaches.apply(tracings.decided()), asRecorded.area())
        : asRecorded;
  }
}
