package dev.stemma.graph;

import static java.util.stream.Collectors.joining;

import dev.stemma.model.LinkType;
import dev.stemma.model.Ref;
import dev.stemma.model.SnapshotKey;
import dev.stemma.util.ClasspathResources;
import dev.stemma.util.Enums;
import dev.stemma.util.PageRequest;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * A statement and its parameters.
 *
 * <p>Cypher cannot take a label, a link type or a depth as a parameter, so a file marks such a gap
 * as {@code {{name}}}. A gap named after a {@link LinkType.Trait} is filled with the link types
 * that have it, and {@code {{cycles&!lineage}}} with those that have one and lack another. Users'
 * text never fills a gap.
 */
public record Cypher(String text, Map<String, @Nullable Object> parameters) {
  private static final Map<String, Cypher> FILES = new ConcurrentHashMap<>();
  private static final Pattern SAFE_FILLING = Pattern.compile("[A-Za-z0-9_:]*");

  private static final Pattern TRAITS =
      Pattern.compile(
          Stream.of(LinkType.Trait.values())
              .map(Enums::word)
              .collect(joining("|", "\\{\\{((?:&?!?(?:", "))+)}}")));

  /** The statement in {@code cypher/<name>.cypher}. */
  public static Cypher file(String name) {
    return FILES.computeIfAbsent(
        name, key -> of(withTraits(ClasspathResources.text("cypher/" + name + ".cypher"))));
  }

  /** A statement of a family of formats, which lies below the folder of its rules. */
  public static Cypher ofFamily(String family, String name) {
    return file("rules/" + family + "/" + name);
  }

  public static Cypher of(String text) {
    return new Cypher(text, Map.of());
  }

  /**
   * What is sent. Newer servers would otherwise read it as Cypher 25. It takes one line before the
   * text.
   */
  String pinned(String options) {
    return "CYPHER 5 " + options + "\n" + text;
  }

  String pinned() {
    return pinned("");
  }

  /** Fills the gaps that are named after traits, and leaves the others. */
  public static String withTraits(String text) {
    return TRAITS
        .matcher(text)
        .replaceAll(
            gap ->
                Stream.of(LinkType.values())
                    .filter(
                        type ->
                            Stream.of(StringUtils.split(gap.group(1), '&'))
                                .allMatch(trait -> holds(trait, type)))
                    .map(LinkType::name)
                    .collect(joining("|")));
  }

  private static boolean holds(String trait, LinkType type) {
    return trait.startsWith("!")
        ? !holds(trait.substring(1), type)
        : type.has(Enums.parse(LinkType.Trait.class, trait));
  }

  public Cypher fill(String gap, String filling) {
    if (!SAFE_FILLING.matcher(filling).matches()) {
      throw new IllegalArgumentException("Only a name or a number may fill {{" + gap + "}}");
    }
    return new Cypher(text.replace("{{" + gap + "}}", filling), parameters);
  }

  /** Fills {@code {{types}}}, and the arrowheads {@code {{along}}} and {@code {{against}}}. */
  public Cypher following(List<LinkType> types, boolean alongLinks) {
    // An empty list of types would mean every type.
    String names =
        types.isEmpty() ? "NO_SUCH_TYPE" : types.stream().map(LinkType::name).collect(joining("|"));
    return new Cypher(
        text.replace("{{types}}", names)
            .replace("{{along}}", alongLinks ? ">" : "")
            .replace("{{against}}", alongLinks ? "" : "<"),
        parameters);
  }

  public Cypher with(String name, @Nullable Object value) {
    return with(Collections.singletonMap(name, value));
  }

  public Cypher with(Map<String, ?> values) {
    Map<String, @Nullable Object> all = new HashMap<>(parameters);
    all.putAll(values);
    return new Cypher(text, all);
  }

  /**
   * Without those that it does not use: Neo4j plans a statement again for each set of parameters.
   */
  public Cypher withUsed(Map<String, ?> values) {
    Map<String, Object> used = new HashMap<>(values);
    used.keySet().removeIf(name -> !text.contains("$" + name));
    return with(used);
  }

  /** Binds {@code $snapshot}. */
  public Cypher in(SnapshotKey snapshot) {
    return with("snapshot", snapshot.value());
  }

  /** Binds {@code $snapshot}, and {@code $record} to the key of a record's node. */
  public Cypher on(SnapshotKey snapshot, Ref record) {
    return in(snapshot).with("record", snapshot.keyOf(record));
  }

  /** Binds {@code $offset} and {@code $limit}. */
  public Cypher within(PageRequest pageRequest) {
    return with("offset", pageRequest.offset()).with("limit", pageRequest.limit());
  }
}
