package dev.stemma.format.prov;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import dev.stemma.format.RecordSink;
import dev.stemma.format.input.InputFile;
import dev.stemma.model.Link;
import dev.stemma.model.LinkType;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import org.apache.commons.lang3.StringUtils;

/** Checks each bundle, and passes on its statements as links and the elements as records. */
final class ProvRecords {
  private final Map<String, Element> elements;
  private final RecordSink sink;
  private final Set<String> homeless = new HashSet<>();
  private final Set<LinkType> linked = EnumSet.noneOf(LinkType.class);

  ProvRecords(Map<String, Element> elements, RecordSink sink) {
    this.elements = elements;
    this.sink = sink;
  }

  void add(Bundle bundle) {
    List<Statement> statements = bundle.statements();
    var reporter = new FindingReporter(elements, bundle, sink, homeless);
    var timeline = new Timeline(bundle, statements);
    new Constraints(bundle, statements, reporter).check();
    timeline.check(reporter);
    for (Statement statement : statements) {
      Relation relation = statement.relation();
      SortedSet<String> starts = statement.all(relation.from());
      SortedSet<String> ends = statement.all(relation.to());
      // Without a link, what the statement says stays on the end that is there.
      JsonNode json = statement.json(bundle.iri);
      (starts.isEmpty() ? ends : starts).forEach(iri -> element(iri).holds(json));
      for (String from : starts) {
        // Of conflicting ends, each is shown, but not each with each.
        for (String to :
            from.equals(starts.first()) || ends.isEmpty() ? ends : Set.of(ends.first())) {
          sink.link(
              element(from).kind(),
              from,
              link(statement, bundle, element(from), element(to), timeline));
        }
      }
    }
  }

  private Link link(
      Statement statement, Bundle bundle, Element from, Element to, Timeline timeline) {
    Relation relation = statement.relation();
    // An entity's members are its parents alone, even if it is also taken for an activity.
    LinkType type =
        relation.link == LinkType.BASED_ON && from.kind().equals(Kinds.ENTITY)
            ? LinkType.INFLUENCED_BY
            : relation.link;
    linked.add(type);
    Map<String, Object> properties =
        new HashMap<>(Map.of(Link.VERB, relation.verb(), "relation", relation.key));
    statement.all(Statement.ID).stream()
        .findFirst()
        .ifPresent(id -> properties.put("statement", id));
    statement.all(Relation.TIME).stream()
        .findFirst()
        .ifPresent(time -> properties.put("time", time));
    if (!statement.attributes().isEmpty()) {
      properties.put("attributes", statement.details().toString());
    }
    var link =
        new Link(type, to.kind(), to.iri, properties)
            .with(Link.SCOPE, StringUtils.defaultIfEmpty(bundle.iri, null));
    return type == LinkType.DERIVED_FROM
        ? link.with("childGeneratedAt", timeline.generated(from.iri))
            .with("parentGeneratedAt", timeline.generated(to.iri))
        : link;
  }

  void finish() {
    elements.values().forEach(element -> element.sendTo(sink));
  }

  void tellIfNoDerivation(InputFile file) {
    if (!linked.contains(LinkType.DERIVED_FROM) && linked.contains(LinkType.GENERATED_BY)) {
      sink.notice(
          file,
          "No derivation is recorded, so origins could not be traced. Lineage follows usage and"
              + " generation, and an activity's page hints at inputs that go back to a common"
              + " one. To take each step's outputs as derived from its inputs, add "
              + Prov.INFER.advice()
              + ".");
    }
  }

  private Element element(String iri) {
    return requireNonNull(elements.get(iri));
  }
}
