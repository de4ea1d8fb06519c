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

/**
 * Takes each step's outputs as derived from its inputs, which PROV does not let one conclude.
 *
 * <p>A workflow engine names a file anew for each step, and ties the names together as
 * specializations of one hash of the content. So an input that nothing generated is taken to derive
 * from the copy that a step made, or else from the first copy.
 */
final class InferredDerivations {
  /** A step with a thousand inputs and as many outputs would give a million by itself. */
  private static final int MOST = 2_000_000;

  private static final Pattern CONTENT_HASH = Pattern.compile("urn:(hash|sha\\d*|md5):|nih?:");

  private final Map<String, SortedSet<String>> inputs = new TreeMap<>();
  private final Map<String, SortedSet<String>> generators = new TreeMap<>();
  private final Map<String, SortedSet<String>> members = new TreeMap<>();
  private final Map<String, SortedSet<String>> stated = new TreeMap<>();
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
        case MEMBERSHIP, DICTIONARY_MEMBERSHIP -> add(members, from, ends);
        case DERIVATION, INSERTION, REMOVAL -> add(stated, from, ends);
        case START -> enclosing.addAll(statement.all("starter"));
        case SPECIALIZATION ->
            ends.stream()
                .filter(general -> CONTENT_HASH.matcher(general).lookingAt())
                .findFirst()
                .ifPresent(hash -> contentOf.put(from, hash));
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
    Stream.of(stated, inferred)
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
    // A workflow's own outputs and inputs would add a short cut beside the way through its steps.
    Map<String, String> madeByAStep = new HashMap<>();
    generators.forEach(
        (output, activities) -> {
          if (activities.stream()
              .anyMatch(
                  activity ->
                      !enclosing.contains(activity)
                          && inputsOf(activity).stream()
                              .noneMatch(input -> content(input).equals(content(output))))) {
            madeByAStep.putIfAbsent(content(output), output);
          }
        });
    SortedSet<String> used = new TreeSet<>();
    generators.forEach(
        (output, activities) -> {
          List<String> steps =
              activities.stream().filter(activity -> !enclosing.contains(activity)).toList();
          String copy = madeByAStep.get(content(output));
          Collection<String> parents =
              steps.isEmpty() && copy != null
                  ? List.of(copy)
                  : (steps.isEmpty() ? activities : steps)
                      .stream().flatMap(activity -> inputsOf(activity).stream()).toList();
          parents.forEach(parent -> link(output, parent, file));
          used.addAll(parents);
        });
    Map<String, String> firstCopy = new HashMap<>(madeByAStep);
    Deque<String> open = new ArrayDeque<>(used);
    while (!open.isEmpty()) {
      String input = open.remove();
      if (!generators.containsKey(input)) {
        link(input, firstCopy.computeIfAbsent(content(input), any -> input), file);
        for (String member : members.getOrDefault(input, Collections.emptySortedSet())) {
          link(input, member, file);
          if (used.add(member)) {
            open.add(member);
          }
        }
      }
    }
  }

  private SortedSet<String> inputsOf(String activity) {
    return inputs.getOrDefault(activity, Collections.emptySortedSet());
  }

  private String content(String entity) {
    return contentOf.getOrDefault(entity, entity);
  }

  private void link(String from, String to, InputFile file) {
    if (!from.equals(to)
        && !stated.getOrDefault(from, Collections.emptySortedSet()).contains(to)
        && inferred.computeIfAbsent(from, any -> new TreeSet<>()).add(to)
        && ++count > MOST) {
      throw InputRefusedException.of(
          file.name(),
          "Its steps have so many inputs and outputs that more than %s would be inferred. Record the derivations, or import it without inference."
              .formatted(English.count(MOST, "link")));
    }
  }
}
