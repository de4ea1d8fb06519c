package dev.stemma.format.spreadsheet;

import java.util.Optional;

/** What a cell of a citation matrix says of a study. */
enum MatrixCell {
  INCLUDED,
  NOT_INCLUDED,
  /** It came too late for the review. */
  NOT_APPLICABLE;

  static final String ADVICE =
      "Use 1, x or yes for a study that is included; 0, no or nothing for one that is not; and NA"
          + " for one that came too late.";

  /**
   * Checkboxes are saved as TRUE and FALSE in the program's language, and a formatted number with
   * its decimals.
   */
  static Optional<MatrixCell> of(String word) {
    return Optional.ofNullable(
        switch (word) {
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
              NOT_INCLUDED;
          case "na", "n/a", "#n/a", "error:#n/a" -> NOT_APPLICABLE;
          default -> null;
        });
  }
}
