package dev.stemma.model;

import java.util.Set;

/** The type of a link. Its traits alone decide how shared code treats it. */
public enum LinkType {
  DERIVED_FROM(Trait.LINEAGE, Trait.ORIGINS, Trait.CYCLES, Trait.MEMBERS),
  SOURCED_FROM(Trait.LINEAGE, Trait.ORIGINS, Trait.MEMBERS, Trait.SOURCES),
  ATTRIBUTED_TO(Trait.LINEAGE, Trait.MAKERS),
  EVALUATES(Trait.LINEAGE, Trait.CLAIMS),
  ASSESSES(Trait.LINEAGE, Trait.MEMBERS),
  BASED_ON(Trait.LINEAGE, Trait.MEMBERS),
  CITES(Trait.LINEAGE, Trait.MEMBERS),
  /** Origins pass through it, but what it leads to is not offered as support. */
  DEPENDS_ON(Trait.LINEAGE, Trait.ORIGINS, Trait.CYCLES),
  /** Likewise, to an outside source. */
  TAKEN_FROM(Trait.LINEAGE, Trait.ORIGINS),
  /** A paper's reference. Origins pass through it, but it offers no support, and may go round. */
  HAS_REFERENCE(Trait.LINEAGE, Trait.ORIGINS, Trait.CITATIONS),
  SUPERSEDES(Trait.LINEAGE, Trait.CYCLES),
  PART_OF(Trait.LINEAGE, Trait.CYCLES),
  GENERATED_BY(Trait.LINEAGE, Trait.MAKERS, Trait.ACTIVITIES),
  INFLUENCED_BY(Trait.LINEAGE),
  /** Says something of its target, and unlike an evaluation passes it no members. */
  JUDGES(Trait.LINEAGE),
  SPECIALIZES(Trait.CYCLES),
  INSTANCE_OF,
  ABOUT,
  REFERS_TO;

  /** A question whose answer follows links of some types and not of others. */
  public enum Trait {
    /** What does a record rest on, and what rests on it? */
    LINEAGE,
    /** Where did its content come from? */
    ORIGINS,
    /** Does it, against the rules, lead back to itself? */
    CYCLES,
    /** Which records are offered as its support? */
    MEMBERS,
    /** Who or what made it? To doubt them is to doubt it. */
    MAKERS,
    /** Which of those makers is a step of work, with inputs of its own? */
    ACTIVITIES,
    /** Which source does it name as its own? */
    SOURCES,
    /** Which works does it cite? */
    CITATIONS,
    /** Which claim does it evaluate? That claim takes its members. */
    CLAIMS
  }

  @SuppressWarnings("ImmutableEnumChecker") // Set.of is unmodifiable.
  private final Set<Trait> traits;

  LinkType(Trait... traits) {
    this.traits = Set.of(traits);
  }

  public boolean has(Trait trait) {
    return traits.contains(trait);
  }
}
