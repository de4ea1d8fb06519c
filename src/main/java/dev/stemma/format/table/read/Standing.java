package dev.stemma.format.table.read;

import static java.util.Objects.requireNonNullElse;

import dev.stemma.format.table.bibliography.Update;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.lang3.ArrayUtils;
import org.jspecify.annotations.Nullable;

/** What the files say has become of an item: whether it is retracted, or under a concern. */
final class Standing {
  /**
   * The latest comes last, and one without a date first. Of equals, the fullest account is kept,
   * whatever the order of the files.
   */
  private static final Comparator<Said> ORDER =
      Comparator.comparing((Said said) -> requireNonNullElse(said.date(), LocalDate.MIN))
          .thenComparing(said -> said.nature() == Update.Nature.RETRACTION)
          .thenComparingInt(said -> said.why().length())
          .thenComparing(Said::why, Comparator.reverseOrder());

  private final Set<Said> all = new HashSet<>();

  /** {@code why} is a sentence that names who says so. */
  record Said(Update.Nature nature, @Nullable LocalDate date, String why) {}

  void add(Said said) {
    all.add(said);
  }

  private Optional<Said> latest(Update.Nature... natures) {
    return all.stream().filter(said -> ArrayUtils.contains(natures, said.nature())).max(ORDER);
  }

  Optional<Said> retraction() {
    return latest(Update.Nature.RETRACTION, Update.Nature.REINSTATEMENT)
        .filter(said -> said.nature() == Update.Nature.RETRACTION);
  }

  Optional<Said> reinstatement() {
    return latest(Update.Nature.RETRACTION, Update.Nature.REINSTATEMENT)
        .filter(said -> said.nature() == Update.Nature.REINSTATEMENT);
  }

  /** One that a retraction or a reinstatement has not ended. */
  Optional<Said> concern() {
    return latest(Update.Nature.CONCERN, Update.Nature.REINSTATEMENT)
        .filter(said -> said.nature() == Update.Nature.CONCERN && retraction().isEmpty());
  }
}
