package dev.stemma.format.table.bibliography;

import java.time.LocalDate;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a file says has become of a paper since it appeared.
 *
 * @param of the paper's identifier, or empty for the entry's own
 */
public record Update(Nature nature, @Nullable LocalDate date, String of) {
  /** Of a retraction and a reinstatement, the later decides. */
  public enum Nature {
    RETRACTION,
    REINSTATEMENT,
    CONCERN,
    /**
     * Its title speaks of a withdrawal or a retraction, and nothing says whether it is the notice.
     */
    UNCLEAR;

    /** By the word that Retraction Watch or Crossref has for it. */
    public static Optional<Nature> called(String word) {
      return Optional.ofNullable(
          switch (word.toLowerCase(Locale.ROOT).replace('_', ' ')) {
            case "retraction", "retracted" -> RETRACTION;
            case "reinstatement" -> REINSTATEMENT;
            case "expression of concern", "partial retraction" -> CONCERN;
            case "withdrawal", "removal" -> UNCLEAR;
            default -> null;
          });
    }
  }

  static Update undated(Nature nature) {
    return new Update(nature, null, "");
  }
}
