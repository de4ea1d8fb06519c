package dev.stemma.web.support;

import dev.stemma.format.all.Formats;
import dev.stemma.model.AppliedEdits;
import dev.stemma.model.Edit;
import dev.stemma.model.Kind;
import dev.stemma.model.LinkType;
import dev.stemma.model.Ref;
import dev.stemma.model.Relation;
import dev.stemma.model.Snapshot;
import dev.stemma.support.Edits;
import dev.stemma.support.RecordAnalysis;
import dev.stemma.support.Support;
import dev.stemma.support.SupportGraph;
import dev.stemma.util.English;
import dev.stemma.util.Page;
import dev.stemma.util.PageRequest;
import dev.stemma.web.access.Visitor;
import jakarta.enterprise.context.RequestScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.lang3.StringUtils;

/** What any page can ask of the edits to its snapshot. */
@Named("edits")
@RequestScoped
public class EditsForPages {
  private static final PageRequest SHOWN = PageRequest.first(20);
  private static final int LINKS_OFFERED = 200;

  @Inject Support support;
  @Inject Visitor visitor;

  /** A page asks once for each added record that it names. */
  private final Map<String, AppliedEdits> asked = new ConcurrentHashMap<>();

  /** A claim that someone has stated, with its answer. */
  public record Claim(Ref record, String title, String sentence) {}

  /** A link that can be struck. */
  public record Strikable(Ref to, String name) {}

  public boolean mayEdit(Snapshot snapshot) {
    return visitor.mayAudit() && !snapshot.asRecorded();
  }

  public List<String> relations() {
    return Relation.words().stream()
        .filter(word -> !Relation.of(word).orElseThrow().reversed() && !word.equals("summarizes"))
        .toList();
  }

  /** How many the answers use. */
  public long countIn(Snapshot snapshot) {
    return editsOf(snapshot).standing().count();
  }

  /**
   * What to call a record's kind. That of an added one says who added it. It is empty where one
   * kind serves for claims, reviews and sources alike, since the word would then say nothing.
   */
  public String kindOf(Snapshot snapshot, Ref record) {
    if (record.wasAdded()) {
      return record.kind()
          + editsOf(snapshot).added(record).map(added -> " by " + added.addedBy()).orElse("");
    }
    return Formats.vocabularyOf(snapshot).kinds().stream()
            .anyMatch(
                kind ->
                    kind.name().equals(record.kind()) && kind.has(Kind.Trait.CONCLUSION_BY_LINKS))
        ? ""
        : English.spaced(record.kind());
  }

  public List<Edit> notesOn(Snapshot snapshot, Ref record) {
    return editsOf(snapshot).notesOn(record).toList();
  }

  /** The latest first. */
  public Page<Edit> bearingOn(Snapshot snapshot, Ref record) {
    List<Edit> edits =
        new ArrayList<>(
            editsOf(snapshot).all().isEmpty() ? List.of() : support.of(snapshot, record).edits());
    Collections.reverse(edits);
    return Page.of(edits, SHOWN);
  }

  public Page<Claim> claimsIn(Snapshot snapshot) {
    List<Edit> all = editsOf(snapshot).all();
    return Page.of(
            all.isEmpty() ? List.<Ref>of() : Edits.claimsAmong(all, support.of(snapshot).graph()),
            SHOWN)
        .map(
            claim -> {
              RecordAnalysis analysis = support.of(snapshot, claim);
              return new Claim(
                  claim,
                  analysis.within().graph().node(claim).title(),
                  StringUtils.defaultIfEmpty(
                      analysis.sections().sentence(), "Nobody has said yet what supports it."));
            });
  }

  /** The first of the records that one rests on directly. */
  public List<Strikable> linksOf(Snapshot snapshot, Ref record) {
    SupportGraph graph = support.graphs().around(snapshot, record);
    return graph
        .edgesFrom(graph.numberOf(record))
        .map(edge -> graph.ref(edge.to()))
        .distinct()
        .limit(LINKS_OFFERED)
        .map(to -> new Strikable(to, graph.nameOf(to)))
        .sorted(Comparator.comparing(Strikable::name))
        .toList();
  }

  private AppliedEdits editsOf(Snapshot snapshot) {
    return asked.computeIfAbsent(snapshot.handle(), handle -> support.graphs().editsOf(snapshot));
  }

  public List<String> waysOfDeriving() {
    return relations().stream()
        .filter(word -> Relation.of(word).orElseThrow().type().has(LinkType.Trait.ORIGINS))
        .toList();
  }

  /**
   * Whether it is a conclusion, or could become one: a source that others rest on is rather told
   * where it comes from.
   */
  public boolean takesSupport(Snapshot snapshot, Ref record) {
    SupportGraph graph = support.graphs().around(snapshot, record);
    int node = graph.numberOf(record);
    return graph.node(node).kind().role() == Kind.Role.CONCLUSION
        && (graph.edgesFrom(node).anyMatch(edge -> edge.bearing() != null)
            || graph.edgesTo(node).findAny().isEmpty());
  }
}
