package dev.stemma.export;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.stemma.browse.RecordSource;
import dev.stemma.decisions.Marks;
import dev.stemma.decisions.Retraction;
import dev.stemma.decisions.SameOrigin;
import dev.stemma.model.Caveat;
import dev.stemma.model.Edit;
import dev.stemma.model.Finding;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.model.Triage;
import dev.stemma.store.Snapshots;
import dev.stemma.support.Members;
import dev.stemma.support.OriginGraph;
import dev.stemma.support.SnapshotAnalysis;
import dev.stemma.support.Support;
import dev.stemma.support.SupportGraph;
import dev.stemma.util.Lazy;
import dev.stemma.whatif.RetractionEffects;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOConsumer;
import org.jspecify.annotations.Nullable;

/**
 * What a writer gets of a snapshot, and all that it gets. {@link ReportScope} cuts it down, and
 * {@link Redaction} takes the text out, each in one step before anything is written.
 *
 * @param findings streams them, the gravest first
 * @param subjects those of every record that a finding names, since a leak names two
 * @param resting with the fates that they have in the whole snapshot, where a trail can be followed
 *     to its end
 * @param records what its figures are drawn from
 * @param marks those on its conclusions, of which only the status may be told
 */
record ExportData(
    Snapshot snapshot,
    List<Caveat> caveats,
    Consumer<Consumer<Item>> findings,
    Supplier<List<String>> subjects,
    Supplier<SnapshotAnalysis> analysis,
    Supplier<List<SameOrigin.Status>> decisions,
    Supplier<List<Retraction>> retracted,
    Supplier<List<RetractionEffects.Resting>> resting,
    Supplier<List<Edit>> edits,
    Supplier<RecordSource> records,
    Supplier<Marks> marks,
    Optional<Earlier> earlier,
    boolean omitsText) {
  /** What to call the version before, where its name may not be given. */
  static final String THE_LAST_VERSION = "the last version";

  /** The version before. It has no analysis if it has been deleted. */
  record Earlier(String name, Supplier<Optional<SnapshotAnalysis>> analysis) {
    Earlier with(String otherName, UnaryOperator<SnapshotAnalysis> step) {
      return new Earlier(otherName, Lazy.of(() -> analysis.get().map(step)));
    }
  }

  /** A finding, with its record's subject and every mark that it has had. */
  record Item(@JsonUnwrapped Finding finding, @Nullable String subject, List<Triage> trail) {
    Triage.Status status() {
      return trail.isEmpty() ? Triage.Status.OPEN : trail.get(trail.size() - 1).status();
    }

    /** With other words in place of every reason. */
    Item givingAsReason(String words) {
      UnaryOperator<Triage> reworded =
          mark -> new Triage(mark.status(), mark.by(), words, mark.at());
      return new Item(
          finding.marked(
              Optional.ofNullable(finding.triage()).map(reworded).orElse(null),
              Optional.ofNullable(finding.lapsed()).map(reworded).orElse(null)),
          subject,
          trail.stream().map(reworded).toList());
    }
  }

  /** Of a whole snapshot. Nothing large is read until it is asked for. */
  static ExportData of(Snapshot snapshot, Exports.Sources sources, Support support) {
    Consumer<Consumer<Item>> findings =
        action -> {
          Map<String, List<Triage>> trails = sources.triage().byKey(snapshot);
          sources
              .findings()
              .forEach(
                  snapshot,
                  (finding, subject) ->
                      action.accept(
                          new Item(
                              finding, subject, trails.getOrDefault(finding.key(), List.of()))));
        };
    Supplier<SnapshotAnalysis> analysis = Lazy.of(() -> support.of(snapshot));
    return new ExportData(
        snapshot,
        support.caveatsOn(snapshot),
        findings,
        Lazy.of(
            () -> subjectsOf(findings, related -> sources.records().subjectsOf(snapshot, related))),
        analysis,
        () -> decisionsIn(analysis.get()),
        () -> RetractionEffects.in(analysis.get()).retracted(),
        () -> RetractionEffects.in(analysis.get()).resting(),
        () -> editsIn(snapshot, support),
        () -> sources.lineages().recordsOf(snapshot),
        () -> sources.triage().marksOn(snapshot),
        earlierThan(snapshot, sources.snapshots(), support),
        false);
  }

  private static Optional<Earlier> earlierThan(
      Snapshot snapshot, Snapshots snapshots, Support support) {
    return Optional.ofNullable(snapshot.changes())
        .map(changes -> snapshots.withId(changes.base()))
        .map(
            base ->
                new Earlier(
                    base.map(found -> found.nameBeside(snapshot)).orElse(THE_LAST_VERSION),
                    Lazy.of(
                        () -> base.map(found -> support.of(found.viewed(snapshot.asRecorded()))))));
  }

  private static List<String> subjectsOf(
      Consumer<Consumer<Item>> findings, Function<Set<Ref>, Set<String>> lookUp) {
    Set<String> found = new TreeSet<>();
    Set<Ref> related = new HashSet<>();
    findings.accept(
        item -> {
          Optional.ofNullable(item.subject()).ifPresent(found::add);
          related.addAll(item.finding().related());
        });
    found.addAll(lookUp.apply(related));
    return List.copyOf(found);
  }

  /**
   * Of some records and all that their members rest on, which a faulty link makes differ. A named
   * source has those of the records that name it, if it is one of the records itself.
   */
  List<String> subjectsBehind(Stream<Ref> some) {
    SupportGraph graph = analysis.get().graph();
    OriginGraph originGraph = analysis.get().originGraph();
    List<Integer> nodes = some.filter(graph::has).map(graph::numberOf).toList();
    Stream<Ref> members =
        nodes.stream().flatMap(node -> Members.refs(graph.membersOf(node).on(null)).stream());
    Stream<Ref> records =
        Stream.concat(
            nodes.stream().map(graph::ref),
            originGraph.outwardFrom(members).flatMap(each -> originGraph.sameAs(each).stream()));
    return Stream.concat(
            nodes.stream().flatMap(node -> graph.subjectsNaming(node).stream()),
            records.flatMap(record -> Stream.ofNullable(graph.node(record).subject())))
        .distinct()
        .sorted()
        .toList();
  }

  /** In a store, a record that is not here may be another subject's, and so may the reason. */
  private static List<SameOrigin.Status> decisionsIn(SnapshotAnalysis analysis) {
    return analysis.decisions().statuses().stream()
        .filter(each -> each.entry().both().anyMatch(analysis.graph()::has))
        .map(
            each ->
                each.entry().both().allMatch(analysis.graph()::has)
                    ? each
                    : each.reworded(ref -> analysis.graph().has(ref) ? ref : notHere(ref), ""))
        .toList();
  }

  /**
   * Without those that are withdrawn. Of one that has lapsed, as of such a decision, little may be
   * said.
   */
  private static List<Edit> editsIn(Snapshot snapshot, Support support) {
    List<Edit> edits =
        support.graphs().editsOf(snapshot).all().stream()
            .filter(edit -> edit.withdrawal() == null)
            .toList();
    if (edits.stream().allMatch(edit -> edit.lapsed() == null)) {
      return edits;
    }
    SupportGraph graph = support.of(snapshot).graph();
    return edits.stream()
        .map(
            edit ->
                edit.lapsed() == null
                    ? edit
                    : edit.renamed(record -> graph.has(record) ? record : notHere(record))
                        .givingAsText(""))
        .toList();
  }

  private static Ref notHere(Ref record) {
    return new Ref(record.kind(), "(not in this snapshot)");
  }

  void forEachFinding(IOConsumer<Item> action) {
    findings.accept(action.asConsumer());
  }
}
