package dev.stemma.format.trace;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import dev.stemma.format.input.InputErrors;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the answers among the spans of one trace, and what each was given. */
final class SpanTree {
  private final Map<String, Span> spans;

  /** Each after its parent. */
  private final List<Span> fromTheTop = new ArrayList<>();

  private final Map<String, Above> above = new HashMap<>();

  /** {@code user} is null if its spans name none. */
  record Answer(
      Span span,
      String question,
      @Nullable String user,
      @Nullable String session,
      List<Hit> hits) {}

  /** {@code position} counts from 0 among what its span returned. */
  record Hit(Span span, int position, Entry entry) {}

  /** A span with a model below it, the last start of such a model, and the next such span above. */
  private record Answering(String span, long lastModel, @Nullable Answering outer) {
    /** A model that only reworded the question came before the retrieval, and gave no answer. */
    String nearestAfter(long start) {
      Answering next = this;
      while (next != null && next.lastModel < start) {
        next = next.outer;
      }
      return requireNonNullElse(next, this).span;
    }
  }

  /** What a span takes over from those above it. */
  private record Above(@Nullable Answering answering, @Nullable String user, boolean hasEntries) {}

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
    Map<String, Long> lastModel = lastModelBelow();
    for (Span span : fromTheTop) {
      Above parent = above.computeIfAbsent(span.parent(), absent -> aboveAll(absent, lastModel));
      above.put(
          span.id(),
          new Above(
              lastModel.containsKey(span.id())
                  ? new Answering(span.id(), lastModel.get(span.id()), parent.answering)
                  : parent.answering,
              span.user() == null ? parent.user : span.user(),
              parent.hasEntries || span.hasEntries()));
    }
  }

  List<Answer> answers() {
    var given =
        new GivenPassages(
            fromTheTop,
            fromTheTop.stream()
                .filter(span -> span.step() == Span.Step.MODEL && !at(span.id()).hasEntries)
                .map(Span::start)
                .collect(toCollection(TreeSet::new)));
    Map<String, List<Span>> stepsByAnswer = stepsByAnswer();
    Map<String, Set<String>> usersOfModels = usersOfModels(stepsByAnswer.keySet());
    String onlyUser = onlyValueOf(Span::user);
    String session = onlyValueOf(Span::session);
    List<Answer> answers = new ArrayList<>();
    stepsByAnswer.forEach(
        (id, steps) -> {
          Map<Optional<String>, List<Span>> parts =
              byUser(id, steps, usersOfModels.getOrDefault(id, Set.of()));
          parts.forEach(
              (named, own) -> {
                Span span = parts.size() > 1 ? own.get(0) : spans.getOrDefault(id, own.get(0));
                String user = named.orElse(onlyUser);
                answers.add(
                    new Answer(span, questionOf(span, own), user, session, given.to(own, user)));
              });
        });
    return answers.stream().filter(answer -> !answer.hits().isEmpty()).toList();
  }

  /** The retrievers and rerankers of each answer, in the order of their starts. */
  private Map<String, List<Span>> stepsByAnswer() {
    // A retriever that wraps others has returned what was made of their results.
    List<Span> steps =
        fromTheTop.stream()
            .filter(span -> span.hasEntries() && !at(span.parent()).hasEntries)
            .sorted(
                Comparator.comparingLong(Span::start)
                    .thenComparing(Span::step)
                    .thenComparing(Span::id))
            .toList();
    Map<String, List<Span>> byAnswer = new LinkedHashMap<>();
    String latest = null;
    for (Span step : steps) {
      Answering answering = at(step.id()).answering;
      String answer = answering == null ? null : answering.nearestAfter(step.start());
      // Without a model, a reranker goes with the retrieval before it.
      latest =
          answer != null
              ? answer
              : step.step() == Span.Step.RERANKER && latest != null ? latest : step.id();
      byAnswer.computeIfAbsent(latest, key -> new ArrayList<>()).add(step);
    }
    return byAnswer;
  }

  /**
   * An answer is for one user: its models', or else its span's, or else its steps'. Where those are
   * several, as in a batch, each user's steps are an answer. A step that ran as none of them goes
   * by the answer's own span, since running as the wrong user is how a leak comes about.
   */
  private Map<Optional<String>, List<Span>> byUser(
      String answer, List<Span> steps, Set<String> ofModels) {
    Optional<String> ofAnswer = Optional.ofNullable(at(answer).user);
    Set<String> users =
        !ofModels.isEmpty()
            ? ofModels
            : ofAnswer
                .map(Set::of)
                .orElseGet(
                    () ->
                        steps.stream()
                            .flatMap(step -> Stream.ofNullable(at(step.id()).user))
                            .collect(toSet()));
    if (users.size() <= 1) {
      return Map.of(users.stream().findAny(), steps);
    }
    return steps.stream()
        .collect(
            groupingBy(
                step ->
                    Optional.ofNullable(at(step.id()).user)
                        .filter(users::contains)
                        .or(() -> ofAnswer),
                LinkedHashMap::new,
                toList()));
  }

  private static String questionOf(Span span, List<Span> steps) {
    return Stream.concat(Stream.of(span), steps.stream())
        .map(Span::question)
        .filter(question -> !question.isEmpty())
        .findFirst()
        .orElse(span.name());
  }

  /** Each span has one, and so has each parent that is absent. */
  private Above at(String span) {
    return requireNonNull(above.get(span));
  }

  /**
   * A span ends after those below it, so a process that stops loses the one at the top. It is known
   * by its children to have had a model below it, and its answer goes by its first retrieval.
   */
  private static Above aboveAll(String absent, Map<String, Long> lastModel) {
    Long model = absent.isEmpty() ? null : lastModel.get(absent);
    return new Above(model == null ? null : new Answering(absent, model, null), null, false);
  }

  /** Whether spans are missing that might show some of these answers to be one. */
  boolean mayHaveSplit(List<Answer> answers) {
    if (answers.size() < 2) {
      return false;
    }
    Set<String> cutOff = new HashSet<>();
    for (Span span : fromTheTop) {
      if (spans.containsKey(span.parent())
          ? cutOff.contains(span.parent())
          : !span.parent().isEmpty()) {
        cutOff.add(span.id());
      }
    }
    return answers.stream()
        .map(Answer::span)
        .anyMatch(span -> span.retrieves() && cutOff.contains(span.id()));
  }

  /** The outermost retrievals in and below which no document is recorded. */
  List<Span> emptyRetrievals() {
    Set<String> covered = new HashSet<>();
    for (Span span : fromTheBottom()) {
      if (span.hasEntries() || covered.contains(span.id())) {
        covered.addAll(List.of(span.id(), span.parent()));
      }
    }
    Set<String> within = new HashSet<>();
    List<Span> empty = new ArrayList<>();
    for (Span span : fromTheTop) {
      if (span.retrieves() && !within.contains(span.parent()) && !covered.contains(span.id())) {
        empty.add(span);
      }
      if (span.retrieves() || within.contains(span.parent())) {
        within.add(span.id());
      }
    }
    return empty;
  }

  /** By span. A model that a retriever calls, as to reword the question, answers nothing. */
  private Map<String, Long> lastModelBelow() {
    Map<String, Long> last = new HashMap<>();
    for (Span span : fromTheBottom()) {
      if (span.retrieves()) {
        last.remove(span.id());
      } else if (span.step() == Span.Step.MODEL) {
        // A model with a retrieval within it has seen that, whenever it began.
        last.merge(span.parent(), span.start(), Math::max);
        last.put(span.id(), Long.MAX_VALUE);
      } else if (last.containsKey(span.id())) {
        last.merge(span.parent(), last.get(span.id()), Math::max);
      }
    }
    return last;
  }

  /** For each answer that has steps, the users of the models that it is the nearest one above. */
  private Map<String, Set<String>> usersOfModels(Set<String> answers) {
    Map<String, String> nearest = new HashMap<>();
    answers.stream().filter(id -> !spans.containsKey(id)).forEach(id -> nearest.put(id, id));
    Map<String, Set<String>> users = new HashMap<>();
    for (Span span : fromTheTop) {
      String answer = answers.contains(span.id()) ? span.id() : nearest.get(span.parent());
      // A model that a retriever calls answers nothing.
      if (answer == null || span.retrieves()) {
        continue;
      }
      nearest.put(span.id(), answer);
      String user = at(span.id()).user;
      if (user != null && span.step() == Span.Step.MODEL) {
        users.computeIfAbsent(answer, key -> new HashSet<>()).add(user);
      }
    }
    return users;
  }

  private List<Span> fromTheBottom() {
    List<Span> reversed = new ArrayList<>(fromTheTop);
    Collections.reverse(reversed);
    return reversed;
  }

  /** Then a passage may have gone from one's step to another's model, which no span records. */
  boolean namesSeveralUsers() {
    return valuesOf(Span::user).size() > 1;
  }

  private @Nullable String onlyValueOf(Function<Span, @Nullable String> part) {
    List<String> values = valuesOf(part);
    return values.size() == 1 ? values.get(0) : null;
  }

  private List<String> valuesOf(Function<Span, @Nullable String> part) {
    return fromTheTop.stream()
        .flatMap(span -> Stream.ofNullable(part.apply(span)))
        .distinct()
        .toList();
  }
}
