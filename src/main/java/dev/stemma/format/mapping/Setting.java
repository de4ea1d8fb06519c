package dev.stemma.format.mapping;

import com.fasterxml.jackson.annotation.JsonIgnore;
import java.util.List;
import java.util.Optional;

/**
 * One thing about a mapping that a user can choose.
 *
 * @param key the same in every preview of the same files
 * @param chosen the value of one of the choices, or empty while there is none
 */
public record Setting(String key, String label, List<Choice> choices, String chosen) {
  /** {@code edit} makes the mapping say so. */
  public record Choice(String value, String label, @JsonIgnore Runnable edit) {}

  public Optional<Choice> choice(String value) {
    return choices.stream().filter(choice -> choice.value().equals(value)).findFirst();
  }

  /** For an open setting, whatever is to be said of that. */
  public String chosenLabel() {
    return choice(chosen).map(Choice::label).orElse("not decided");
  }

  public Setting choosing(String value) {
    return new Setting(key, label, choices, value);
  }
}
