package dev.stemma.format.prov;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.RawValue;
import dev.stemma.format.NewRecord;
import dev.stemma.format.RecordSink;
import dev.stemma.format.input.Timestamps;
import dev.stemma.format.json.CanonicalJson;
import dev.stemma.model.Kind;
import dev.stemma.model.Ref;
import dev.stemma.model.SourceLocation;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.apache.commons.lang3.ObjectUtils;
import org.jspecify.annotations.Nullable;

/** An entity, activity or agent, with what all parts of the file say of it. */
final class Element {
  private static final List<String> TITLES =
      List.of("label", "title", "basename", "filename", "name");

  final String iri;

  private final Set<Kind> declared = new HashSet<>(2);
  private final Set<Kind> implied = new HashSet<>(2);
  private final SortedSet<String> bundles = new TreeSet<>();
  private final SortedMap<String, SortedMap<String, JsonNode>> attributes = new TreeMap<>();
  private final SortedSet<String> statements = new TreeSet<>();
  private String written;
  private @Nullable SourceLocation place;

  Element(String iri, String written) {
    this.iri = iri;
    this.written = written;
  }

  void mention(String name, String bundle, @Nullable Kind position) {
    // The least of its names, so that the order of keys does not matter.
    written = ObjectUtils.min(written, name);
    if (!bundle.isEmpty()) {
      bundles.add(bundle);
    }
    if (position != null) {
      implied.add(position);
    }
  }

  void declare(Kind kind, Map<String, JsonNode> said, SourceLocation where) {
    declared.add(kind);
    place = place == null ? where : place;
    said.forEach(
        (name, value) ->
            Values.each(value)
                .forEach(
                    one ->
                        attributes
                            .computeIfAbsent(name, key -> new TreeMap<>())
                            .put(one.toString(), one)));
  }

  /** Keeps a statement that starts here in its body, so that a diff sees it change. */
  void holds(JsonNode statement) {
    statements.add(CanonicalJson.write(statement));
  }

  /** What it is declared as, or else what its positions make it. */
  Kind kind() {
    return kinds().findFirst().orElse(Kinds.ENTITY);
  }

  private Stream<Kind> kinds() {
    return Kinds.ELEMENTS.stream().filter((declared.isEmpty() ? implied : declared)::contains);
  }

  Ref ref() {
    return kind().ref(iri);
  }

  /** Its label, else a title or file name in any vocabulary, else how the file writes its id. */
  String title() {
    return Stream.concat(
            Stream.of("prov:label"),
            TITLES.stream()
                .flatMap(
                    title ->
                        attributes.keySet().stream()
                            .filter(
                                name -> name.replaceFirst(".*[:/#]", "").equalsIgnoreCase(title))))
        .flatMap(this::texts)
        .filter(label -> !label.isBlank())
        .findFirst()
        .orElse(written);
  }

  private Stream<String> texts(String attribute) {
    return attributes.getOrDefault(attribute, Collections.emptySortedMap()).values().stream()
        .map(Values::text);
  }

  void sendTo(RecordSink sink) {
    if (place == null) {
      sink.placeholder(kind(), iri, written, true);
      return;
    }
    ObjectNode body = CanonicalJson.object().put("name", written);
    ObjectNode values = body.putObject("attributes");
    attributes.forEach((name, each) -> values.putArray(name).addAll(each.values()));
    kinds().map(Kind::name).forEach(body.putArray("kinds")::add);
    bundles.forEach(body.putArray("bundles")::add);
    statements.stream().map(RawValue::new).forEach(body.putArray("statements")::addRawValue);
    sink.record(
        new NewRecord(
                kinds().reduce((first, other) -> first.alsoLabelled(other.label())).orElseThrow(),
                iri)
            .field("name", written)
            .field("bundles", List.copyOf(bundles))
            .field("types", texts("prov:type").toList())
            .field("startedAt", Timestamps.parse(texts("prov:startTime").findFirst().orElse(null)))
            .field("endedAt", Timestamps.parse(texts("prov:endTime").findFirst().orElse(null)))
            .stated(title(), body, place));
  }
}
