package dev.stemma.format.prov;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.stemma.format.RecordSink;
import dev.stemma.format.input.InputErrors;
import dev.stemma.format.input.InputFile;
import dev.stemma.format.input.Timestamps;
import dev.stemma.format.json.JsonCursor;
import dev.stemma.model.Kind;
import dev.stemma.model.Snapshot;
import dev.stemma.model.SourceLocation;
import dev.stemma.util.English;
import dev.stemma.util.UserText;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Reads files into elements, which span them all, and bundles of statements. */
final class ProvReader {
  private static final Pattern ABSOLUTE = Pattern.compile("urn:|[\\w+.-]+://");

  private final RecordSink sink;
  private final InputErrors errors;
  private final Map<String, Element> elements = new LinkedHashMap<>();
  private final List<Bundle> bundles = new ArrayList<>();
  private final Set<String> strangeTimes = new TreeSet<>();

  /** The file of each name that no prefix makes into an IRI. */
  private final Map<String, String> localNames = new HashMap<>();

  private String reading = "";

  /** Reads what one identifier of a section says. */
  private interface Receiver {
    void accept(String id, Map<String, JsonNode> said, SourceLocation place);
  }

  ProvReader(RecordSink sink, InputErrors errors) {
    this.sink = sink;
    this.errors = errors;
  }

  Map<String, Element> elements() {
    return elements;
  }

  List<Bundle> bundles() {
    return bundles;
  }

  /** Of PROV-JSON. It takes two readings, since {@code prefix} may come last. */
  void read(InputFile file) {
    // By the bundle's key. The top level's are under null.
    Map<@Nullable String, JsonNode> prefixes = new HashMap<>();
    JsonCursor.read(file, errors, cursor -> readPrefixes(cursor, null, prefixes));
    errors.refuseIfAny();
    Names names = Names.BUILT_IN.with(prefixes.getOrDefault(null, MissingNode.getInstance()));
    reading(
        file,
        () -> JsonCursor.read(file, errors, cursor -> readBundle(cursor, "", names, prefixes)));
  }

  /** {@code iri} is empty for a file's top level. */
  Bundle bundle(String iri) {
    var bundle = new Bundle(iri);
    bundles.add(bundle);
    return bundle;
  }

  /** What has been said of an element so far makes it this. */
  Kind kindOf(String iri) {
    return Optional.ofNullable(elements.get(iri)).map(Element::kind).orElse(Kinds.ENTITY);
  }

  /** {@code stating} declares and states what one file has, in whichever notation. */
  void reading(InputFile file, Runnable stating) {
    reading = file.name();
    stating.run();
    if (!strangeTimes.isEmpty()) {
      sink.notice(
          file,
          "These are no xsd:dateTime, so they are kept but not put in order: "
              + English.some(strangeTimes.stream().map(UserText::quote).toList(), 5)
              + ".");
      strangeTimes.clear();
    }
  }

  private static void readPrefixes(
      JsonCursor cursor, @Nullable String bundle, Map<@Nullable String, JsonNode> prefixes)
      throws IOException {
    fields(
        cursor,
        "A PROV document or bundle",
        key -> {
          if (key.equals("prefix")) {
            prefixes.put(bundle, cursor.value());
          } else if (key.equals("bundle") && bundle == null) {
            fields(cursor, "`bundle`", id -> readPrefixes(cursor, id, prefixes));
          } else {
            cursor.skip();
          }
        });
  }

  private void readBundle(
      JsonCursor cursor, String iri, Names names, Map<@Nullable String, JsonNode> prefixes)
      throws IOException {
    Bundle bundle = bundle(iri);
    cursor.forEachField(
        key -> {
          Optional<Kind> kind = Kinds.element(key);
          Optional<Relation> relation = Relation.of(key);
          if (kind.isPresent()) {
            readSection(
                cursor,
                key,
                names,
                (id, said, place) -> declare(bundle, names, kind.get(), id, said, place));
          } else if (relation.isPresent()) {
            readSection(
                cursor,
                key,
                names,
                (id, said, place) -> state(bundle, names, relation.get(), id, said, place));
          } else if (key.equals("bundle") && iri.isEmpty()) {
            cursor.forEachField(
                id -> {
                  Names inner = names.with(prefixes.getOrDefault(id, MissingNode.getInstance()));
                  readBundle(
                      cursor, StringUtils.defaultIfEmpty(inner.expand(id), "_:"), inner, prefixes);
                });
          } else {
            if (!key.equals("prefix")) {
              SourceLocation place = cursor.place();
              sink.notice(
                  new Snapshot.Notice(
                      place.file(),
                      place.line(),
                      "The key "
                          + UserText.quote(key)
                          + " is no part of PROV-JSON here, and was skipped.",
                      // An object may be a section whose name is misspelt.
                      cursor.isObject()
                          ? Snapshot.Notice.Sort.UNREAD
                          : Snapshot.Notice.Sort.REMARK));
            }
            cursor.skip();
          }
        });
  }

  private static void readSection(JsonCursor cursor, String key, Names names, Receiver receiver)
      throws IOException {
    fields(
        cursor,
        UserText.quote(key),
        id -> {
          if (cursor.isArray()) {
            cursor.forEachItem(item -> readOne(item, id, names, receiver));
          } else {
            readOne(cursor, id, names, receiver);
          }
        });
  }

  private static void readOne(JsonCursor cursor, String id, Names names, Receiver receiver)
      throws IOException {
    if (!cursor.isObject()) {
      cursor.reject(
          "Under an identifier, PROV-JSON has an object of attributes, or an array of such. Write"
              + " {} if there are none.");
      return;
    }
    SourceLocation place = cursor.place();
    Map<String, JsonNode> said = new HashMap<>();
    cursor
        .value()
        .properties()
        .forEach(attribute -> said.put(names.attribute(attribute.getKey()), attribute.getValue()));
    receiver.accept(id, said, place);
  }

  private static void fields(JsonCursor cursor, String what, JsonCursor.FieldVisitor visitor)
      throws IOException {
    if (cursor.isObject()) {
      cursor.forEachField(visitor);
    } else {
      cursor.reject(what + " must be a JSON object. Check how the file was written.");
    }
  }

  void declare(
      Bundle bundle,
      Names names,
      Kind kind,
      String id,
      Map<String, JsonNode> said,
      SourceLocation place) {
    Element element = mention(bundle, names, id, kind);
    element.declare(kind, said, place);
    bundle.declared.add(element.iri);
    if (texts(said, "type").stream()
        .map(names::expand)
        .anyMatch((Names.PROV + "EmptyCollection")::equals)) {
      bundle.emptyCollections.add(element.iri);
    }
    if (kind.equals(Kinds.ACTIVITY)) {
      times(said, "startTime")
          .forEach(
              time ->
                  bundle.startTimes.computeIfAbsent(element.iri, key -> new TreeSet<>()).add(time));
      times(said, "endTime")
          .forEach(
              time ->
                  bundle.endTimes.computeIfAbsent(element.iri, key -> new TreeSet<>()).add(time));
    }
  }

  void state(
      Bundle bundle,
      Names names,
      Relation relation,
      String id,
      Map<String, JsonNode> said,
      SourceLocation place) {
    Map<String, SortedSet<String>> arguments = new TreeMap<>();
    BiConsumer<String, String> give =
        (name, value) -> Statement.give(arguments, name, List.of(value));
    if (!id.startsWith("_:")) {
      give.accept(Statement.ID, names.expand(id));
    }
    for (Relation.Argument argument : relation.arguments) {
      String name = argument.name();
      if (name.equals(Relation.TIME)) {
        times(said, name).forEach(time -> give.accept(name, time));
      } else if (name.equals("key-entity-set")) {
        // Its keys stay among the attributes.
        JsonNode set = said.getOrDefault("prov:" + name, MissingNode.getInstance());
        Values.entities(set)
            .forEach(entity -> give.accept(name, mention(bundle, names, entity, Kinds.ENTITY).iri));
        said.put("keys", set);
      } else {
        texts(said, name)
            .forEach(
                value ->
                    give.accept(
                        name,
                        argument.isElement()
                            ? mention(bundle, names, value, argument.kind()).iri
                            : names.expand(value)));
      }
      said.remove("prov:" + name);
    }
    said.values().removeIf(JsonNode::isMissingNode);
    bundle.add(new Statement(relation, arguments, new TreeMap<>(said), place));
  }

  private Element mention(Bundle bundle, Names names, String name, @Nullable Kind position) {
    Element element = elements.computeIfAbsent(names.expand(name), iri -> new Element(iri, name));
    element.mention(name, bundle.iri, position);
    if (name.isEmpty()) {
      errors.add(
          SourceLocation.startOf(reading), "An element's identifier is empty. Give it a name.");
    }
    if (element.iri.equals(name)
        && !ABSOLUTE.matcher(name).lookingAt()
        && !localNames.computeIfAbsent(name, key -> reading).equals(reading)) {
      errors.add(
          SourceLocation.startOf(reading),
          "%s is also in %s, and has no namespace to show that the two are one thing. Import the files as snapshots of their own."
              .formatted(UserText.quote(name), localNames.put(name, reading)));
    }
    if (position != null) {
      bundle.takeFor(element.iri, position);
    }
    return element;
  }

  private List<String> times(Map<String, JsonNode> said, String name) {
    List<String> times = texts(said, name);
    times.stream().filter(time -> Timestamps.parse(time) == null).forEach(strangeTimes::add);
    return times;
  }

  private static List<String> texts(Map<String, JsonNode> said, String name) {
    return Values.texts(said.getOrDefault("prov:" + name, MissingNode.getInstance()));
  }
}
