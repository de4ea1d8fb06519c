package dev.stemma.format.table;

import static java.util.stream.Collectors.toSet;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.stemma.format.mapping.Answer;
import dev.stemma.format.mapping.Preview;
import dev.stemma.format.table.guess.Doubts;
import dev.stemma.format.table.guess.Proposal;
import dev.stemma.format.table.guess.TableControls;
import dev.stemma.format.table.mapping.Control;
import dev.stemma.format.table.mapping.Layout;
import dev.stemma.format.table.mapping.Mapping;
import dev.stemma.format.table.mapping.MappingJson;
import dev.stemma.format.table.mapping.Question;
import dev.stemma.format.table.read.MappedFiles;
import dev.stemma.format.table.read.MappedTable;
import dev.stemma.format.table.read.Reading;
import dev.stemma.model.InputError;
import dev.stemma.model.InputRefusedException;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Changes a mapping by a user's answers, and by Stemma's proposals where an import would stop
 * without one. That is tried out on the first rows, so all rows are read only once unless a later
 * one raises something new.
 */
final class Previewer {
  private static final int JOINS_SHOWN = 500;

  private final Proposal proposal;
  private final Map<String, String> answers = new HashMap<>();

  /** The questions that have had an answer. They stay in view, so that it can be changed. */
  private final Map<String, Question> answered = new LinkedHashMap<>();

  private final Reading reading;
  private MappedFiles files;

  Previewer(Proposal proposal, MappedFiles start, List<Answer> given) {
    this.proposal = proposal;
    files = start;
    given.forEach(answer -> answers.put(answer.key(), answer.value()));
    settle(Reading.Extent.FIRST_ROWS);
    given.forEach(this::applyToTable);
    reading = settle(Reading.Extent.PREVIEW);
  }

  /** If it is for a control that its table always has, and not for a question. */
  private void applyToTable(Answer answer) {
    for (MappedTable table : files.tables()) {
      if (answer.key().startsWith(table.key(""))) {
        TableViews.controlsOf(table)
            .filter(control -> control.key().equals(answer.key()) && control.offers(answer.value()))
            .findFirst()
            .ifPresent(
                control -> {
                  boolean reshapes =
                      new TableControls(table)
                          .ofShape().stream().anyMatch(shape -> shape.key().equals(control.key()));
                  // What was asked of the table as it stood is moot, or has been overruled.
                  String twin =
                      control
                          .key()
                          .replaceFirst(":", ":question:")
                          .replace(
                              "direction", table.mapping().is(Layout.MATRIX) ? "rows" : "source");
                  answered
                      .values()
                      .removeIf(
                          question ->
                              question.key().startsWith(table.key(""))
                                  && (reshapes
                                      || question.controls().stream()
                                          .anyMatch(each -> each.key().equals(twin))));
                  files = files.under(control.answer(answer.value(), files.mapping()));
                  settle(Reading.Extent.FIRST_ROWS);
                });
      }
    }
  }

  @CanIgnoreReturnValue
  private Reading settle(Reading.Extent extent) {
    Set<Mapping> tried = new HashSet<>(Set.of(files.mapping()));
    while (true) {
      var latest = new Reading(files, extent);
      Mapping next = answering(latest);
      if (!tried.add(next)) {
        return latest;
      }
      files = files.under(next);
    }
  }

  /** With all the user's answers that apply, or else one proposal, which may make others moot. */
  private Mapping answering(Reading latest) {
    List<Question> open = openIn(latest);
    Mapping mapping = files.mapping();
    for (Question question : open) {
      mapping = answer(question, control -> answers.getOrDefault(control.key(), ""), mapping);
    }
    Stream<Control> words =
        files.tables().stream()
            .flatMap(table -> latest.of(table).aloud().stream())
            .flatMap(aloud -> Stream.ofNullable(aloud.meaning()));
    for (Control control : Stream.concat(words, latest.joins().stream()).toList()) {
      String value = answers.getOrDefault(control.key(), control.chosen());
      mapping = value.equals(control.chosen()) ? mapping : control.answer(value, mapping);
    }
    for (Question question : open) {
      if (mapping.equals(files.mapping())
          && (question.stops(files.isGiven()) || question.weight() == Question.Weight.ASSUMED)) {
        mapping =
            answer(
                question,
                control -> answers.containsKey(control.key()) ? "" : control.chosen(),
                mapping);
      }
    }
    return mapping;
  }

  private Mapping answer(Question question, Function<Control, String> value, Mapping before) {
    List<Control> controls =
        question.controls().stream()
            .map(
                control ->
                    control.choosing(
                        control.offers(value.apply(control)) ? value.apply(control) : ""))
            .toList();
    Mapping after = before;
    for (Control control : controls) {
      after = control.answer(control.chosen(), after);
    }
    if (!after.equals(before)) {
      answered.merge(question.key(), question.with(controls), Previewer::merged);
    }
    return after;
  }

  /**
   * A question comes again with the controls that are still open, and perhaps with further ones.
   */
  private static Question merged(Question first, Question again) {
    Map<String, Control> controls = new LinkedHashMap<>();
    Stream.of(first, again)
        .flatMap(question -> question.controls().stream())
        .forEach(
            control ->
                controls.merge(
                    control.key(),
                    control,
                    (earlier, later) -> later.chosen().isEmpty() ? earlier : later));
    return first.with(List.copyOf(controls.values()));
  }

  private List<Question> openIn(Reading latest) {
    return Stream.concat(
            new Doubts(proposal, files).questions().stream(), latest.questions().stream())
        .filter(question -> !files.isGiven() || question.asNotice(true).isCaveat())
        .toList();
  }

  /** A guess at the layout comes first, since all else follows from it. */
  private List<Question> questions() {
    Map<String, Question> all = new LinkedHashMap<>(answered);
    openIn(reading)
        .forEach(
            open ->
                all.merge(
                    open.key(),
                    open.with(
                        open.controls().stream().map(control -> control.choosing("")).toList()),
                    Previewer::merged));
    return all.values().stream()
        .sorted(Comparator.comparing(question -> !question.key().endsWith(":layout")))
        .toList();
  }

  /** For an import that cannot ask. */
  InputRefusedException refusal() {
    List<Question> stopping =
        questions().stream().filter(question -> question.stops(files.isGiven())).toList();
    return InputRefusedException.asking(
        // A lack of links is no cause of its own beside another.
        stopping.stream()
            .filter(question -> stopping.size() == 1 || !question.key().equals(Reading.NO_LINKS))
            .map(question -> new InputError(question.place(), question.message()))
            .toList(),
        MappingJson.write(files.mapping()));
  }

  Preview preview() {
    List<Question> questions = questions();
    Set<String> asked =
        questions.stream()
            .flatMap(question -> question.controls().stream())
            .map(Control::key)
            .collect(toSet());
    return new Preview(
        MappingJson.write(files.mapping()),
        questions.stream()
            .map(
                question ->
                    new Preview.Question(
                        question.place(),
                        question.message(),
                        question.controls().stream().map(Control::asSetting).toList()))
            .toList(),
        reading.records(),
        reading.links(),
        reading.records() > 0
            && openIn(reading).stream()
                .noneMatch(question -> question.weight() == Question.Weight.NO_READING),
        files.tables().stream()
            .map(table -> TableViews.of(table, reading.of(table), asked))
            .toList(),
        reading.joins().stream().limit(JOINS_SHOWN).map(Control::asSetting).toList());
  }
}
