package dev.stemma.support;

import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toMap;

import dev.stemma.decisions.DecisionLog;
import dev.stemma.model.Edit;
import dev.stemma.model.Kind;
import dev.stemma.model.LinkType;
import dev.stemma.model.Ref;
import dev.stemma.model.Relation;
import dev.stemma.model.Snapshot;
import dev.stemma.model.Vocabulary;
import dev.stemma.store.Records;
import dev.stemma.util.English;
import dev.stemma.util.Problem;
import dev.stemma.util.Typos;
import dev.stemma.util.UserText;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Lets an investigator add what they find out. That changes what is counted, never an imported
 * record or a finding.
 */
public record Edits(Records records, Support support) {
  private static final int TITLE_LIMIT = 300;
  private static final int NOTE_LIMIT = 10_000;
  private static final int MOST_CLAIMED = 5000;

  /**
   * Who makes an edit, and why.
   *
   * @param anyway whether to save it in spite of warnings
   */
  public record Author(DecisionLog.Signature signature, boolean anyway) {}

  /** In whatever state, the oldest first. */
  public List<Edit> of(Snapshot snapshot) {
    return support.graphs().editsOf(snapshot).all();
  }

  public Edit addRecord(Snapshot snapshot, @Nullable String title, Author author) {
    return save(
        snapshot, List.of(newRecord(support.of(snapshot).graph(), title)), Stream.empty(), author);
  }

  public Edit link(Snapshot snapshot, Ref from, @Nullable String relation, Ref to, Author author) {
    SnapshotAnalysis analysis = support.holding(snapshot, List.of(from, to));
    Edit.Content link =
        checked(snapshot, analysis.graph(), Edit.Content.ofLink(from, relationOf(relation), to));
    return save(snapshot, List.of(link), new EditWarnings(analysis).on(link), author);
  }

  /** To the record that has this name. If none has, one is added with the link. */
  public Edit linkToNamed(
      Snapshot snapshot, Ref from, @Nullable String relation, String name, Author author) {
    SupportGraph graph = support.holding(snapshot, List.of(from)).graph();
    var names = new RecordNames(graph);
    List<Ref> meant = names.meantBy(name.strip());
    if (meant.size() > 1) {
      throw Problem.badRequest(ambiguity(name, meant));
    }
    if (meant.size() == 1) {
      return link(snapshot, from, relation, meant.get(0), author);
    }
    Edit.Content record = newRecord(graph, name);
    // A slip of the keys would make two sources of one.
    Stream<String> slip =
        names.resembling(record.words()).stream()
            .map(
                other ->
                    "That would add %s as a new record, though there is %s. If they are one, choose that."
                        .formatted(
                            UserText.named(record.words()), UserText.named(graph.nameOf(other))));
    return save(
        snapshot,
        List.of(
            record,
            checked(
                snapshot, graph, Edit.Content.ofLink(from, relationOf(relation), record.about()))),
        slip,
        author);
  }

  /** Strikes every link from one record to another. */
  public Edit strike(Snapshot snapshot, Ref from, Ref to, Author author) {
    SupportGraph graph = support.holding(snapshot, List.of(from, to)).graph();
    if (!isLinked(snapshot, graph, from, to)) {
      throw Problem.notFound(
          "No link leads from %s to %s.%s"
              .formatted(
                  UserText.named(graph.nameOf(from)),
                  UserText.named(graph.nameOf(to)),
                  isLinked(snapshot, graph, to, from) ? " One leads the other way." : ""));
    }
    return save(snapshot, List.of(Edit.Content.ofStrike(from, to)), Stream.empty(), author);
  }

  public Edit note(Snapshot snapshot, Ref record, @Nullable String text, Author author) {
    records.require(snapshot, record);
    return save(
        snapshot,
        List.of(
            Edit.Content.ofNote(
                record, required(StringUtils.strip(text), "the note (`text`)", NOTE_LIMIT))),
        Stream.empty(),
        author);
  }

  /**
   * Adds a claim that the named records support, or nothing if a name fits no record or several.
   */
  public Edit stateClaim(
      Snapshot snapshot, @Nullable String title, List<String> support, Author author) {
    SnapshotAnalysis analysis = this.support.of(snapshot);
    Edit.Content claim = newRecord(analysis.graph(), title);
    List<Ref> members = named(analysis.graph(), support);
    List<Edit.Content> all =
        Stream.concat(
                members.stream()
                    .map(
                        member ->
                            checked(
                                snapshot,
                                analysis.graph(),
                                Edit.Content.ofLink(claim.about(), Relation.SUPPORTED_BY, member))),
                Stream.of(claim))
            .toList();
    return save(snapshot, all, new EditWarnings(analysis).onClaimOver(members), author);
  }

  /**
   * An added record takes its links and notes with it. To withdraw an edit again changes nothing.
   */
  public Edit withdraw(Snapshot snapshot, String id, DecisionLog.Signature signature) {
    Edit edit = get(snapshot, id);
    boolean takesOthers = edit.is(Edit.Action.RECORD) && edit.stands();
    support
        .graphs()
        .trail()
        .withdraw(
            snapshot,
            of(snapshot).stream()
                .filter(each -> each.withdrawal() == null)
                .filter(
                    each ->
                        each.equals(edit)
                            || (takesOthers
                                && each.content().ends().contains(edit.content().about())))
                .map(Edit::id)
                .toList(),
            signature);
    return get(snapshot, id);
  }

  /**
   * The records that some edits state as claims, the latest first. One that has no link yet may
   * become one.
   */
  public static List<Ref> claimsAmong(List<Edit> edits, SupportGraph graph) {
    List<Ref> claims =
        edits.stream()
            .filter(edit -> edit.is(Edit.Action.RECORD) && edit.withdrawal() == null)
            .map(edit -> edit.content().about())
            .distinct()
            .filter(graph::has)
            .filter(
                record -> {
                  int node = graph.numberOf(record);
                  return graph.edgesFrom(node).anyMatch(edge -> edge.bearing() != null)
                      || Stream.concat(graph.edgesFrom(node), graph.edgesTo(node))
                          .findAny()
                          .isEmpty();
                })
            .collect(toCollection(ArrayList::new));
    Collections.reverse(claims);
    return claims;
  }

  /** The title as it is kept. */
  public static String checkedTitle(@Nullable String title) {
    return required(StringUtils.normalizeSpace(title), "the record's name (`title`)", TITLE_LIMIT);
  }

  private Edit get(Snapshot snapshot, String id) {
    return of(snapshot).stream()
        .filter(edit -> edit.id().equals(id))
        .findFirst()
        .orElseThrow(
            () ->
                Problem.notFound(
                    "This snapshot has no edit "
                        + UserText.quote(id)
                        + ". See the list of edits."));
  }

  /** All or nothing. Gives the last. */
  private Edit save(
      Snapshot snapshot, List<Edit.Content> edits, Stream<String> warnings, Author author) {
    List<String> unseen = author.anyway() ? List.of() : warnings.toList();
    if (!unseen.isEmpty()) {
      throw new UnconfirmedEditException(unseen);
    }
    List<String> ids = support.graphs().trail().append(snapshot, edits, author.signature());
    return get(snapshot, ids.get(ids.size() - 1));
  }

  private static Edit.Content newRecord(SupportGraph graph, @Nullable String title) {
    String name = checkedTitle(title);
    new RecordNames(graph)
        .meantBy(name).stream()
            .findFirst()
            .ifPresent(
                known -> {
                  throw Problem.badRequest(
                      "There is a record of that name already: %s. Use it, or choose another name."
                          .formatted(UserText.quote(known.typed())));
                });
    return Edit.Content.ofRecord(name);
  }

  private static List<Ref> named(SupportGraph graph, List<String> typed) {
    List<String> lines =
        typed.stream()
            .map(StringUtils::stripToEmpty)
            .filter(line -> !line.isEmpty())
            .distinct()
            .toList();
    if (lines.isEmpty() || lines.size() > MOST_CLAIMED) {
      throw Problem.badRequest(
          "Choose 1 to " + English.count(MOST_CLAIMED, "record") + " that support the claim.");
    }
    var names = new RecordNames(graph);
    Map<String, List<Ref>> meant =
        lines.stream()
            .collect(toMap(line -> line, names::meantBy, (one, same) -> one, LinkedHashMap::new));
    List<String> unknown =
        lines.stream()
            .filter(line -> meant.getOrDefault(line, List.of()).isEmpty())
            .map(UserText::quote)
            .toList();
    if (!unknown.isEmpty()) {
      throw Problem.badRequest(
          "No record here is called %s. Nothing was saved: correct or remove %s."
              .formatted(
                  English.some(unknown, 20), unknown.size() == 1 ? "that line" : "those lines"));
    }
    meant.forEach(
        (line, records) -> {
          if (records.size() > 1) {
            throw Problem.badRequest(ambiguity(line, records));
          }
        });
    return meant.values().stream().flatMap(List::stream).distinct().toList();
  }

  private static String ambiguity(String name, List<Ref> meant) {
    return "Several records are called %s. Give one of these instead: %s."
        .formatted(UserText.quote(name), English.some(meant.stream().map(Ref::typed).toList(), 10));
  }

  private static Relation relationOf(@Nullable String word) {
    return word == null
        ? Relation.USUAL
        : Relation.of(word)
            .orElseThrow(
                () ->
                    Problem.badRequest(
                        UserText.quote(word)
                            + " is no relation that Stemma knows. "
                            + Typos.advice(word, Relation.words())));
  }

  /**
   * A link that no count would follow must not be saved as if one did. Either end may be about to
   * be added.
   */
  private Edit.Content checked(Snapshot snapshot, SupportGraph graph, Edit.Content typed) {
    Edit.Content link = asItsFilesWould(graph, typed);
    Function<Ref, Kind> kindOf = end -> graph.has(end) ? graph.node(end).kind() : Kind.ADDED;
    Relation relation = link.meaning();
    String from = UserText.named(graph.nameOf(link.about()));
    if (link.about().equals(link.target())) {
      throw Problem.badRequest("Name two different records.");
    }
    for (Ref end : link.ends()) {
      if (relation.type().has(LinkType.Trait.LINEAGE)
          && kindOf.apply(end).role() == Kind.Role.AGENT) {
        throw Problem.badRequest(
            UserText.named(graph.nameOf(end))
                + " is an actor or a system, which is never counted as a source. Name what they"
                + " said or wrote instead.");
      }
    }
    Kind.Role role = kindOf.apply(link.about()).role();
    if (role == Kind.Role.CLAIM
        && relation.type().has(LinkType.Trait.LINEAGE)
        && (relation.bearing() != null || kindOf.apply(link.target()).role() != Kind.Role.CLAIM)) {
      throw Problem.badRequest(
          from
              + " takes its support from its evaluations. Add the link to one of them, or state a"
              + " claim of your own.");
    }
    if (role != Kind.Role.CONCLUSION && relation.bearing() != null) {
      throw Problem.badRequest(
          from
              + " is no conclusion, so nothing supports or contradicts it. Say what it is derived"
              + " from, or state a claim.");
    }
    boolean isThere =
        graph.has(link.about())
            && graph.has(link.target())
            && (relation.type().has(LinkType.Trait.LINEAGE)
                ? between(graph, link.about(), link.target()).anyMatch(edge -> edge.means(relation))
                : between(graph, link.about(), link.target())
                        .anyMatch(edge -> !edge.has(LinkType.Trait.LINEAGE))
                    || hasOtherLink(snapshot, graph, link.about(), link.target()));
    if (isThere) {
      throw Problem.badRequest(
          "%s has such a link to %s already."
              .formatted(from, UserText.named(graph.nameOf(link.target()))));
    }
    return link;
  }

  /**
   * In a network of citations, to cite is weaker than to rest on, and makes no conclusion of a
   * paper.
   */
  private static Edit.Content asItsFilesWould(SupportGraph graph, Edit.Content link) {
    boolean isInNetwork =
        graph.has(link.about())
            && (graph.node(link.about()).fields().containsKey(Vocabulary.Field.LISTS_REFERENCES)
                || graph
                    .edgesTo(graph.numberOf(link.about()))
                    .anyMatch(edge -> edge.has(LinkType.Trait.CITATIONS)));
    return isInNetwork && link.words().equals(Relation.REFERS.verb())
        ? Edit.Content.ofLink(link.about(), Relation.HAS_AMONG_REFERENCES, link.target())
        : link;
  }

  private boolean isLinked(Snapshot snapshot, SupportGraph graph, Ref from, Ref to) {
    return between(graph, from, to).findAny().isPresent()
        || hasOtherLink(snapshot, graph, from, to);
  }

  private boolean hasOtherLink(Snapshot snapshot, SupportGraph graph, Ref from, Ref to) {
    return !graph.edits().isStruck(from, to)
        && support.graphs().hasOtherLink(snapshot, graph.recorded(), from, to);
  }

  private static Stream<SupportGraph.Edge> between(SupportGraph graph, Ref from, Ref to) {
    int target = graph.numberOf(to);
    return graph.edgesFrom(graph.numberOf(from)).filter(edge -> edge.to() == target);
  }

  private static String required(@Nullable String text, String what, int limit) {
    if (text == null || text.isEmpty() || text.length() > limit) {
      throw Problem.badRequest(
          "Give " + what + ", in up to " + English.number(limit) + " characters.");
    }
    return text;
  }
}
