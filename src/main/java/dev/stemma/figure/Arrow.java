package dev.stemma.figure;

import dev.stemma.model.LinkType;
import dev.stemma.model.Ref;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** From a card to one that it rests on. It is filled in while its diagram is built. */
public final class Arrow {
  private final Card from;
  private final Card to;
  final Set<String> words = new LinkedHashSet<>();

  /** Who added the links among those that it stands for which no file states. */
  final Set<String> addedBy = new TreeSet<>();

  Stroke stroke;
  final Map<LinkType, String> types = new EnumMap<>(LinkType.class);
  Diagram.@Nullable Group group;
  boolean onPath;

  /** The members whose paths it stands for, if it is a band. */
  List<Ref> pathsOf = List.of();

  /** False where neither card need rest on the other. */
  boolean hasHead = true;

  /** From 0 to 1, where it stands for many links. */
  double weight;

  /** Where two links join the same cards, the later of these is drawn. */
  enum Stroke {
    /** It carries no support: who made a record, or what was found not relevant. */
    ASIDE,
    PLAIN,
    /** Its cards were decided to be one origin. */
    SAME,
    /** It stands for links that are not drawn. */
    FOLDED,
    AGAINST,
    FAULTY
  }

  Arrow(Card from, Card to, Stroke stroke) {
    this.from = from;
    this.to = to;
    this.stroke = stroke;
  }

  public Card from() {
    return from;
  }

  public Card to() {
    return to;
  }

  /** Of the links that it stands for, each with how it reads here. */
  public Map<LinkType, String> types() {
    return types;
  }

  public List<Ref> pathsOf() {
    return pathsOf;
  }

  public String label() {
    return String.join(", ", words);
  }

  /** Its label, and who added it. */
  public String description() {
    return label() + (addedBy.isEmpty() ? "" : " (added by " + String.join(" and ", addedBy) + ")");
  }

  boolean isMarked() {
    return group != null || onPath || stroke == Stroke.FAULTY;
  }
}
