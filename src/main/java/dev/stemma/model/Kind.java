package dev.stemma.model;

/**
 * A sort of record, as its format declares it.
 *
 * @param name how refs, the API and the {@code kind} property spell it
 * @param label the node label that it has besides {@code Record}
 * @param immutable whether a store binds each id to the content that it first had
 */
public record Kind(String name, String label, Role role, boolean immutable) {
  /** What shared code needs to know about a kind. */
  public enum Role {
    /** Stated in a file, and may derive from other records. */
    PLAIN,
    /** Stated in a file, and stands on its members: an evaluation, for one. */
    CONCLUSION,
    /** Known only because some record names it, and can be an origin: an artifact, for one. */
    OUTSIDE_SOURCE,
    /** Likewise, but never an origin: an actor or a system. */
    AGENT
  }

  public static Kind outsideSource(String name) {
    return new Kind(name, "OutsideSource", Role.OUTSIDE_SOURCE, false);
  }

  public static Kind agent(String name) {
    return new Kind(name, "OutsideSource", Role.AGENT, false);
  }

  /** Whether no file states such a record. */
  public boolean isOutside() {
    return role == Role.OUTSIDE_SOURCE || role == Role.AGENT;
  }

  public Ref ref(String id) {
    return new Ref(name, id);
  }
}
