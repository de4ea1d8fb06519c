package dev.stemma.format.spreadsheet;

import dev.stemma.format.mapping.Setting;
import dev.stemma.format.spreadsheet.table.Table;
import dev.stemma.model.InputError;
import dev.stemma.model.SourceLocation;
import dev.stemma.util.English;
import java.util.ArrayList;
import java.util.List;

/** Gathers the questions about one table, in the order in which they should be answered. */
final class Questions {
  private final MappedTable table;
  private final Table source;
  private final List<Question> all = new ArrayList<>();

  Questions(MappedTable table) {
    this.table = table;
    source = table.table();
  }

  List<Question> all() {
    return all;
  }

  /** Asks nothing if there are no such cells, or the mapping has confirmed the reading. */
  void ask(
      String key,
      Question.Weight weight,
      NoticedCells cells,
      String message,
      List<Setting> settings) {
    if (!cells.isEmpty() && !table.mapping().isConfirmed(key)) {
      InputError located = source.error(cells.row(), cells.column(), message);
      add(
          key,
          weight,
          located.place(),
          located.message()
              + (cells.count() > 1
                  ? " There are %s like it.".formatted(English.number(cells.count()))
                  : ""),
          settings);
    }
  }

  /** With one setting, whose first choice is proposed. */
  void ask(
      String key,
      Question.Weight weight,
      NoticedCells cells,
      String message,
      Setting.Choice... choices) {
    ask(
        key,
        weight,
        cells,
        message,
        List.of(setting(key, "What should be done?", List.of(choices), choices[0].value())));
  }

  void add(
      String key,
      Question.Weight weight,
      SourceLocation place,
      String message,
      List<Setting> settings) {
    all.add(new Question(table.key(key), weight, place, message, settings));
  }

  Setting setting(String key, String label, List<Setting.Choice> choices, String proposed) {
    return new Setting(table.key("question:" + key), label, choices, proposed);
  }

  /** Accepts the table as it was read, for the question with this key. */
  Setting.Choice keep(String key, String label) {
    return new Setting.Choice(Question.KEEP, label, () -> table.mapping().confirm(key));
  }

  /** Gives a key of the mapping a value. */
  Setting.Choice set(String key, Object value, String label) {
    return new Setting.Choice(value.toString(), label, () -> table.mapping().set(key, value));
  }

  /** Adds the cells' values to a list in the mapping. */
  Setting.Choice list(String key, NoticedCells cells, String label) {
    return new Setting.Choice(
        key, label, () -> cells.values().forEach(value -> table.mapping().addTo(key, value)));
  }

  /** A question whose only answer is to accept what was done. */
  void confirm(
      String key, Question.Weight weight, NoticedCells cells, String message, String answer) {
    ask(key, weight, cells, message, keep(key, answer));
  }
}
