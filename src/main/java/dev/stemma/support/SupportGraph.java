package dev.stemma.support;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toCollection;

import dev.stemma.decisions.Retraction;
import dev.stemma.model.AppliedEdits;
import dev.stemma.model.Bearing;
import dev.stemma.model.Edit;
import dev.stemma.model.Kind;
import dev.stemma.model.LinkType;
import dev.stemma.model.Publication;
import dev.stemma.model.RecordSummary;
import dev.stemma.model.Ref;
import dev.stemma.model.Relation;
import dev.stemma.model.Vocabulary;
import dev.stemma.papers.Identifiers;
import dev.stemma.topology.Digraph;
import dev.stemma.util.Lazy;
import dev.stemma.util.Memo;
import dev.stemma.util.UserText;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.IntFunction;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Records and their links, held in memory by number. It may be a whole snapshot, or all that lies
 * behind one record. No answer depends on the numbering, so each gives the same as the other.
 */
public final class SupportGraph {
  /** What a record or a link takes, with the answers about it. */
  private static final long BYTES_EACH = 400;

  private final Vocabulary vocabulary;
  private final Map<Ref, Integer> numbers;
  private final List<Node> nodes;
  private final List<Edge> edges;
  private final Digraph edgesFrom;
  private final Digraph evaluations;
  private final BitSet members;
  private final AppliedEdits edits;
  private final @Nullable SupportGraph unedited;
  private final Supplier<Digraph> edgesTo = Lazy.of(this::indexByTarget);
  private final Memo memo = new Memo();

  /** {@code name} is what pages call it. */
  public record Node(
      Ref ref,
      Kind kind,
      String name,
      String title,
      @Nullable String subject,
      boolean missing,
      Map<Vocabulary.Field, Object> fields) {
    public RecordSummary summary() {
      return new RecordSummary(
          ref.kind(), ref.id(), subject, title, missing, text(Vocabulary.Field.ADDED_BY));
    }

    public @Nullable String text(Vocabulary.Field field) {
      return (String) fields.get(field);
    }

    String sort() {
      return requireNonNullElse(text(Vocabulary.Field.SORT), ref.kind());
    }

    /** With its name for its title, and only the fields that are names themselves. */
    Node renamed(UnaryOperator<Ref> records, UnaryOperator<String> names) {
      Ref renamed = records.apply(ref);
      Map<Vocabulary.Field, Object> kept = new EnumMap<>(Vocabulary.Field.class);
      fields.forEach(
          (field, value) -> {
            if (field == Vocabulary.Field.TOO_LATE) {
              kept.put(field, tooLate().stream().map(records).map(Ref::id).toList());
            } else if (!(value instanceof List<?>)
                && field != Vocabulary.Field.RETRACTED_ON
                && field != Vocabulary.Field.DATE) {
              kept.put(
                  field,
                  value instanceof String name && field != Vocabulary.Field.ADDED_BY
                      ? names.apply(name)
                      : value);
            }
          });
      return new Node(
          renamed,
          kind,
          renamed.id(),
          renamed.id(),
          subject == null ? null : names.apply(subject),
          missing,
          kept);
    }

    Node withoutRetraction() {
      Map<Vocabulary.Field, Object> kept = new HashMap<>(fields);
      return kept.remove(Vocabulary.Field.RETRACTED) == null
          ? this
          : new Node(ref, kind, name, title, subject, missing, kept);
    }

    private Node including(boolean nothing) {
      Map<Vocabulary.Field, Object> changed = new HashMap<>(fields);
      changed.put(Vocabulary.Field.EMPTY, nothing);
      return new Node(ref, kind, name, title, subject, missing, changed);
    }

    public boolean isClaim() {
      return kind.role() == Kind.Role.CLAIM;
    }

    /**
     * Whether it gathers other records, as a review does. Only such a one says if it found none.
     */
    public boolean collects() {
      return fields.containsKey(Vocabulary.Field.EMPTY);
    }

    public Optional<Publication> publication() {
      return fields.get(Vocabulary.Field.PUBLICATION) instanceof List<?> property
          ? Optional.of(
              Publication.of(
                  ref.id(),
                  property,
                  fields.get(Vocabulary.Field.APPEARANCE) instanceof List<?> rest
                      ? rest
                      : List.of()))
          : Optional.empty();
    }

    /** The records that came too late for this one to include. */
    public List<Ref> tooLate() {
      return fields.get(Vocabulary.Field.TOO_LATE) instanceof List<?> ids
          ? ids.stream().map(id -> kind.ref((String) id)).toList()
          : List.of();
    }
  }

  /** How a link that no file states reads, and who added it. */
  public record Addition(String verb, String by) {}

  /** {@code label} is set on a link that is a member by itself. */
  public record Edge(
      int number,
      int from,
      LinkType type,
      int to,
      @Nullable Bearing bearing,
      @Nullable String label,
      @Nullable Addition added) {
    /** A basis or a citation has no bearing, and is offered in favour. */
    public Bearing side() {
      return requireNonNullElse(bearing, Bearing.SUPPORTS);
    }

    public boolean has(LinkType.Trait trait) {
      return type.has(trait);
    }

    /** Whether it counts as a link with that relation would. */
    boolean means(Relation relation) {
      return Stream.of(LinkType.Trait.ORIGINS, LinkType.Trait.MEMBERS)
              .allMatch(trait -> has(trait) == relation.type().has(trait))
          && side() == requireNonNullElse(relation.bearing(), Bearing.SUPPORTS);
    }
  }

  private SupportGraph(Builder built, AppliedEdits edits, @Nullable SupportGraph unedited) {
    this.edits = edits;
    this.unedited = unedited;
    vocabulary = built.vocabulary;
    numbers = built.numbers;
    nodes = built.nodes;
    edges = built.edges;
    members = built.members;
    var from = new Digraph.Builder();
    var evaluating = new Digraph.Builder();
    for (Edge edge : edges) {
      from.add(edge.from(), edge.number());
      if (edge.has(LinkType.Trait.MEMBERS) && edge.from() != edge.to()) {
        members.set(edge.to());
      }
      if (edge.has(LinkType.Trait.CLAIMS)) {
        evaluating.add(edge.to(), edge.from());
      }
    }
    edgesFrom = from.build(size());
    evaluations = evaluating.build(size());
  }

  /** This graph of the files, as the edits leave it. Its records keep their numbers. */
  SupportGraph with(AppliedEdits applied) {
    var edited = new Builder(vocabulary);
    edited.numbers.putAll(numbers);
    edited.nodes.addAll(nodes);
    for (Ref record : applied.addedRecords()) {
      edited.nodes.set(
          edited.numberOf(Kind.ADDED, record.id()),
          new Node(
              record,
              Kind.ADDED,
              UserText.caption(record.id()),
              record.id(),
              null,
              false,
              Map.of(
                  Vocabulary.Field.ADDED_BY,
                  requireNonNull(applied.added(record).orElseThrow().addedBy()))));
    }
    var changed = new BitSet();
    applied
        .standing()
        .filter(edit -> edit.content().concernsALink())
        .forEach(edit -> changed.set(edited.numberOf(edit.content().about())));
    for (Edge edge : edges) {
      if (!changed.get(edge.from()) || !applied.isStruck(ref(edge.from()), ref(edge.to()))) {
        edited.edges.add(
            new Edge(
                edited.edges.size(),
                edge.from(),
                edge.type(),
                edge.to(),
                edge.bearing(),
                edge.label(),
                null));
      }
    }
    applied
        .standing(Edit.Action.LINK)
        .forEach(
            edit -> {
              Relation relation = edit.content().meaning();
              edited.edges.add(
                  new Edge(
                      edited.edges.size(),
                      edited.numberOf(edit.content().about()),
                      relation.type(),
                      edited.numberOf(edit.content().target()),
                      relation.bearing(),
                      null,
                      new Addition(relation.verb(), edit.by())));
            });
    var graph = new SupportGraph(edited, applied, this);
    // Whether a record that collects others found any goes by the links that it now has.
    changed.stream()
        .filter(node -> graph.node(node).collects())
        .forEach(
            node ->
                graph.nodes.set(
                    node,
                    graph
                        .node(node)
                        .including(
                            graph
                                .edgesFrom(node)
                                .noneMatch(edge -> edge.has(LinkType.Trait.MEMBERS)))));
    return graph;
  }

  /** Those that have made it what it is. A {@link #copy} knows of none. */
  public AppliedEdits edits() {
    return edits;
  }

  /** Without its edits. What they cannot change is best kept with that. */
  public SupportGraph recorded() {
    return requireNonNullElse(unedited, this);
  }

  Vocabulary vocabulary() {
    return vocabulary;
  }

  public int size() {
    return nodes.size();
  }

  public Node node(int node) {
    return nodes.get(node);
  }

  public Node node(Ref record) {
    return node(numberOf(record));
  }

  public Ref ref(int node) {
    return node(node).ref();
  }

  public boolean has(Ref ref) {
    return numbers.containsKey(ref.unlabelled());
  }

  public int numberOf(Ref ref) {
    return requireNonNull(numbers.get(ref.unlabelled()));
  }

  /** What pages call a record, or an entry that names it. One that is not here goes by its id. */
  public String nameOf(Ref ref) {
    return has(ref) ? (ref.label() == null ? "" : ref.label() + ": ") + node(ref).name() : ref.id();
  }

  /** Empty if its name says as much. */
  public String titleOf(Ref record) {
    Node node = node(record);
    return node.name().startsWith(StringUtils.stripEnd(node.title(), "…."))
            || node.name().equals(UserText.caption(node.title()))
        ? ""
        : node.title();
  }

  /**
   * A record in its own words. An evaluation goes by its claim. An id or a DOI gives way to a
   * title, where there is one.
   */
  public String headingOf(Ref ref) {
    Node record = node(ref);
    return edgesFrom(numberOf(ref))
        .filter(edge -> edge.has(LinkType.Trait.CLAIMS))
        .map(edge -> node(edge.to()).title())
        .filter(claim -> !claim.isEmpty())
        .findFirst()
        .orElseGet(
            () -> {
              boolean isMereId =
                  !record.kind().has(Kind.Trait.CAPTIONED) || Identifiers.isOne(record.name());
              boolean beginsTitle =
                  UserText.caption(record.title()).equals(UserText.caption(record.name()));
              return (isMereId || beginsTitle) && !record.title().isBlank()
                  ? record.title()
                  : record.name();
            });
  }

  /** By kind and id. */
  public Comparator<Integer> order() {
    return Comparator.comparing(this::ref);
  }

  /** Each of these records once, by kind and id, and those that were added last. */
  public int[] inOrder(int[] some) {
    if (some.length < 2) {
      return some;
    }
    // Sorting numbers is ten times as quick, which tells on a record with 100,000 links.
    int[] ranks = recorded().once("ranks", recorded()::rank);
    return IntStream.of(some)
        .mapToLong(node -> (long) (node < ranks.length ? ranks[node] : node) << Integer.SIZE | node)
        .sorted()
        .distinct()
        .mapToInt(both -> (int) both)
        .toArray();
  }

  private int[] rank() {
    int[] ranks = new int[size()];
    List<Integer> sorted = IntStream.range(0, size()).boxed().sorted(order()).toList();
    IntStream.range(0, size()).forEach(rank -> ranks[sorted.get(rank)] = rank);
    return ranks;
  }

  /** Those that no file states. */
  public List<Edge> addedLinks() {
    return once(Addition.class, () -> edges.stream().filter(edge -> edge.added() != null).toList());
  }

  public List<Edge> edges() {
    return edges;
  }

  /** Whom its records are about. */
  public SortedSet<String> subjects() {
    return once(
        "subjects",
        () ->
            nodes.stream()
                .flatMap(node -> Stream.ofNullable(node.subject()))
                .distinct()
                .collect(toCollection(TreeSet::new)));
  }

  /** Those of the records that name a source as their own. */
  public List<String> subjectsNaming(int source) {
    return edgesTo(source)
        .filter(edge -> edge.has(LinkType.Trait.SOURCES))
        .flatMap(edge -> Stream.ofNullable(node(edge.from()).subject()))
        .distinct()
        .sorted()
        .toList();
  }

  /** By their number, and in order of kind and id. */
  public Map<Integer, Conclusion> conclusions() {
    return once(Conclusion.class, () -> Conclusion.allIn(this));
  }

  /** The conclusions that are counted. */
  public List<Conclusion> standing() {
    return conclusions().values().stream().filter(Conclusion::stands).toList();
  }

  /** The same, with each claim in place of the evaluations that find it supported. */
  public List<Conclusion> standingByClaim() {
    return once("by claim", () -> Conclusion.byClaim(this));
  }

  /** Whether counting by claim differs from counting the standing conclusions. */
  public boolean hasSupportedClaims() {
    return !standingByClaim().isEmpty() && standingByClaim().get(0).isClaim();
  }

  /** Those that the files state. */
  public Stream<Retraction> retractions() {
    return nodes.stream()
        .flatMap(
            node ->
                Stream.ofNullable(node.text(Vocabulary.Field.RETRACTED))
                    .map(
                        reason ->
                            Retraction.inFiles(
                                node.ref(),
                                Retraction.parseDate(node.text(Vocabulary.Field.RETRACTED_ON)),
                                reason)));
  }

  /** As {@link SnapshotAnalysis#once}, for what no decision changes. */
  public <T> T once(Object key, Supplier<T> work) {
    return memo.get(key, work);
  }

  long bytes() {
    return BYTES_EACH * (size() + edges.size());
  }

  /**
   * With each record in the form given, or left out. One that is outside the copy loses its links.
   * A record that was a member stays one, so that leaving out what rests on it makes it no
   * conclusion.
   */
  SupportGraph copy(IntFunction<Optional<Node>> records, UnaryOperator<String> labels) {
    var copy = new Builder(vocabulary);
    Map<Integer, Integer> numbers = new HashMap<>();
    IntStream.range(0, size())
        .forEach(
            node ->
                records
                    .apply(node)
                    .ifPresent(
                        record -> {
                          int number = copy.numberOf(record.kind(), record.ref().id());
                          copy.nodes.set(number, record);
                          copy.members.set(number, isMember(node));
                          numbers.put(node, number);
                        }));
    for (Edge edge : edges) {
      Integer from = numbers.get(edge.from());
      Integer to = numbers.get(edge.to());
      if (from != null && to != null && !SnapshotPart.isStandIn(copy.ref(from))) {
        copy.edges.add(
            new Edge(
                copy.edges.size(),
                from,
                edge.type(),
                to,
                edge.bearing(),
                edge.label() == null ? null : labels.apply(edge.label()),
                edge.added()));
      }
    }
    return copy.build();
  }

  public Map<Ref, Publication> publications() {
    Map<Ref, Publication> papers = new HashMap<>();
    nodes.forEach(node -> node.publication().ifPresent(paper -> papers.put(node.ref(), paper)));
    return papers;
  }

  /**
   * What a record of an earlier snapshot is called here. A paper goes by its DOI once a list gives
   * that, and its DOI may then have been read with a slip that is now mended.
   */
  List<Ref> namesNow(Ref earlier) {
    if (has(earlier)) {
      return List.of(earlier);
    }
    if (earlier.wasAdded()) {
      return List.of(new RecordNames(this).confirming(earlier).orElse(earlier));
    }
    Map<Ref, List<Ref>> byOtherId = recorded().once("other ids", this::indexByOtherId);
    return Stream.of(
            earlier.id(),
            Identifiers.of(earlier.id()),
            StringUtils.substringBeforeLast(earlier.id(), ", by "))
        .flatMap(id -> Stream.ofNullable(byOtherId.get(new Ref(earlier.kind(), id))))
        .findFirst()
        .orElseGet(
            () ->
                List.of(
                    edits.addedRecords().stream()
                        .filter(
                            added ->
                                RecordNames.keyOf(added.id())
                                    .equals(RecordNames.keyOf(earlier.id())))
                        .findFirst()
                        .orElse(earlier)));
  }

  private Map<Ref, List<Ref>> indexByOtherId() {
    Map<Ref, List<Ref>> papers = new HashMap<>();
    publications()
        .forEach(
            (record, paper) ->
                paper
                    .ids()
                    .forEach(
                        id ->
                            papers
                                .computeIfAbsent(
                                    new Ref(record.kind(), id), key -> new ArrayList<>(1))
                                .add(record)));
    return papers;
  }

  public Stream<Edge> edgesFrom(int node) {
    return edgesFrom.targets(node).mapToObj(edges::get);
  }

  public Stream<Edge> edgesTo(int node) {
    return edgesTo.get().targets(node).mapToObj(edges::get);
  }

  /**
   * Visits each record that links of some types lead to, or else come from, with how many steps
   * away it is.
   */
  public void walk(
      Ref start, Collection<LinkType> types, boolean alongLinks, ObjIntConsumer<Ref> visitor) {
    Digraph incident = alongLinks ? edgesFrom : edgesTo.get();
    var seen = new BitSet(size());
    seen.set(numberOf(start));
    List<Integer> level = List.of(numberOf(start));
    for (int steps = 0; !level.isEmpty(); steps++) {
      List<Integer> next = new ArrayList<>();
      for (int node : level) {
        visitor.accept(ref(node), steps);
        for (int i = 0; i < incident.degree(node); i++) {
          Edge edge = edges.get(incident.target(node, i));
          int other = alongLinks ? edge.to() : edge.from();
          if (!seen.get(other) && types.contains(edge.type())) {
            seen.set(other);
            next.add(other);
          }
        }
      }
      level = next;
    }
  }

  private Digraph indexByTarget() {
    var to = new Digraph.Builder();
    edges.forEach(edge -> to.add(edge.to(), edge.number()));
    return to.build(size());
  }

  /** Whether another record puts it forward, or derives from it. */
  boolean isMember(int node) {
    return members.get(node);
  }

  public IntStream evaluationsOf(int claim) {
    return evaluations.targets(claim);
  }

  /** A claim has no members of its own, but those of its evaluations. */
  public Members membersOf(int node) {
    List<Members.Link> links = new ArrayList<>();
    for (int holder : node(node).isClaim() ? evaluationsOf(node).toArray() : new int[] {node}) {
      for (int i = 0; i < edgesFrom.degree(holder); i++) {
        Edge edge = edges.get(edgesFrom.target(holder, i));
        if (edge.has(LinkType.Trait.MEMBERS)) {
          links.add(
              new Members.Link(
                  edge, new Members.Member(edge.to(), ref(edge.to()).labelled(edge.label()))));
        }
      }
    }
    return new Members(links);
  }

  /** A claim's evaluations as members, save those that assess nothing relevant. */
  public List<Members.Member> evaluationsAsMembers(int claim) {
    return evaluationsOf(claim)
        .filter(each -> !membersOf(each).relevant().isEmpty())
        .mapToObj(each -> new Members.Member(each, ref(each)))
        .sorted()
        .toList();
  }

  /** Takes records and links in any order. Both are numbered from zero as they are first met. */
  public static final class Builder {
    private final Vocabulary vocabulary;
    private final Map<Ref, Integer> numbers = new HashMap<>();
    private final List<Node> nodes = new ArrayList<>();
    private final List<Edge> edges = new ArrayList<>();
    private final BitSet members = new BitSet();

    /** Most records have one of a few subjects and sets of fields, which are kept once. */
    private final Map<Object, Object> repeated = new HashMap<>();

    public Builder(Vocabulary vocabulary) {
      this.vocabulary = vocabulary;
    }

    private int numberOf(Ref known) {
      return requireNonNull(numbers.get(known));
    }

    public int numberOf(Kind kind, String id) {
      return numbers.computeIfAbsent(
          kind.ref(id),
          ref -> {
            nodes.add(new Node(ref, kind, id, id, null, false, Map.of()));
            return nodes.size() - 1;
          });
    }

    /** From the properties of its node in the database. */
    public void describe(int node, Map<String, ? extends @Nullable Object> properties) {
      Map<Vocabulary.Field, Object> fields = new EnumMap<>(Vocabulary.Field.class);
      vocabulary
          .properties()
          .forEach((field, name) -> fields.compute(field, (key, none) -> properties.get(name)));
      Ref ref = ref(node);
      Object caption = kind(node).has(Kind.Trait.CAPTIONED) ? properties.get("caption") : null;
      nodes.set(
          node,
          new Node(
              ref,
              kind(node),
              Objects.toString(caption, ref.id()),
              String.valueOf(properties.get("title")),
              properties.get("subject") instanceof String subject ? once(subject) : null,
              properties.get("missing") != null,
              once(fields)));
    }

    @SuppressWarnings("unchecked") // Each value is its own key.
    private <T> T once(T value) {
      return (T) repeated.computeIfAbsent(value, key -> value);
    }

    /** The last two are the link's {@link Bearing#PROPERTY} and {@link Link#MEMBER}. */
    public void link(
        int from, LinkType type, int to, @Nullable Object bearing, @Nullable Object label) {
      Bearing side =
          bearing instanceof String word ? Bearing.valueOf(word.toUpperCase(Locale.ROOT)) : null;
      edges.add(new Edge(edges.size(), from, type, to, side, (String) label, null));
    }

    public int size() {
      return nodes.size();
    }

    public Kind kind(int node) {
      return nodes.get(node).kind();
    }

    public Ref ref(int node) {
      return nodes.get(node).ref();
    }

    Node node(int node) {
      return nodes.get(node);
    }

    public SupportGraph build() {
      return new SupportGraph(this, AppliedEdits.NONE, null);
    }
  }
}
