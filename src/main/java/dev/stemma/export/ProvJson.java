package dev.stemma.export;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.stemma.format.all.Formats;
import dev.stemma.model.AppliedEdits;
import dev.stemma.model.Bearing;
import dev.stemma.model.Caveat;
import dev.stemma.model.Edit;
import dev.stemma.model.Kind;
import dev.stemma.model.Link;
import dev.stemma.model.LinkType;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.model.Vocabulary;
import dev.stemma.store.WholeGraph;
import dev.stemma.util.Json;
import dev.stemma.util.UserText;
import java.io.IOException;
import java.io.Writer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;

/**
 * The graph as W3C PROV-JSON. Actors and systems are agents, and all other records entities. Links
 * that carry an origin are derivations; the others keep their type in {@code stemma:link}. Each
 * edit is an entity that is attributed to its author, and what it adds names it in {@code
 * stemma:edit}.
 */
final class ProvJson {
  private record Section(String name, String from, String to, WholeGraph.LinkGroup links) {}

  private static final List<Section> RELATIONS =
      List.of(
          new Section(
              "wasDerivedFrom",
              "prov:generatedEntity",
              "prov:usedEntity",
              WholeGraph.LinkGroup.TO_ORIGINS),
          new Section(
              "wasAttributedTo", "prov:entity", "prov:agent", WholeGraph.LinkGroup.TO_AGENTS),
          new Section(
              "wasInfluencedBy",
              "prov:influencee",
              "prov:influencer",
              WholeGraph.LinkGroup.OTHERS));

  /** Streams the agents or else the other records, and the links of one group. */
  record Content(
      BiConsumer<Boolean, Consumer<WholeGraph.Node>> records,
      BiConsumer<WholeGraph.LinkGroup, Consumer<WholeGraph.Edge>> links) {
    /** Without the links that are struck. */
    static Content of(WholeGraph graph, Snapshot snapshot, AppliedEdits edits) {
      Vocabulary vocabulary = Formats.vocabularyOf(snapshot);
      return new Content(
          (agents, action) -> graph.forEachRecord(snapshot, vocabulary, agents, action),
          (group, action) ->
              graph.forEachLink(
                  snapshot,
                  vocabulary,
                  group,
                  link -> {
                    if (!edits.isStruck(link.from(), link.to())) {
                      action.accept(link);
                    }
                  }));
    }
  }

  private final Content content;
  private final Snapshot snapshot;
  private final List<Caveat> caveats;
  private final List<Edit> edits;
  private final Vocabulary vocabulary;
  private long links;

  ProvJson(Content content, Snapshot snapshot, List<Caveat> caveats, List<Edit> edits) {
    this.edits = edits.stream().filter(Edit::stands).toList();
    this.content = content;
    this.snapshot = snapshot;
    this.caveats = caveats;
    vocabulary = Formats.vocabularyOf(snapshot);
  }

  void write(Writer out) throws IOException {
    try (JsonGenerator json = Json.streamTo(out)) {
      json.writeStartObject();
      json.writeObjectFieldStart("prefix");
      json.writeStringField("stemma", "urn:stemma:terms:");
      // Names are the snapshot's own, since an equal id elsewhere need not be the same thing.
      for (String own : edits.isEmpty() ? List.<String>of() : List.of("edit", "editor")) {
        json.writeStringField(own, "urn:stemma:snapshot:" + snapshot.id() + ":" + own + ":");
      }
      for (Kind kind : vocabulary.kinds()) {
        json.writeStringField(
            kind.name(), "urn:stemma:snapshot:" + snapshot.id() + ":" + kind.name() + ":");
      }
      json.writeEndObject();
      writeElements(json, "entity", false);
      writeElements(json, "agent", true);
      for (Section section : RELATIONS) {
        json.writeObjectFieldStart(section.name());
        content
            .links()
            .accept(
                section.links(),
                link ->
                    Uncheck.run(
                        () -> json.writePOJOField("_:link" + ++links, relation(section, link))));
        for (ObjectNode statement :
            edits.stream().flatMap(edit -> statementsOf(edit, section)).toList()) {
          json.writePOJOField("_:link" + ++links, statement);
        }
        json.writeEndObject();
      }
      json.writeEndObject();
    }
  }

  private void writeElements(JsonGenerator json, String section, boolean agents)
      throws IOException {
    json.writeObjectFieldStart(section);
    if (!agents && !caveats.isEmpty()) {
      // PROV-JSON allows no key of our own beside its sections.
      json.writePOJOField(
          "stemma:caveats",
          Map.of("prov:label", caveats.stream().map(Caveat::message).collect(joining(" "))));
    }
    content
        .records()
        .accept(
            agents,
            record -> Uncheck.run(() -> json.writePOJOField(name(record.ref()), element(record))));
    for (var element : (agents ? editors() : entitiesOfEdits()).entrySet()) {
      json.writePOJOField(element.getKey(), element.getValue());
    }
    json.writeEndObject();
  }

  private Map<String, ObjectNode> editors() {
    return edits.stream()
        .collect(
            toMap(
                this::editorOf,
                edit -> Json.MAPPER.createObjectNode().put("prov:label", edit.by()),
                (one, same) -> one,
                TreeMap::new));
  }

  private Map<String, ObjectNode> entitiesOfEdits() {
    Map<String, ObjectNode> entities = new LinkedHashMap<>();
    for (Edit edit : edits) {
      Edit.Content said = edit.content();
      ObjectNode entity =
          element(
              new WholeGraph.Node(
                  new Ref("edit", edit.id()),
                  edit.sentence(Ref::id),
                  Map.of("action", said.action().toString()),
                  Map.of("at", edit.at())));
      entities.put(
          nameOf(edit),
          entity.put("stemma:reason", edit.reason()).put("stemma:record", name(said.about())));
      if (said.concernsALink()) {
        entity.put("stemma:to", name(said.target()));
      }
      if (edit.is(Edit.Action.RECORD)) {
        entities.put(
            name(said.about()),
            element(
                    new WholeGraph.Node(
                        said.about(), said.words(), Map.of(Link.ADDED_BY, edit.by()), Map.of()))
                .put("stemma:edit", nameOf(edit)));
      }
    }
    return entities;
  }

  private Stream<ObjectNode> statementsOf(Edit edit, Section section) {
    Edit.Content said = edit.content();
    if (section.links() == WholeGraph.LinkGroup.TO_AGENTS) {
      return Stream.concat(
              Stream.of(nameOf(edit)),
              Stream.of(name(said.about())).filter(record -> edit.is(Edit.Action.RECORD)))
          .map(
              entity ->
                  Json.MAPPER
                      .createObjectNode()
                      .put(section.from(), entity)
                      .put(section.to(), editorOf(edit)));
    }
    if (!edit.is(Edit.Action.LINK)
        || said.meaning().type().has(LinkType.Trait.ORIGINS)
            != (section.links() == WholeGraph.LinkGroup.TO_ORIGINS)) {
      return Stream.empty();
    }
    Map<String, String> properties =
        new TreeMap<>(
            Map.of(Link.VERB, said.words(), Link.ADDED_BY, edit.by(), "edit", nameOf(edit)));
    Optional.ofNullable(said.meaning().bearing())
        .ifPresent(bearing -> properties.put(Bearing.PROPERTY, bearing.toString()));
    return Stream.of(
        relation(
            section,
            new WholeGraph.Edge(
                said.about(), said.meaning().type().name(), said.target(), properties)));
  }

  private String nameOf(Edit edit) {
    return name(new Ref("edit", edit.id()));
  }

  private String editorOf(Edit edit) {
    return name(new Ref("editor", edit.by()));
  }

  private ObjectNode element(WholeGraph.Node record) {
    ObjectNode element = Json.MAPPER.createObjectNode();
    element
        .putObject("prov:type")
        .put("$", "stemma:" + record.ref().kind())
        .put("type", "prov:QUALIFIED_NAME");
    if (!record.title().isEmpty()) {
      element.put("prov:label", record.title());
    }
    record.texts().forEach((key, text) -> element.put("stemma:" + key, text));
    record
        .times()
        .forEach(
            (key, time) ->
                element
                    .putObject("stemma:" + key)
                    .put("$", time.toString())
                    .put("type", "xsd:dateTime"));
    return element;
  }

  private ObjectNode relation(Section section, WholeGraph.Edge link) {
    ObjectNode statement =
        Json.MAPPER
            .createObjectNode()
            .put(section.from(), name(link.from()))
            .put(section.to(), name(link.to()))
            .put("stemma:link", link.type());
    link.properties().forEach((key, value) -> statement.put("stemma:" + key, value));
    return statement;
  }

  private String name(Ref record) {
    return record.kind() + ":" + UserText.percentEncoded(record.id());
  }
}
