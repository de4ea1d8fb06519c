package dev.stemma.model;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What shared code may know of a family of formats: its kinds, and its own names for things that
 * any family may have.
 *
 * @param properties the property in which its records keep each field, if they have it
 * @param hints properties that list what records may have in common without sharing an origin, each
 *     with what to call one such thing
 * @param linkProperties those that exports keep, in the order in which links are sorted by them
 */
public record Vocabulary(
    List<Kind> kinds,
    Map<Field, String> properties,
    Verdicts verdicts,
    Map<String, String> hints,
    List<String> linkProperties) {
  public Vocabulary {
    kinds = Stream.concat(kinds.stream(), Stream.of(Kind.ADDED)).distinct().toList();
  }

  /** Something that a record may say of itself. */
  public enum Field {
    /** Finer than its kind: what sort of evidence it is. */
    SORT,
    /** What it concludes, in one of the family's {@link Verdicts}. */
    VERDICT,
    POLICY,
    EVALUATOR,
    /** What a claim is about. */
    CONCEPT,
    /** How its file writes its id, if that is shorter. */
    SHORT_NAME,
    /** The ids of the records that came too late for it to include. */
    TOO_LATE,
    /** True if it collects other records and found none, and so is no origin itself. */
    EMPTY,
    /** A {@link Publication}, if it is a paper. */
    PUBLICATION,
    /** The rest of that. */
    APPEARANCE,
    /** A paper's entries in words, if they were joined without an identifier. */
    JOINED_FROM,
    /** Whether its references are known, if it is a paper in a network of citations. */
    LISTS_REFERENCES,
    /** A year, a month or a day, in ISO form. */
    DATE,
    /** Who added it, if it is in no file. */
    ADDED_BY,
    /** Set if it stands for a record outside a report, and that rests on something retracted. */
    LEADS_TO_RETRACTED,
    /** How its files say that it is retracted, if they do. */
    RETRACTED,
    /** The day of that, in ISO form. */
    RETRACTED_ON;

    /** Whether a record of this kind could have it. */
    public boolean suits(Kind kind) {
      return this == SHORT_NAME
          || (this == RETRACTED && !kind.isOutside())
          || (this == SORT ? kind.role() == Kind.Role.PLAIN : kind.canConclude());
    }
  }

  /**
   * The words in which records conclude.
   *
   * @param upholds the one that makes a conclusion stand
   * @param abstains the one that takes no side
   */
  public record Verdicts(List<String> all, String upholds, String abstains) {
    public static final Verdicts NONE = new Verdicts(List.of(), "", "");
  }

  public static Vocabulary of(List<Kind> kinds, Map<Field, String> properties) {
    return new Vocabulary(
        kinds,
        properties,
        Verdicts.NONE,
        Map.of(),
        List.of(Link.ENTRY, Bearing.PROPERTY, Link.REVISION, Link.VERB));
  }
}
