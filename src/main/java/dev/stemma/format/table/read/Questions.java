package dev.stemma.format.table.read;

import dev.stemma.format.table.mapping.Control;
import dev.stemma.format.table.mapping.Flag;
import dev.stemma.format.table.mapping.Question;
import dev.stemma.format.table.mapping.TableMapping;
import dev.stemma.format.table.mapping.TextList;
import dev.stemma.model.InputError;
import dev.stemma.model.SourceLocation;
import dev.stemma.util.English;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** Gathers the questions about one table, in the order in which they should be answered. */
final class Questions {
  private final MappedTable table;
  private final boolean seesAllRows;
  private final List<Question> all = new ArrayList<>();

  Questions(MappedTable table, boolean seesAllRows) {
    this.table = table;
    this.seesAllRows = seesAllRows;
  }

  List<Question> all() {
    return all;
  }

  /** Asks nothing if nothing was noticed, or the mapping has confirmed the reading. */
  void ask(
      String key, Question.Weight weight, Noticed noticed, String message, List<Control> controls) {
    if (!noticed.isEmpty() && !table.mapping().isConfirmed(key)) {
      InputError located = noticed.first().error(message);
      String others =
          noticed.count() > 1
              ? " There are %s%s like it."
                  .formatted(seesAllRows ? "" : "at least ", English.number(noticed.count()))
              : "";
      add(key, weight, located.place(), located.message() + others, controls);
    }
  }

  /** With one control, whose first option is proposed. */
  void ask(
      String key,
      Question.Weight weight,
      Noticed noticed,
      String message,
      Control.Option... options) {
    ask(
        key,
        weight,
        noticed,
        message,
        List.of(control(key, "What should be done?", List.of(options), options[0].value())));
  }

  /** A question whose only answer is to accept what was done. */
  void confirm(String key, Question.Weight weight, Noticed noticed, String message, String answer) {
    ask(key, weight, noticed, message, keep(key, answer));
  }

  void add(
      String key,
      Question.Weight weight,
      SourceLocation place,
      String message,
      List<Control> controls) {
    all.add(new Question(table.key(key), weight, place, message, controls));
  }

  Control control(String key, String label, List<Control.Option> options, String proposed) {
    return new Control(table.key("question:" + key), label, options, proposed);
  }

  /** The role of a column. Under a key of its own, it stays in view once it has been answered. */
  Control role(int column, String proposed) {
    Control usual = table.roles().of(column);
    return control("column:" + column, usual.label(), usual.options(), proposed);
  }

  Control.Option option(Object value, String label, UnaryOperator<TableMapping> answer) {
    return table.option(value, label, answer);
  }

  /** Accepts the table as it was read, for the question with this key. */
  Control.Option keep(String key, String label) {
    return option(
        Question.KEEP, label, mapping -> mapping.listing(TextList.CONFIRMED, List.of(key)));
  }

  Control.Option set(Flag flag, String label) {
    return option(flag, label, mapping -> mapping.with(flag, true));
  }

  Control.Option list(TextList list, Noticed noticed, String label) {
    return option(list, label, mapping -> mapping.listing(list, noticed.values()));
  }
}
