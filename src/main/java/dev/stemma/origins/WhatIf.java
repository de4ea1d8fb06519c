package dev.stemma.origins;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.stemma.model.Bearing;
import dev.stemma.model.Listing;
import dev.stemma.model.Page;
import dev.stemma.model.Ref;
import dev.stemma.model.Summary;
import dev.stemma.model.Window;
import dev.stemma.model.Words;
import java.util.LinkedHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What doubting some records or sources would do to the conclusions, the worst hit first. */
public record WhatIf(Counts counts, List<Affected> affected) {
  /** How far a member rests on what is doubted. */
  public enum Reliance {
    ONLY,
    PARTLY,
    NOT_AT_ALL;

    @JsonValue
    @Override
    public String toString() {
      return Words.option(this);
    }
  }

  /** What becomes of a conclusion. The last can go with either of the others. */
  public enum Effect {
    NO_UNTOUCHED_SUPPORT,
    KEEPS_SOME_SUPPORT,
    LOSES_CONTRADICTION;

    public static Effect parse(String word) {
      return Words.option(Effect.class, "sort of effect", word);
    }

    @JsonValue
    @Override
    public String toString() {
      return Words.option(this);
    }
  }

  /** How many conclusions have each effect. */
  public record Counts(long noUntouchedSupport, long keepsSomeSupport, long losesContradiction) {
    @Override
    public String toString() {
      return "Left with no untouched support: %s. Keeping some: %s. Losing a contradiction: %s."
          .formatted(
              Words.number(noUntouchedSupport),
              Words.number(keepsSomeSupport),
              Words.number(losesContradiction));
    }
  }

  /** As the API and {@code --format json} give it. */
  public record Answer(Counts counts, @JsonUnwrapped Listing<Affected> affected) {}

  /** Those members of a conclusion that have one bearing and are touched alike. */
  public record Part(String heading, List<Ref> records) {}

  /** A member, on the side that it was offered for. */
  public record Member(Ref record, Bearing bearing, Reliance restsOnDoubted) {
    private String heading() {
      return bearing
          + switch (restsOnDoubted) {
            case ONLY -> ", only on what is doubted";
            case PARTLY -> ", partly on what is doubted";
            case NOT_AT_ALL -> ", untouched";
          };
    }
  }

  /**
   * A conclusion with a member that is touched. It has no effect if all such are indeterminate.
   *
   * @param members all but those assessed as not relevant, or the first of {@code membersTotal}
   */
  public record Affected(
      Summary record,
      List<String> conclusions,
      List<Effect> effects,
      List<Member> members,
      int membersTotal) {
    private static final Window LISTED = Window.first(200);

    /** Its effects in words. */
    public String outcome() {
      return effects.isEmpty()
          ? "only indeterminate records are touched"
          : effects.stream()
              .map(
                  effect ->
                      switch (effect) {
                        case NO_UNTOUCHED_SUPPORT -> "has no untouched support left";
                        case KEEPS_SOME_SUPPORT -> "keeps some support";
                        case LOSES_CONTRADICTION -> "loses a contradiction";
                      })
              .collect(joining(", and "));
    }

    public List<Part> byReliance() {
      return members.stream()
          .collect(
              groupingBy(Member::heading, LinkedHashMap::new, mapping(Member::record, toList())))
          .entrySet()
          .stream()
          .map(part -> new Part(part.getKey(), part.getValue()))
          .toList();
    }

    /** As it appears in a paged list. The untouched members come first, so they are kept. */
    public Affected abridged() {
      return new Affected(
          record, conclusions, effects, Page.of(members, LISTED).items(), membersTotal);
    }
  }

  /** Those with an effect, or all if it is null. */
  public List<Affected> with(@Nullable Effect effect) {
    return affected.stream()
        .filter(each -> effect == null || each.effects().contains(effect))
        .toList();
  }
}
