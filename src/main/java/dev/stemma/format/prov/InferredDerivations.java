package dev.stemma.format.prov;

import static java.util.Objects.requireNonNull;

import dev.stemma.format.RecordSink;
import dev.stemma.format.input.InputFile;
import dev.stemma.model.InputRefusedException;
import dev.stemma.model.Link;
import dev.stemma.model.LinkType;
import dev.stemma.topology.Components;
import dev.stemma.topology.Digraph;
import dev.stemma.util.English;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.collections4.SetUtils;

/**
 * Takes each step's outputs as derived from its inputs, which PROV does not let one conclude.
 *
 * <p>A workflow engine names a file anew for each step, and ties the names together as
 * specializations of one hash of the content. So an input that nothing generated is taken to derive
 * from the copies that steps made, or else from a generated collection that it is in, or else from
 * the first copy.
 */
final class InferredDerivations {
  /** A step with a thousand inputs and as many outputs would give a million by itself. */
  private static final int MOST = 2_000_000;

  private static final Pattern CONTENT_HASH = Pattern.compile("urn:(hash|sha\\d*|md5):|nih?:");

  /** The SHA-1, SHA-256 and MD5 of no bytes. Two empty files are no copies of each other. */
  private static final Pattern OF_NOTHING =
      Pattern.compile("da39a3ee5e6b4b0d|e3b0c44298fc1c14|d41d8cd98f00b204");

  private final Map<String, SortedSet<String>> inputs = new TreeMap<>();
  private final Map<String, SortedSet<String>> generators = new TreeMap<>();
  private final Map<String, SortedSet<String>> members = new TreeMap<>();
  private final Map<String, SortedSet<String>> stated = new TreeMap<>();
  private final Map<String, SortedSet<String>> collections = new TreeMap<>();
  private final Map<String, SortedSet<String>> generals = new TreeMap<>();
  private final Map<String, String> contentOf = new HashMap<>();
  private final Set<String> enclosing = new HashSet<>();
  private final SortedMap<String, SortedSet<String>> inferred = new TreeMap<>();
  private long count;

  InferredDerivations(List<Bundle> bundles) {
    bundles.stream().flatMap(bundle -> bundle.statements().stream()).forEach(this::note);
  }

  private void note(Statement statement) {
    Relation relation = statement.relation();
    SortedSet<String> ends = statement.all(relation.to());
    for (String from : statement.all(relation.from())) {
      switch (relation) {
        case USAGE -> add(inputs, from, ends);
        case GENERATION -> add(generators, from, ends);
        case MEMBERSHIP, DICTIONARY_MEMBERSHIP -> {
          add(members, from, ends);
          ends.forEach(member -> add(collections, member, List.of(from)));
        }
        case DERIVATION, INSERTION, REMOVAL -> add(stated, from, ends);
        case START -> enclosing.addAll(statement.all("starter"));
        case SPECIALIZATION -> {
          add(generals, from, ends);
          ends.stream()
              .filter(
                  general ->
                      CONTENT_HASH.matcher(general).lookingAt()
                          && !OF_NOTHING.matcher(general).find())
              .findFirst()
              .ifPresent(hash -> contentOf.put(from, hash));
        }
        default -> {}
      }
    }
  }

  private static void add(
      Map<String, SortedSet<String>> all, String key, Collection<String> values) {
    if (!values.isEmpty()) {
      all.computeIfAbsent(key, any -> new TreeSet<>()).addAll(values);
    }
  }

  /** Gives how many links there are. */
  long sendTo(RecordSink sink, Map<String, Element> elements, InputFile file) {
    infer(file);
    Map<String, Integer> numbers = new HashMap<>();
    ToIntFunction<String> numberOf = iri -> numbers.computeIfAbsent(iri, any -> numbers.size());
    var all = new Digraph.Builder();
    Stream.of(stated, generals, inferred)
        .forEach(
            links ->
                links.forEach(
                    (from, ends) ->
                        ends.forEach(
                            to -> all.add(numberOf.applyAsInt(from), numberOf.applyAsInt(to)))));
    var loops = new Components(all.build(numbers.size()));
    inferred.forEach(
        (from, ends) ->
            ends.forEach(
                to -> {
                  // A loop that only a guess closes is no error of the file, so that link is of a
                  // type that may go round.
                  LinkType type =
                      loops.of(numberOf.applyAsInt(from)) == loops.of(numberOf.applyAsInt(to))
                          ? LinkType.SOURCED_FROM
                          : LinkType.DERIVED_FROM;
                  sink.link(
                      requireNonNull(elements.get(from)).kind(),
                      from,
                      new Link(type, requireNonNull(elements.get(to)).kind(), to)
                          .reading("is inferred to derive from")
                          .with("inferred", true));
                }));
    return count;
  }

  private void infer(InputFile file) {
    Map<String, SortedSet<String>> madeBySteps = new HashMap<>();
    generators.keySet().stream()
        .filter(output -> !stepsOf(output).isEmpty())
        .forEach(output -> add(madeBySteps, content(output), List.of(output)));
    SortedSet<String> used = new TreeSet<>();
    generators.forEach(
        (output, activities) -> {
          // A workflow's own inputs would add a short cut beside the way through its steps.
          List<String> steps = stepsOf(output);
          Collection<String> parents =
              steps.isEmpty() && madeBySteps.containsKey(content(output))
                  ? valuesOf(madeBySteps, content(output))
                  : (steps.isEmpty() ? activities : steps)
                      .stream().flatMap(activity -> valuesOf(inputs, activity).stream()).toList();
          parents.forEach(parent -> link(output, parent, file));
          used.addAll(parents);
        });
    Map<String, String> firstCopy = new HashMap<>();
    Deque<String> open = new ArrayDeque<>(used);
    while (!open.isEmpty()) {
      String input = open.remove();
      if (!generators.containsKey(input)) {
        for (String parent : parentsOfUngenerated(input, madeBySteps, firstCopy)) {
          link(input, parent, file);
          if (used.add(parent)) {
            open.add(parent);
          }
        }
      }
    }
  }

  private Collection<String> parentsOfUngenerated(
      String input, Map<String, SortedSet<String>> madeBySteps, Map<String, String> firstCopy) {
    // Not the copy that a step made of this very input.
    List<String> copies =
        valuesOf(madeBySteps, content(input)).stream()
            .filter(
                copy ->
                    stepsOf(copy).stream()
                        .noneMatch(step -> valuesOf(inputs, step).contains(input)))
            .toList();
    List<String> wholes =
        valuesOf(collections, input).stream().filter(generators::containsKey).toList();
    if (!copies.isEmpty() || !wholes.isEmpty()) {
      return copies.isEmpty() ? wholes : copies;
    }
    return SetUtils.union(
        Set.of(firstCopy.computeIfAbsent(content(input), any -> input)), valuesOf(members, input));
  }

  /** The activities that generated it, without those that started others. */
  private List<String> stepsOf(String output) {
    return valuesOf(generators, output).stream()
        .filter(activity -> !enclosing.contains(activity))
        .toList();
  }

  private static SortedSet<String> valuesOf(Map<String, SortedSet<String>> all, String key) {
    return all.getOrDefault(key, Collections.emptySortedSet());
  }

  private String content(String entity) {
    return contentOf.getOrDefault(entity, entity);
  }

  private void link(String from, String to, InputFile file) {
    if (!from.equals(to)
        && !valuesOf(stated, from).contains(to)
        && inferred.computeIfAbsent(from, any -> new TreeSet<>()).add(to)
        && ++count > MOST) {
      throw InputRefusedException.of(
          file.name(),
          "Its steps have so many inputs and outputs that more than %s would be inferred. Record the derivations, or import it without inference."
              .formatted(English.count(MOST, "link")));
    }
  }
}
