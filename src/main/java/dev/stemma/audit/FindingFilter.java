package dev.stemma.audit;

import dev.stemma.model.Ref;
import dev.stemma.model.Severity;
import dev.stemma.model.Triage;
import dev.stemma.util.Enums;
import org.jspecify.annotations.Nullable;

/**
 * Which findings to list. An absent part lets all through.
 *
 * @param text words that must all be in the message, the rule, the record's id or its subject
 * @param cause a group's cause as {@code kind/id}, or {@link #NO_CAUSE}
 */
public record FindingFilter(
    @Nullable String rule,
    @Nullable Severity severity,
    Triage.@Nullable Status triage,
    @Nullable String subject,
    @Nullable String text,
    @Nullable Age change,
    @Nullable String cause) {
  public static final FindingFilter NONE =
      new FindingFilter(null, null, null, null, null, null, null);
  public static final String NO_CAUSE = "none";

  FindingFilter withCause(Ref record) {
    return new FindingFilter(rule, severity, triage, subject, text, change, record.typed());
  }

  /** How a finding stands to the snapshot before. */
  public enum Age {
    NEW,
    KNOWN,
    /** It is new, and had a mark before its record changed. */
    LAPSED;

    @Override
    public String toString() {
      return Enums.word(this);
    }
  }
}
