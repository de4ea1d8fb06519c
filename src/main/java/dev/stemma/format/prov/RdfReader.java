package dev.stemma.format.prov;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.stemma.format.CandidateFile;
import dev.stemma.format.RecordSink;
import dev.stemma.format.input.InputErrors;
import dev.stemma.format.input.InputFile;
import dev.stemma.model.Kind;
import dev.stemma.model.Snapshot;
import dev.stemma.model.SourceLocation;
import dev.stemma.util.English;
import dev.stemma.util.Json;
import dev.stemma.util.UserText;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.eclipse.rdf4j.model.IRI;
import org.eclipse.rdf4j.model.Resource;
import org.eclipse.rdf4j.model.Statement;
import org.eclipse.rdf4j.model.Value;
import org.eclipse.rdf4j.model.vocabulary.RDF;
import org.eclipse.rdf4j.model.vocabulary.RDFS;

/**
 * Turns the statements of a PROV-O file into those that {@link ProvReader} takes from PROV-JSON.
 */
final class RdfReader {
  private static final int TERMS_NAMED = 5;

  private final InputFile file;
  private final ProvReader reader;
  private final RdfParser.Parsed parsed;
  private final RdfNames written;
  private final Names names;
  private final Map<Resource, RdfParser.Described> anywhere = new HashMap<>();
  private final Set<Value> qualifying = new HashSet<>();
  private final Set<Value> elements = new HashSet<>();
  private final SortedSet<String> unread = new TreeSet<>();
  private final SortedSet<String> foreignLinks = new TreeSet<>();

  private RdfReader(InputFile file, ProvReader reader, RdfParser.Parsed parsed) {
    this.file = file;
    this.reader = reader;
    this.parsed = parsed;
    written = new RdfNames(file.name(), parsed.prefixes());
    names = written.names();
    unread.addAll(parsed.undefined());
    parsed.graphs().values().forEach(graph -> graph.forEach(anywhere::putIfAbsent));
  }

  static void read(InputFile file, ProvReader reader, RecordSink sink, InputErrors errors) {
    RdfParser.Parsed parsed =
        RdfParser.parse(
            file, RdfSyntax.of(new CandidateFile(file, new TreeMap<>())).orElseThrow(), errors);
    errors.refuseIfAny();
    var rdf = new RdfReader(file, reader, parsed);
    reader.reading(file, rdf::readGraphs);
    if (rdf.elements.isEmpty()) {
      errors.add(
          SourceLocation.startOf(file.name()),
          "This RDF has no entity, activity or agent of PROV-O ("
              + Names.PROV
              + "), which is the only vocabulary that Stemma reads. Check its prefixes.");
    }
    rdf.tell(
        sink,
        rdf.unread,
        Snapshot.Notice.Sort.UNREAD,
        "Statements with these terms were not read, since PROV-O has no such term there, or Stemma"
            + " does not know it: %s. Check their spelling and their use.");
    rdf.tell(
        sink,
        rdf.foreignLinks,
        Snapshot.Notice.Sort.REMARK,
        "These properties join elements, but are not PROV's, so they are kept as attributes and not"
            + " followed: %s.");
  }

  private void tell(
      RecordSink sink, SortedSet<String> terms, Snapshot.Notice.Sort sort, String message) {
    if (!terms.isEmpty()) {
      sink.notice(
          new Snapshot.Notice(
              file.name(),
              null,
              message.formatted(
                  English.some(terms.stream().map(UserText::quote).toList(), TERMS_NAMED)),
              sort));
    }
  }

  /** Relations come first, since an element without a class takes its kind from them. */
  private void readGraphs() {
    Map<Optional<Resource>, Bundle> bundles = new HashMap<>();
    parsed
        .graphs()
        .forEach(
            (name, graph) -> {
              bundles.put(
                  name, reader.bundle(name.map(each -> names.expand(written.of(each))).orElse("")));
              readRelations(requireNonNull(bundles.get(name)), graph);
              graph.forEach(
                  (subject, described) -> {
                    if (!kindsOf(described).isEmpty()) {
                      elements.add(subject);
                    }
                  });
            });
    parsed
        .graphs()
        .forEach(
            (name, graph) ->
                graph.forEach(
                    (subject, described) -> {
                      if (elements.contains(subject)) {
                        declare(requireNonNull(bundles.get(name)), subject, described);
                      } else if (!qualifying.contains(subject)) {
                        // Such as a qualified node that nothing leads to.
                        described.statements().stream()
                            .map(Statement::getPredicate)
                            .filter(predicate -> !termOf(predicate).isEmpty())
                            .forEach(predicate -> unread.add(written.of(predicate)));
                      }
                    }));
  }

  /** A plain statement beside its qualified form says nothing more, and is no second link. */
  private void readRelations(Bundle bundle, Map<Resource, RdfParser.Described> graph) {
    Set<List<Object>> stated = new HashSet<>();
    for (boolean qualified : List.of(true, false)) {
      graph.forEach(
          (subject, described) ->
              described
                  .statements()
                  .forEach(
                      statement -> {
                        Ontology.Property property =
                            Ontology.PROPERTIES.get(termOf(statement.getPredicate()));
                        if (property != null
                            && qualified == (property.form() == Ontology.Form.QUALIFIED)) {
                          state(bundle, property, statement, graph, stated, placeOf(described));
                        }
                      }));
    }
  }

  private void state(
      Bundle bundle,
      Ontology.Property property,
      Statement statement,
      Map<Resource, RdfParser.Described> graph,
      Set<List<Object>> stated,
      SourceLocation place) {
    Relation relation = property.relation();
    Value object = statement.getObject();
    if (object.isLiteral() != (property.form() == Ontology.Form.TIME)) {
      unread.add(written.of(statement.getPredicate()));
      return;
    }
    boolean isInverse = property.form() == Ontology.Form.INVERSE;
    Value from = isInverse ? object : statement.getSubject();
    Map<String, JsonNode> said = new HashMap<>();
    switch (property.form()) {
      case PLAIN, INVERSE -> {
        Value to = isInverse ? statement.getSubject() : object;
        if (!stated.add(List.of(relation, from, to))) {
          return;
        }
        giveElement(said, relation.to(), to);
        if (relation == Relation.GENERATION && plainEndsOf(from, relation, graph).size() < 2) {
          statementsOn(from, graph)
              .filter(each -> termOf(each.getPredicate()).equals("generatedAtTime"))
              .forEach(each -> give(said, "prov:" + Relation.TIME, each.getObject()));
        }
      }
      case TIME -> give(said, "prov:" + Relation.TIME, object);
      case QUALIFIED -> {
        qualifying.add(object);
        statementsOn(object, graph)
            .forEach(
                detail ->
                    addDetail(said, relation, detail)
                        .ifPresent(to -> stated.add(List.of(relation, from, to))));
        // It may leave its other end to the one plain statement beside it.
        List<Value> ends =
            said.containsKey("prov:" + relation.to()) || !relation.arguments.get(1).required()
                ? List.of()
                : plainEndsOf(from, relation, graph);
        if (ends.size() == 1) {
          stated.add(List.of(relation, from, ends.get(0)));
          giveElement(said, relation.to(), ends.get(0));
        }
      }
    }
    giveElement(said, relation.from(), from);
    if (!property.type().isEmpty()) {
      give(said, "prov:type", TextNode.valueOf("prov:" + property.type()));
    }
    if (relation == Relation.MENTION) {
      statementsOn(from, graph)
          .filter(each -> termOf(each.getPredicate()).equals("asInBundle"))
          .forEach(each -> give(said, "prov:bundle", each.getObject()));
    }
    reader.state(
        bundle,
        names,
        relation,
        property.form() == Ontology.Form.QUALIFIED && object.isIRI() ? written.of(object) : "_:",
        said,
        place);
  }

  /** In its own graph, or else wherever it is described. */
  private Stream<Statement> statementsOn(Value node, Map<Resource, RdfParser.Described> graph) {
    return Stream.ofNullable(graph.getOrDefault(node, anywhere.get(node)))
        .flatMap(described -> described.statements().stream());
  }

  /** Two at most, which is enough to tell whether there is just one. */
  private List<Value> plainEndsOf(
      Value from, Relation relation, Map<Resource, RdfParser.Described> graph) {
    return statementsOn(from, graph)
        .filter(
            each ->
                termOf(each.getPredicate()).equals(relation.key) && each.getObject().isResource())
        .map(Statement::getObject)
        .limit(2)
        .toList();
  }

  /** Gives the relation's second argument, if that is what the statement names. */
  private Optional<Value> addDetail(
      Map<String, JsonNode> said, Relation relation, Statement detail) {
    String term = termOf(detail.getPredicate());
    Value object = detail.getObject();
    if (Ontology.namesInfluencer(term, relation) && object.isResource()) {
      giveElement(said, relation.to(), object);
      return Optional.of(object);
    }
    if (Ontology.THIRD_ARGUMENTS.contains(term) && object.isResource()) {
      Optional<Relation.Argument> third =
          relation.arguments.stream().skip(2).filter(Relation.Argument::isElement).findFirst();
      third.ifPresentOrElse(
          argument -> giveElement(said, argument.name(), object),
          () -> give(said, "prov:" + term, object));
    } else if (!isClass(detail, Ontology::onlyNamesARelation)) {
      addAttribute(said, detail);
    }
    return Optional.empty();
  }

  private void declare(Bundle bundle, Resource subject, RdfParser.Described described) {
    Map<String, JsonNode> said = new HashMap<>();
    for (Statement statement : described.statements()) {
      if (!Ontology.PROPERTIES.containsKey(termOf(statement.getPredicate()))
          && !isClass(
              statement, each -> Kinds.element(each.toLowerCase(Locale.ROOT)).isPresent())) {
        addAttribute(said, statement);
      }
    }
    String name = written.of(subject);
    List<Kind> kinds = kindsOf(described);
    // A class in another graph has said what it is, or else its place in a relation does.
    (kinds.isEmpty() ? List.of(reader.kindOf(names.expand(name))) : kinds)
        .forEach(kind -> reader.declare(bundle, names, kind, name, said, placeOf(described)));
  }

  private void addAttribute(Map<String, JsonNode> said, Statement statement) {
    IRI predicate = statement.getPredicate();
    String term = termOf(predicate);
    if (predicate.equals(RDF.TYPE) || predicate.equals(RDFS.LABEL)) {
      give(said, "prov:" + predicate.getLocalName(), statement.getObject());
    } else if (term.isEmpty()) {
      give(said, written.of(predicate), statement.getObject());
      if (elements.contains(statement.getSubject()) && elements.contains(statement.getObject())) {
        foreignLinks.add(written.of(predicate));
      }
    } else if (Ontology.ATTRIBUTES.containsKey(term)
        || Ontology.ATTRIBUTES.containsValue(term)
        || term.equals("label")
        || term.equals("type")) {
      give(said, "prov:" + Ontology.ATTRIBUTES.getOrDefault(term, term), statement.getObject());
    } else {
      unread.add(written.of(predicate));
    }
  }

  private static List<Kind> kindsOf(RdfParser.Described described) {
    return described.statements().stream()
        .filter(each -> each.getPredicate().equals(RDF.TYPE))
        .flatMap(each -> Stream.ofNullable(Ontology.CLASSES.get(termOf(each.getObject()))))
        .distinct()
        .toList();
  }

  private static boolean isClass(Statement statement, Predicate<String> term) {
    return statement.getPredicate().equals(RDF.TYPE) && term.test(termOf(statement.getObject()));
  }

  /**
   * Empty unless it is in PROV's namespace. One under {@code https} is meant to be, and is no known
   * term.
   */
  private static String termOf(Value value) {
    String iri = value.isIRI() ? value.stringValue() : "";
    return iri.startsWith(Names.PROV)
        ? iri.substring(Names.PROV.length())
        : iri.startsWith("https://www.w3.org/ns/prov#") ? iri : "";
  }

  private void giveElement(Map<String, JsonNode> said, String argument, Value element) {
    elements.add(element);
    give(said, "prov:" + argument, element);
  }

  private void give(Map<String, JsonNode> said, String name, Value value) {
    give(said, name, TextNode.valueOf(value.isLiteral() ? value.stringValue() : written.of(value)));
  }

  private static void give(Map<String, JsonNode> said, String name, JsonNode value) {
    said.merge(
        name,
        value,
        (earlier, next) ->
            (earlier instanceof ArrayNode all ? all : Json.MAPPER.createArrayNode().add(earlier))
                .add(next));
  }

  private SourceLocation placeOf(RdfParser.Described described) {
    return new SourceLocation(file.name(), "", described.line(), 1);
  }
}
