package dev.stemma.format.table.mapping;

import dev.stemma.util.Enums;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** What a cell of a citation matrix says of a study. */
public enum Mark {
  INCLUDED("Included"),
  EXCLUDED("Not included"),
  TOO_LATE("Came too late for the review");

  private static final Pattern SEEMS_EXCLUDED =
      Pattern.compile("([0n]|no|not|non|nein|excluded?)(\\W.*)?|[-–—✗✘❌☐]");
  private static final Pattern SEEMS_INCLUDED =
      Pattern.compile("([1xy]|yes|oui|ja|s[ií]|included?)([^\\w.,].*)?|[+*•●■√×✓✔✅☑☒].?");

  private final String label;

  Mark(String label) {
    this.label = label;
  }

  public String label() {
    return label;
  }

  /**
   * Checkboxes are saved as TRUE and FALSE in the program's language, and a formatted number with
   * its decimals.
   */
  public static Optional<Mark> of(String cell) {
    return Optional.ofNullable(
        switch (cell.toLowerCase(Locale.ROOT)) {
          case "1",
              "x",
              "✓",
              "✔",
              "yes",
              "true",
              "wahr",
              "vrai",
              "verdadero",
              "1.0",
              "1.00",
              "1,0",
              "1,00" ->
              INCLUDED;
          case "", "0", "no", "false", "falsch", "faux", "falso", "0.0", "0.00", "0,0", "0,00" ->
              EXCLUDED;
          case "na", "n/a", "#n/a" -> TOO_LATE;
          default -> null;
        });
  }

  /**
   * Also for marks that are only likely to mean so, such as "1 - Yes". Those are proposed, never
   * applied unasked.
   */
  public static Optional<Mark> likely(String cell) {
    String lower = cell.toLowerCase(Locale.ROOT);
    return of(cell)
        .or(
            () ->
                cell.length() > 16 || lower.matches("0[.,]\\d+|.*\\d{4}.*")
                    ? Optional.empty()
                    : Optional.ofNullable(
                        SEEMS_EXCLUDED.matcher(lower).matches()
                            ? EXCLUDED
                            : SEEMS_INCLUDED.matcher(lower).matches() ? INCLUDED : null));
  }

  @Override
  public String toString() {
    return Enums.option(this);
  }
}
