package dev.stemma.whatif;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.stemma.model.Bearing;
import dev.stemma.model.Caveat;
import dev.stemma.model.RecordSummary;
import dev.stemma.model.Ref;
import dev.stemma.util.English;
import dev.stemma.util.Enums;
import dev.stemma.util.ListResponse;
import dev.stemma.util.Listing;
import dev.stemma.util.Page;
import dev.stemma.util.PageRequest;
import java.util.LinkedHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What doubting some records or sources would do to the conclusions.
 *
 * @param affected those with a member that is touched, the worst hit first
 * @param standing how many standing conclusions there are, besides any that were named as doubted
 */
public record WhatIfResult(List<Affected> affected, long standing, List<Caveat> caveats) {
  /** How far a member rests on what is doubted. */
  public enum Reliance {
    ONLY,
    PARTLY,
    NOT_AT_ALL;

    @Override
    public String toString() {
      return Enums.option(this);
    }
  }

  /** How many standing conclusions have each fate, and how many of all lose a contradiction. */
  public record Counts(long falls, long weakened, long losesContradiction) {}

  /** As the API and {@code --format json} give it. */
  public record Answer(
      Counts counts, @JsonUnwrapped ListResponse<Affected> affected, List<Caveat> caveats)
      implements Listing {
    @Override
    public ListResponse<Affected> list() {
      return affected;
    }
  }

  /** Those members of a conclusion that have one bearing and are touched alike. */
  public record Part(String heading, List<Ref> records) {}

  /** A member, on the side that it was offered for. */
  public record Member(Ref record, Bearing bearing, Reliance restsOnDoubted) {
    boolean isTouched() {
      return restsOnDoubted != Reliance.NOT_AT_ALL;
    }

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
   * A conclusion with a member that is touched.
   *
   * @param counted whether it is a standing conclusion, and not itself one of those named as
   *     doubted
   * @param members all but those assessed as not relevant, or the first of {@code membersTotal}
   */
  public record Affected(
      RecordSummary record,
      Fate fate,
      boolean counted,
      List<String> conclusions,
      boolean losesContradiction,
      List<Member> members,
      int membersTotal,
      @JsonIgnore boolean claim,
      @JsonIgnore boolean doubted,
      @JsonIgnore boolean madeByDoubted) {
    private static final PageRequest LISTED = PageRequest.first(200);

    /** Its fate in words, and what becomes of its contradiction. */
    public String outcome() {

      if (fate == Fate.UNCHANGED) {
        return losesContradiction
            ? "keeps its support, and loses a contradiction"
            : "only indeterminate records are touched";
      }
      return (counted || claim ? "" : "its support ")
          + (fate == Fate.FALLS ? "falls" : "is weakened")
          + (madeByDoubted ? ", since what made it is doubted" : "")
          + (losesContradiction ? ", and it loses a contradiction" : "");
    }

    /** None if the doubt is in what made it, which says nothing of its members. */
    public List<Part> byReliance() {
      return members.stream()
          .filter(member -> !madeByDoubted)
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
          record,
          fate,
          counted,
          conclusions,
          losesContradiction,
          Page.of(members, LISTED).items(),
          membersTotal,
          claim,
          doubted,
          madeByDoubted);
    }
  }

  public String sentence() {
    Counts counts = counts();
    return "Of %s, %s would fall, %s would be weakened and %s unchanged."
        .formatted(
            English.count(standing, "supported conclusion"),
            English.number(counts.falls()),
            English.number(counts.weakened()),
            English.number(standing - counts.falls() - counts.weakened()));
  }

  public Counts counts() {
    return new Counts(
        with(Fate.FALLS, false).size(), with(Fate.WEAKENED, false).size(), with(null, true).size());
  }

  /** With a page of its list. */
  public Answer answer(ListResponse<Affected> listed) {
    return new Answer(counts(), listed, caveats);
  }

  /** Those that are counted under a fate, if one is given, and if so asked lose a contradiction. */
  public List<Affected> with(@Nullable Fate fate, boolean losingContradiction) {
    return affected.stream()
        .filter(each -> fate == null || (each.counted() && each.fate() == fate))
        .filter(each -> !losingContradiction || each.losesContradiction())
        .toList();
  }

  /** Without the claims, which would repeat their evaluations, and without what is doubted. */
  public WhatIfResult conclusions() {
    return new WhatIfResult(
        affected.stream().filter(each -> !each.claim() && !each.doubted()).toList(),
        standing,
        caveats);
  }

  public WhatIfResult claims() {
    return new WhatIfResult(affected.stream().filter(Affected::claim).toList(), standing, caveats);
  }
}
