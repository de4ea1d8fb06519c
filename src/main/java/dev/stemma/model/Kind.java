package dev.stemma.model;

import dev.stemma.util.English;
import java.util.Set;

/**
 * A sort of record, as its format declares it.
 *
 * @param name how refs, the API and the {@code kind} property spell it
 * @param label the node label that it has besides {@code Record}
 * @param noun what people call such a record where it is a conclusion. An s makes its plural
 */
public record Kind(
    String name, String label, Role role, NodeStyle style, Set<Trait> traits, String noun) {
  /** What someone has added by an edit, in any format. Its id is its title. */
  public static final Kind ADDED =
      of(
              "added",
              "Added",
              Role.CONCLUSION,
              new NodeStyle(NodeStyle.Shape.TAG, NodeStyle.Hue.YELLOW),
              Trait.CONCLUSION_BY_LINKS,
              Trait.CAPTIONED)
          .called("claim");

  /** The part that records of a kind play in support. */
  public enum Role {
    /** Stated in a file, and may derive from other records. */
    PLAIN,
    /** Stated in a file, and its members are weighed as its support: an evaluation, for one. */
    CONCLUSION,
    /** Has no members of its own, but takes those of the conclusions that evaluate it. */
    CLAIM,
    /** Known only because some record names it, and can be an origin: an artifact, for one. */
    OUTSIDE_SOURCE,
    /** Likewise, but never an origin: an actor or a system. */
    AGENT
  }

  /** What else shared code may need to know. */
  public enum Trait {
    /** A store binds each id to the content that it first had. */
    IMMUTABLE,
    /** It may derive only from its own kind and subject, so a link to another kind is no parent. */
    LAYERED,
    /** It has no content of its own: it was made from its members, whichever way they point. */
    STANDS_FOR_MEMBERS,
    /**
     * Conclusions and sources alike are of this kind, so its links decide. It is a conclusion if it
     * assesses something, or if nothing rests on it.
     */
    CONCLUSION_BY_LINKS,
    /** The import notes how many origins it has, and of which kinds. */
    COUNTS_ORIGINS,
    /** Its ids are not meant for people, so pages and messages call it by its title. */
    CAPTIONED,
    /** Its id is drawn anew whenever its system runs, so a baseline cannot know it by that. */
    NEW_ID_EACH_RUN,
    /** It exists to have the overlap of its members measured, as an overview of reviews does. */
    OVERVIEW
  }

  public static Kind of(String name, String label, Role role, NodeStyle style, Trait... traits) {
    return new Kind(name, label, role, style, Set.of(traits), English.spaced(name));
  }

  public static Kind outsideSource(String name, Trait... traits) {
    return outsideSource(
        name, new NodeStyle(NodeStyle.Shape.ELLIPSE, NodeStyle.Hue.ORANGE), traits);
  }

  public static Kind outsideSource(String name, NodeStyle style, Trait... traits) {
    return of(name, "OutsideSource", Role.OUTSIDE_SOURCE, style, traits);
  }

  public static Kind agent(String name, NodeStyle.Shape shape) {
    return of(name, "OutsideSource", Role.AGENT, new NodeStyle(shape, NodeStyle.Hue.GREY));
  }

  /** The same kind, for a record that is also of others. */
  public Kind alsoLabelled(String other) {
    return new Kind(name, label + ":" + other, role, style, traits, noun);
  }

  /** The same kind, with the word of its users' trade for its conclusions. */
  public Kind called(String word) {
    return new Kind(name, label, role, style, traits, word);
  }

  public boolean has(Trait trait) {
    return traits.contains(trait);
  }

  /** Whether such a record is only a name for something outside the snapshot. */
  public boolean isOutside() {
    return role == Role.OUTSIDE_SOURCE || role == Role.AGENT;
  }

  /** Whether such a record can put forward support. */
  public boolean canConclude() {
    return role == Role.CONCLUSION || role == Role.CLAIM;
  }

  /** Whether its support says more of it than its lineage does. */
  public boolean isAllSupport() {
    return role == Role.CLAIM || has(Trait.STANDS_FOR_MEMBERS);
  }

  public Ref ref(String id) {
    return new Ref(name, id);
  }
}
