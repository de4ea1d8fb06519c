package dev.stemma.format.mapping;

import java.util.List;

/**
 * One thing about a mapping that a user can choose.
 *
 * @param key the same in every preview of the same files
 * @param chosen the value of one of the choices, or empty while there is none
 */
public record Setting(String key, String label, List<Choice> choices, String chosen) {
  /** What a user can give as an {@link Answer}. */
  public record Choice(String value, String label) {}

  /** For an open setting, whatever is to be said of that. */
  public String chosenLabel() {
    return choices.stream()
        .filter(choice -> choice.value().equals(chosen))
        .findFirst()
        .map(Choice::label)
        .orElse("not decided");
  }
}
