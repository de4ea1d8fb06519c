package dev.stemma.format.table.mapping;

import dev.stemma.format.mapping.Setting;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * One thing about a mapping that a user can choose.
 *
 * @param key the same in every preview of the same files
 * @param chosen the value of one of the options, or empty while there is none
 */
public record Control(String key, String label, List<Option> options, String chosen) {
  /** An answer is a function from mapping to mapping. */
  public record Option(String value, String label, UnaryOperator<Mapping> answer) {}

  /** Changes nothing unless it is one of the options. */
  public Mapping answer(String value, Mapping mapping) {
    return options.stream()
        .filter(option -> option.value().equals(value))
        .findFirst()
        .map(option -> option.answer().apply(mapping))
        .orElse(mapping);
  }

  public boolean offers(String value) {
    return options.stream().anyMatch(option -> option.value().equals(value));
  }

  public Control choosing(String value) {
    return new Control(key, label, options, value);
  }

  public Setting asSetting() {
    return new Setting(
        key,
        label,
        options.stream().map(option -> new Setting.Choice(option.value(), option.label())).toList(),
        chosen);
  }
}
