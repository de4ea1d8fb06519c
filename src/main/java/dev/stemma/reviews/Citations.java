package dev.stemma.reviews;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.stemma.decisions.Retraction;
import dev.stemma.model.LinkType;
import dev.stemma.model.Ref;
import dev.stemma.model.Vocabulary;
import dev.stemma.papers.Identifiers;
import dev.stemma.support.Joined;
import dev.stemma.support.OriginGraph;
import dev.stemma.support.SnapshotAnalysis;
import dev.stemma.support.SupportGraph;
import dev.stemma.topology.Digraph;
import dev.stemma.util.English;
import dev.stemma.util.Page;
import dev.stemma.util.PageRequest;
import java.time.LocalDate;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Who cites whom, in files that give their papers' references. Copies of a paper are one. */
public final class Citations {
  private final SnapshotAnalysis analysis;
  private final SupportGraph graph;
  private final OriginGraph copies;

  /** From each paper to those that cite it. */
  private final Digraph citers;

  private final Totals totals;
  private final List<Cited> mostCited;

  /**
   * The size of the network.
   *
   * @param works the papers that the files list, and do not merely cite
   * @param unknown how many of those have no references in the files
   */
  public record Totals(int works, int unknown, long citations, int cited) {
    @JsonProperty
    public String sentence() {
      return "%s %s %s, %s in all."
              .formatted(
                  English.count(works, "paper"),
                  works == 1 ? "cites" : "cite",
                  English.count(cited, "work"),
                  English.count(citations, "time"))
          + (unknown == 0
              ? ""
              : " The references of %s are unknown, so there may be more."
                  .formatted(English.number(unknown)));
    }
  }

  /** {@code title} is empty if the files only cite it. */
  public record Cited(Ref paper, String title, int citedBy) {
    public String address() {
      return Identifiers.addressOf(paper.id());
    }
  }

  /**
   * The papers that reach a retracted one.
   *
   * @param afterwards those of {@code directly} that are dated after the retraction
   * @param undecided how many of {@code directly} may be before or after, for want of an exact date
   */
  public record Retracted(
      Ref paper,
      String title,
      @Nullable LocalDate date,
      List<Ref> directly,
      List<Ref> afterwards,
      int undecided,
      List<Ref> throughOthers) {
    @JsonProperty
    public String sentence() {
      return "Cited directly by %s, and through others by %s more."
              .formatted(English.number(directly.size()), English.number(throughOthers.size()))
          + (directly.isEmpty()
              ? ""
              : date == null
                  ? " The files do not say when it was retracted."
                  : " Of the first, %s came after its retraction on %s%s."
                      .formatted(
                          English.number(afterwards.size()),
                          date,
                          undecided == 0
                              ? ""
                              : ", and " + English.number(undecided) + " may have"));
    }
  }

  public static Citations in(SnapshotAnalysis analysis) {
    return analysis.once(Citations.class, () -> new Citations(analysis));
  }

  private Citations(SnapshotAnalysis analysis) {
    this.analysis = analysis;
    graph = analysis.graph();
    copies = analysis.originGraph(Joined.COPIES);
    long[] links =
        graph.edges().stream()
            .filter(
                edge ->
                    edge.has(LinkType.Trait.CITATIONS)
                        && paperOf(edge.from()) != paperOf(edge.to()))
            .mapToLong(edge -> (long) paperOf(edge.to()) * graph.size() + paperOf(edge.from()))
            .sorted()
            .distinct()
            .toArray();
    var builder = new Digraph.Builder();
    LongStream.of(links)
        .forEach(link -> builder.add((int) (link / graph.size()), (int) (link % graph.size())));
    citers = builder.build(graph.size());
    mostCited =
        IntStream.range(0, graph.size())
            .filter(paper -> citers.degree(paper) > 0)
            .mapToObj(
                paper ->
                    new Cited(
                        graph.ref(paper), graph.titleOf(graph.ref(paper)), citers.degree(paper)))
            .sorted(Comparator.comparingInt(Cited::citedBy).reversed().thenComparing(Cited::paper))
            .toList();
    Map<Integer, Boolean> hasReferences = new HashMap<>();
    for (int node = 0; node < graph.size(); node++) {
      if (graph.node(node).fields().get(Vocabulary.Field.LISTS_REFERENCES) instanceof Boolean has) {
        hasReferences.merge(paperOf(node), has, Boolean::logicalOr);
      }
    }
    totals =
        new Totals(
            hasReferences.size(),
            Collections.frequency(hasReferences.values(), false),
            links.length,
            mostCited.size());
  }

  private int paperOf(int node) {
    return copies.standsFor(node);
  }

  public Totals totals() {
    return totals;
  }

  /** Every work that is cited, the most cited first. */
  public List<Cited> mostCited() {
    return mostCited;
  }

  /** The most cited first. Each takes a search, and so only a page is worked out. */
  public Page<Retracted> retracted(PageRequest page) {
    Map<Integer, Retraction> byPaper = new LinkedHashMap<>();
    analysis
        .retracted()
        .forEach(
            (record, retraction) ->
                byPaper.merge(
                    paperOf(graph.numberOf(record)),
                    retraction,
                    (one, other) -> one.date() == null ? other : one));
    return Page.of(
            byPaper.entrySet().stream()
                .sorted(Comparator.comparing(each -> -citers.degree(each.getKey())))
                .toList(),
            page)
        .map(each -> reaching(each.getKey(), each.getValue().date()));
  }

  private Retracted reaching(int paper, @Nullable LocalDate date) {
    var seen = new BitSet();
    seen.set(paper);
    Deque<Integer> waiting = new ArrayDeque<>(List.of(paper));
    while (!waiting.isEmpty()) {
      citers
          .targets(waiting.remove())
          .filter(citer -> !seen.get(citer))
          .forEach(
              citer -> {
                seen.set(citer);
                waiting.add(citer);
              });
    }
    seen.clear(paper);
    citers.targets(paper).forEach(seen::clear);
    return new Retracted(
        graph.ref(paper),
        graph.titleOf(graph.ref(paper)),
        date,
        refs(citers.targets(paper)),
        refs(citers.targets(paper).filter(citer -> compare(citer, date) > 0)),
        (int) citers.targets(paper).filter(citer -> compare(citer, date) == 0).count(),
        refs(seen.stream()));
  }

  /**
   * Above 0 if a paper is surely later than the day. 0 if its date, such as a mere year, cannot
   * tell.
   */
  private int compare(int paper, @Nullable LocalDate day) {
    String date = graph.node(paper).text(Vocabulary.Field.DATE);
    return date == null || day == null
        ? 0
        : date.compareTo(StringUtils.left(day.toString(), date.length()));
  }

  private List<Ref> refs(IntStream papers) {
    return papers.mapToObj(graph::ref).sorted().toList();
  }
}
