package dev.stemma.format.trace;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import dev.stemma.format.input.InputErrors;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the answers among the spans of one trace, and what each was given. */
final class SpanTree {
  private final Map<String, Span> spans;

  /** Each after its parent. */
  private final List<Span> fromTheTop = new ArrayList<>();

  /** {@code user} is null if the spans name none, or several. */
  record Answer(
      Span span,
      String question,
      @Nullable String user,
      @Nullable String session,
      List<Hit> hits) {}

  /** {@code position} counts from 0 among what its span returned. */
  record Hit(Span span, int position, Entry entry) {}

  /** What a span takes over from those above it. */
  private record Above(@Nullable Span answer, @Nullable String user, boolean hasEntries) {
    static final Above NOTHING = new Above(null, null, false);
  }

  SpanTree(Map<String, Span> spans, InputErrors errors) {
    this.spans = spans;
    Map<String, List<Span>> children = spans.values().stream().collect(groupingBy(Span::parent));
    spans.values().stream()
        .filter(span -> !spans.containsKey(span.parent()))
        .forEach(fromTheTop::add);
    for (int next = 0; next < fromTheTop.size(); next++) {
      fromTheTop.addAll(children.getOrDefault(fromTheTop.get(next).id(), List.of()));
    }
    if (fromTheTop.size() < spans.size()) {
      errors.add(
          spans.values().iterator().next().place(),
          "Some spans of this trace are each other's parents. Check how their ids were written.");
    }
  }

  List<Answer> answers() {
    Set<String> answering = withAModelBelow();
    Map<String, Above> above = new HashMap<>();
    List<Span> steps = new ArrayList<>();
    for (Span span : fromTheTop) {
      Above parent = above.getOrDefault(span.parent(), Above.NOTHING);
      above.put(
          span.id(),
          new Above(
              answering.contains(span.id()) ? span : parent.answer,
              span.user() == null ? parent.user : span.user(),
              parent.hasEntries || span.hasEntries()));
      // A retriever that wraps others has returned what was made of their results.
      if (span.hasEntries() && !parent.hasEntries) {
        steps.add(span);
      }
    }
    steps.sort(
        Comparator.comparingLong(Span::start).thenComparing(Span::step).thenComparing(Span::id));

    Map<String, List<Span>> byAnswer = new LinkedHashMap<>();
    String latest = null;
    for (Span step : steps) {
      Span answer = requireNonNull(above.get(step.id())).answer;
      // Without a model, a reranker goes with the retrieval before it.
      latest =
          answer != null
              ? answer.id()
              : step.step() == Span.Step.RERANKER && latest != null ? latest : step.id();
      byAnswer.computeIfAbsent(latest, key -> new ArrayList<>()).add(step);
    }
    Optional<String> onlyUser = onlyValueOf(Span::user);
    Optional<String> session = onlyValueOf(Span::session);
    return byAnswer.entrySet().stream()
        .map(
            each -> {
              Span span = requireNonNull(spans.get(each.getKey()));
              List<Span> involved =
                  Stream.concat(Stream.of(span), each.getValue().stream()).toList();
              return new Answer(
                  span,
                  involved.stream()
                      .map(Span::question)
                      .filter(question -> !question.isEmpty())
                      .findFirst()
                      .orElse(span.name()),
                  involved.stream()
                      .flatMap(one -> Stream.ofNullable(requireNonNull(above.get(one.id())).user))
                      .findFirst()
                      .or(() -> onlyUser)
                      .orElse(null),
                  session.orElse(null),
                  givenBy(each.getValue()));
            })
        .filter(answer -> !answer.hits().isEmpty())
        .toList();
  }

  /** A model that a retriever calls, as to reword the question, answers nothing. */
  private Set<String> withAModelBelow() {
    Set<String> found = new HashSet<>();
    for (int next = fromTheTop.size() - 1; next >= 0; next--) {
      Span span = fromTheTop.get(next);
      if (span.retrieves()) {
        found.remove(span.id());
      } else if (span.step() == Span.Step.MODEL || found.contains(span.id())) {
        found.addAll(List.of(span.id(), span.parent()));
      }
    }
    return found;
  }

  private Optional<String> onlyValueOf(Function<Span, @Nullable String> part) {
    List<String> values =
        fromTheTop.stream()
            .flatMap(span -> Stream.ofNullable(part.apply(span)))
            .distinct()
            .toList();
    return values.size() == 1 ? Optional.of(values.get(0)) : Optional.empty();
  }

  /** A reranker takes the place of what it was offered, or of all before it if it does not say. */
  private static List<Hit> givenBy(List<Span> steps) {
    List<Hit> hits = new ArrayList<>();
    for (Span step : steps) {
      Map<@Nullable String, Entry> replaced = new HashMap<>();
      if (step.step() == Span.Step.RERANKER) {
        Set<@Nullable String> offered = step.offered().stream().map(Entry::text).collect(toSet());
        Predicate<Hit> wasOffered = hit -> offered.isEmpty() || offered.contains(hit.entry.text());
        hits.stream()
            .filter(wasOffered)
            .forEach(
                hit ->
                    replaced.merge(
                        hit.entry.text(),
                        hit.entry,
                        (one, other) -> one.owner() == null ? other : one));
        hits.removeIf(wasOffered);
      }
      for (int position = 0; position < step.returned().size(); position++) {
        Entry entry = step.returned().get(position);
        // A reranker may leave the metadata out.
        boolean isBare = entry.text() != null && entry.document() == null && entry.owner() == null;
        hits.add(
            new Hit(step, position, isBare ? replaced.getOrDefault(entry.text(), entry) : entry));
      }
    }
    return hits;
  }
}
