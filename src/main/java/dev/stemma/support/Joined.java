package dev.stemma.support;

/** Which records count as one. */
public enum Joined {
  /** None: the snapshot as its files have it. */
  AS_RECORDED,
  /** Those that were decided to be copies of one document. */
  COPIES,
  /** Those, and the reports of one study or event. */
  AS_DECIDED
}
