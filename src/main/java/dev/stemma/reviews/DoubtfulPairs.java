package dev.stemma.reviews;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.stemma.model.Caveat;
import dev.stemma.model.Publication;
import dev.stemma.model.Ref;
import dev.stemma.papers.Evidence;
import dev.stemma.papers.Neighbours;
import dev.stemma.papers.Profile;
import dev.stemma.support.OriginGraph;
import dev.stemma.support.SnapshotAnalysis;
import dev.stemma.support.SupportGraph;
import dev.stemma.util.English;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** Finds the papers that may be one, and that nothing has joined. */
public final class DoubtfulPairs {
  /** Of the papers that mention one trial, each is paired with so many others. */
  private static final int WITH_ONE_TRIAL = 10;

  private DoubtfulPairs() {}

  /** The likeliest first, and those that only mention one trial last. */
  public static List<DoubtfulPair> among(Map<Ref, Publication> publications) {
    List<Ref> papers = publications.keySet().stream().sorted().toList();
    List<Publication> accounts =
        papers.stream().map(paper -> requireNonNull(publications.get(paper))).toList();
    List<Profile> profiles = accounts.stream().map(Profile::of).toList();
    record Weighed(DoubtfulPair pair, double nearness) {}
    Map<List<Ref>, DoubtfulPair> found = new LinkedHashMap<>();
    Neighbours.among(profiles, (one, other) -> new Evidence(one, other).nearness() > 0).stream()
        .map(
            pair -> {
              var evidence = new Evidence(profiles.get(pair.one()), profiles.get(pair.other()));
              return new Weighed(
                  new DoubtfulPair(
                      papers.get(pair.one()), papers.get(pair.other()), null, evidence.inWords()),
                  evidence.nearness());
            })
        .sorted(Comparator.comparingDouble(Weighed::nearness).reversed())
        .forEachOrdered(
            each -> found.put(List.of(each.pair().one(), each.pair().other()), each.pair()));
    Map<String, List<Ref>> byTrial = new TreeMap<>();
    for (int at = 0; at < papers.size(); at++) {
      Ref paper = papers.get(at);
      for (String trial : accounts.get(at).trials()) {
        List<Ref> earlier = byTrial.computeIfAbsent(trial, key -> new ArrayList<>());
        for (Ref other :
            earlier.subList(Math.max(0, earlier.size() - WITH_ONE_TRIAL), earlier.size())) {
          found.putIfAbsent(
              List.of(other, paper),
              new DoubtfulPair(other, paper, trial, "Both mention the trial " + trial + "."));
        }
        earlier.add(paper);
      }
    }
    return List.copyOf(found.values());
  }

  /**
   * Without those that have been decided, directly or by way of other decisions, or that name one
   * trial.
   */
  public static List<DoubtfulPair> open(SnapshotAnalysis analysis) {
    SupportGraph graph = analysis.graph();
    BiFunction<Ref, Ref, List<Ref>> papers =
        (one, other) ->
            Stream.of(one, other)
                .map(
                    paper ->
                        analysis.decisions().copiesOf(paper).stream().findFirst().orElse(paper))
                .distinct()
                .sorted()
                .toList();
    Set<List<Ref>> settled =
        analysis
            .decisions()
            .holding()
            .map(each -> papers.apply(each.one(), each.other()))
            .collect(toSet());
    return graph.recorded().once(DoubtfulPairs.class, () -> among(graph.publications())).stream()
        .filter(pair -> papers.apply(pair.one(), pair.other()).size() == 2)
        .filter(pair -> settled.add(papers.apply(pair.one(), pair.other())))
        .filter(pair -> pair.trial() == null || !areOneStudy(pair, analysis.originGraph()))
        .toList();
  }

  public static Optional<Caveat> caveatOn(SnapshotAnalysis analysis) {
    return Optional.of(open(analysis).size())
        .filter(count -> count > 0)
        .map(
            count ->
                new Caveat(
                    Caveat.Sort.PAIRS,
                    "Nobody has decided on %s of papers that may be one. Each counts as two papers until then."
                        .formatted(English.count(count, "doubtful pair"))));
  }

  private static boolean areOneStudy(DoubtfulPair pair, OriginGraph originGraph) {
    int one = originGraph.unitOf(pair.one());
    int other = originGraph.unitOf(pair.other());
    return one == other
        || originGraph
            .parents()
            .targets(one)
            .anyMatch(trial -> originGraph.parents().targets(other).anyMatch(its -> its == trial));
  }
}
