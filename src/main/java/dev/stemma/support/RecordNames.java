package dev.stemma.support;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import dev.stemma.model.Kind;
import dev.stemma.model.NameSkeleton;
import dev.stemma.model.Ref;
import dev.stemma.model.Vocabulary;
import dev.stemma.papers.Identifiers;
import dev.stemma.util.English;
import dev.stemma.util.Problem;
import dev.stemma.util.SearchText;
import dev.stemma.util.Typos;
import dev.stemma.util.UserText;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.similarity.LevenshteinDistance;

/**
 * Finds records in memory by what people call them: an id, a name, a title or a paper's identifier.
 */
public final class RecordNames {
  private static final Pattern NO_DIGITS = Pattern.compile("\\D+");

  private final SupportGraph graph;

  RecordNames(SupportGraph graph) {
    this.graph = graph;
  }

  /** Several if it could mean several. An id, as it is spelt, goes before any other name. */
  List<Ref> meantBy(String typed) {
    List<Ref> exact =
        Stream.concat(
                graph.vocabulary().kinds().stream().map(kind -> kind.ref(typed)),
                Ref.parse(typed).stream())
            .filter(graph::has)
            .toList();
    if (!exact.isEmpty()) {
      return exact;
    }
    Map<String, List<Ref>> recorded =
        graph.recorded().once(RecordNames.class, () -> indexOf(graph.recorded()));
    return Stream.of(typed, Identifiers.typed(typed))
        .map(RecordNames::keyOf)
        .filter(key -> !key.isEmpty())
        .map(
            key ->
                Stream.concat(
                        recorded.getOrDefault(key, List.of()).stream(),
                        graph.edits().addedRecords().stream()
                            .filter(
                                added ->
                                    keyOf(added.id()).equals(key)
                                        || keyOf(Identifiers.of(added.id())).equals(key)))
                    .sorted()
                    .toList())
        .filter(found -> !found.isEmpty())
        .findFirst()
        .orElse(List.of());
  }

  /**
   * The one record of the files that has an added record's name. An actor is no source, and so is
   * never that.
   */
  Optional<Ref> confirming(Ref added) {
    return Optional.of(
            meantBy(added.id()).stream()
                .filter(
                    record ->
                        !record.wasAdded() && graph.node(record).kind().role() != Kind.Role.AGENT)
                .toList())
        .filter(namesakes -> namesakes.size() == 1)
        .map(namesakes -> namesakes.get(0));
  }

  /** A record for which a new name may be a slip. Names with other numbers in them are not. */
  Optional<Ref> resembling(String name) {
    String key = keyOf(name);
    String digits = NO_DIGITS.matcher(key).replaceAll("");
    var distance = new LevenshteinDistance(Math.min(2, key.length() / 5));
    Map<String, List<Ref>> bySkeleton =
        graph
            .recorded()
            .once(
                NameSkeleton.class,
                () ->
                    namesIn(graph.recorded())
                        .collect(
                            groupingBy(
                                each -> NameSkeleton.of(each.name()),
                                mapping(SupportGraph.Node::ref, toList()))));
    String skeleton = NameSkeleton.of(name);
    return Stream.of(
            bySkeleton.getOrDefault(skeleton, List.of()).stream(),
            graph.edits().addedRecords().stream()
                .filter(added -> NameSkeleton.of(added.id()).equals(skeleton)),
            namesIn(graph)
                .filter(
                    each ->
                        Math.abs(each.name().length() - key.length()) <= distance.getThreshold()
                            && distance.apply(key, keyOf(each.name())) >= 0
                            && NO_DIGITS.matcher(each.name()).replaceAll("").equals(digits))
                .map(SupportGraph.Node::ref))
        .flatMap(some -> some)
        .min(Comparator.naturalOrder());
  }

  private static Stream<SupportGraph.Node> namesIn(SupportGraph graph) {
    return IntStream.range(0, graph.size()).mapToObj(graph::node);
  }

  private static Map<String, List<Ref>> indexOf(SupportGraph graph) {
    Map<String, List<Ref>> index = new HashMap<>();
    namesIn(graph)
        .forEach(
            record ->
                Stream.of(
                        Stream.of(record.ref().id(), record.name(), record.title()),
                        Stream.ofNullable(record.text(Vocabulary.Field.SHORT_NAME)),
                        record.publication().stream().flatMap(paper -> paper.ids().stream()))
                    .flatMap(names -> names)
                    .distinct()
                    .map(RecordNames::keyOf)
                    .distinct()
                    .forEach(
                        key ->
                            index
                                .computeIfAbsent(key, absent -> new ArrayList<>(1))
                                .add(record.ref())));
    return index;
  }

  /** A CSV has an apostrophe before a name that would be taken for a formula. */
  static String keyOf(String name) {
    return StringUtils.stripStart(SearchText.folded(StringUtils.normalizeSpace(name)), "'");
  }

  /** The one record that a user means by an id, a kind and an id, or a name. */
  public static Ref resolve(SupportGraph graph, String typed) {
    List<Ref> meant = new RecordNames(graph).meantBy(typed);
    if (meant.size() != 1) {
      throw Problem.badRequest(
          meant.isEmpty()
              ? "No record is called %s. %s"
                  .formatted(
                      UserText.quote(typed),
                      Typos.closest(
                              typed,
                              IntStream.range(0, graph.size())
                                  .mapToObj(node -> graph.node(node).name())
                                  .toList())
                          .map(near -> "Did you mean " + UserText.quote(near) + "?")
                          .orElse("Check its spelling."))
              : "%s could mean %s. Write one of those."
                  .formatted(
                      UserText.quote(typed),
                      English.some(meant.stream().map(Ref::typed).toList(), 5)));
    }
    return meant.get(0);
  }
}
