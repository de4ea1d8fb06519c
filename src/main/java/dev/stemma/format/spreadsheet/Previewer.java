package dev.stemma.format.spreadsheet;

import static java.util.stream.Collectors.toSet;

import dev.stemma.format.mapping.Answer;
import dev.stemma.format.mapping.Preview;
import dev.stemma.format.mapping.Setting;
import dev.stemma.model.InputError;
import dev.stemma.model.InputRefusedException;
import dev.stemma.util.UserText;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.collections4.ListUtils;

/**
 * Changes a mapping by a user's answers, and by Stemma's proposals where an import would stop
 * without one.
 */
final class Previewer {
  private static final int ROWS_SHOWN = 6;
  private static final int COLUMNS_SHOWN = 60;
  private static final int MOST_SETTINGS = 500;

  private final Mapping mapping;
  private final Map<String, String> answers = new HashMap<>();
  private final Map<String, Question> asked = new LinkedHashMap<>();
  private final Reading reading;

  Previewer(Mapping mapping, List<Answer> given) {
    this.mapping = mapping;
    for (Answer answer : given) {
      if (!applyToTable(answer)) {
        answers.put(answer.key(), answer.value());
      }
    }
    Reading latest = new Reading(mapping);
    while (settle(latest)) {
      latest = new Reading(mapping);
    }
    reading = latest;
  }

  private boolean applyToTable(Answer answer) {
    for (MappedTable table : mapping.tables()) {
      if (answer.key().startsWith(table.key(""))) {
        Optional<Setting.Choice> choice =
            settingsOf(table)
                .filter(setting -> setting.key().equals(answer.key()))
                .flatMap(setting -> setting.choice(answer.value()).stream())
                .findFirst();
        choice.ifPresent(
            chosen -> {
              chosen.edit().run();
              table.decide();
            });
        return choice.isPresent();
      }
    }
    return false;
  }

  private static Stream<Setting> settingsOf(MappedTable table) {
    var settings = new TableSettings(table);
    if (!table.isRead() || table.mapping().isFixed()) {
      return settings.all().stream();
    }
    Grid grid = table.grid();
    return Stream.concat(
        Stream.concat(settings.all().stream(), Stream.of(settings.direction())),
        grid.columns().mapToObj(new ColumnRoles(table, grid)::of));
  }

  /**
   * Whether the tables must be read again. Once a table's reading has changed, its other questions
   * may be moot.
   */
  private boolean settle(Reading latest) {
    boolean changed = false;
    for (MappedTable table : mapping.tables()) {
      changed |= settle(latest.of(table).questions());
    }
    return changed || settle(latest.aboutAll());
  }

  private boolean settle(List<Question> questions) {
    for (Question question : questions) {
      // It may come again with further settings, where there were too many for one round.
      List<Setting> earlier =
          Optional.ofNullable(asked.get(question.key())).map(Question::settings).orElse(List.of());
      Set<String> offered = earlier.stream().map(Setting::key).collect(toSet());
      List<Setting> fresh =
          question.settings().stream().filter(setting -> !offered.contains(setting.key())).toList();
      if (!asked.containsKey(question.key())
          || (!fresh.isEmpty() && earlier.size() < MOST_SETTINGS)) {
        List<Setting> settings =
            fresh.stream()
                .map(
                    setting ->
                        setting.choosing(
                            answers.getOrDefault(
                                setting.key(), question.stops(mapping) ? setting.chosen() : "")))
                .toList();
        asked.merge(
            question.key(),
            question.with(settings),
            (first, again) -> first.with(ListUtils.union(earlier, settings)));
        List<Setting.Choice> chosen =
            settings.stream()
                .flatMap(setting -> setting.choice(setting.chosen()).stream())
                .toList();
        chosen.forEach(choice -> choice.edit().run());
        if (chosen.stream()
            .anyMatch(
                choice ->
                    !choice.value().equals(Question.KEEP)
                        || question.weight() == Question.Weight.NO_READING)) {
          return true;
        }
      }
    }
    return false;
  }

  /** For an import that cannot ask. */
  InputRefusedException refusal() {
    return InputRefusedException.asking(
        asked.values().stream()
            .filter(question -> question.stops(mapping))
            .map(question -> new InputError(question.place(), question.message()))
            .toList(),
        mapping.toJson());
  }

  Preview preview() {
    List<Question> stopping =
        reading.questions().stream()
            .filter(question -> question.weight() == Question.Weight.NO_READING)
            .toList();
    return new Preview(
        mapping.toJson(),
        asked.values().stream()
            .map(
                question ->
                    new Preview.Question(question.place(), question.message(), question.settings()))
            .toList(),
        reading.items().recordCount(),
        reading.items().linkCount(),
        stopping.isEmpty(),
        mapping.tables().stream().map(this::view).toList());
  }

  private Preview.TableView view(MappedTable table) {
    Grid grid = table.grid();
    var settings = new TableSettings(table);
    var roles = new ColumnRoles(table, grid);
    Reading.Result result = reading.of(table);
    int[] columns = grid.columns().limit(COLUMNS_SHOWN).toArray();
    return new Preview.TableView(
        Tables.titleOf(grid.table()),
        result.account(),
        settings.all(),
        IntStream.of(columns)
            .mapToObj(
                column ->
                    new Preview.Column(
                        UserText.caption(grid.title(column)),
                        table.isRead() && !table.mapping().isFixed() ? roles.of(column) : null))
            .toList(),
        (int) grid.columns().count() - columns.length,
        grid.sample().stream()
            .limit(ROWS_SHOWN)
            .map(
                row ->
                    IntStream.of(columns)
                        .mapToObj(column -> UserText.caption(row.cell(column)))
                        .toList())
            .toList(),
        result.sentences(),
        result.sentences().isEmpty() ? null : settings.direction());
  }
}
