package dev.stemma.reviews;

import dev.stemma.util.English;

/** What to call the things that overlap, each in the singular and the plural. */
public record Terms(String member, String members, String origin, String origins) {
  public static Terms of(boolean ofReviews, OverlapScope.Unit unit) {
    if (!ofReviews) {
      return new Terms("member", "members", "origin", "origins");
    }
    return unit == OverlapScope.Unit.PAPERS
        ? new Terms("review", "reviews", "paper", "papers")
        : new Terms("review", "reviews", "study", "studies");
  }

  public boolean ofReviews() {
    return member.equals("review");
  }

  public String members(long count) {
    return English.number(count) + " " + (count == 1 ? member : members);
  }

  public String origins(long count) {
    return English.number(count) + " " + (count == 1 ? origin : origins);
  }
}
