package dev.stemma.whatif;

import dev.stemma.decisions.Marks;
import dev.stemma.support.Figure;
import dev.stemma.support.Noun;
import dev.stemma.support.Selection;
import dev.stemma.support.SnapshotAnalysis;
import dev.stemma.support.StandingConclusion;
import dev.stemma.support.StandingConclusions;
import dev.stemma.support.SupportCount;
import dev.stemma.support.Tally;
import dev.stemma.util.English;
import dev.stemma.util.PageRequest;
import dev.stemma.util.UserText;
import org.apache.commons.lang3.Strings;

/**
 * The most telling true sentence about some conclusions, and what it leaves out.
 *
 * @param retractions empty if nothing is retracted
 */
public record Headline(String sentence, String detail, String retractions) {
  public static Headline of(SnapshotAnalysis analysis) {
    return of(analysis, StandingConclusions.byClaim(analysis).noun());
  }

  public static Headline of(SnapshotAnalysis analysis, Noun noun) {
    StandingConclusions standing = StandingConclusions.byClaim(analysis);
    Tally tally = standing.tally();
    String retractions = retractionsIn(analysis, standing, noun);
    if (tally.conclusions() == 0) {
      return new Headline(
          "No supported conclusion is recorded.",
          "So there is nothing to count, which says nothing of whether records share sources.",
          retractions);
    }
    if (tally.conclusions() == 1) {
      StandingConclusion only = weakestIn(analysis, Figure.ALL);
      return new Headline(sentenceOn(only), only.inShort(), retractions);
    }
    String all = noun.counted(tally.conclusions());
    String twice = verb(tally.countTwice(), "count") + " a source twice";
    if (tally.oneSource() > 0) {
      return new Headline(
          "%s of %s %s on a single source."
              .formatted(
                  English.number(tally.oneSource()),
                  all,
                  tally.oneSource() == 1 ? "depends" : "each depend"),
          (tally.oneSource() == 1 ? "It has" : "Each has")
              + " no recorded support left if its source is wrong."
              + (tally.countTwice() == 0
                  ? ""
                  : " %s of the %s %s."
                      .formatted(
                          English.number(tally.countTwice()),
                          English.number(tally.conclusions()),
                          twice)),
          retractions);
    }
    if (tally.countTwice() > 0) {
      StandingConclusion worst = weakestIn(analysis, Figure.TWICE);
      return new Headline(
          "%s of %s %s.".formatted(English.number(tally.countTwice()), all, twice),
          sentenceOn(worst),
          retractions);
    }
    return new Headline(
        "No shared source is recorded in the support of the %s.".formatted(all),
        "That does not rule one out: a copy that names no source looks like an original.",
        retractions);
  }

  /** Of one conclusion. */
  public static String sentenceOn(StandingConclusion conclusion) {
    SupportCount support = conclusion.support();
    String name = UserText.named(Strings.CS.removeEnd(conclusion.name(), "."));
    if (support.members() < 2) {
      return "%s record supports %s.".formatted(support.members() == 0 ? "No" : "Only one", name);
    }
    String outcome;
    if (conclusion.oneSource() != null) {
      outcome = "but they go back to a single source";
    } else if (support.atMostWithDecisions() == 1) {
      outcome = "but they have one source in common";
    } else {
      outcome =
          support.shares()
              ? "but at most "
                  + English.number(support.atMostWithDecisions())
                  + " of them are separate"
              : "and no shared source is recorded";
    }
    return "%s support %s, %s."
        .formatted(English.count(support.members(), "record"), name, outcome);
  }

  private static StandingConclusion weakestIn(SnapshotAnalysis analysis, Figure figure) {
    return StandingConclusions.list(
            analysis, Selection.of(Selection.Unit.CLAIMS, figure), Marks.NONE, PageRequest.first(1))
        .items()
        .get(0);
  }

  private static String retractionsIn(
      SnapshotAnalysis analysis, StandingConclusions standing, Noun noun) {
    int retracted = analysis.retracted().size();
    int resting = standing.countOnRetracted();
    if (retracted == 0) {
      return resting == 0
          ? ""
          : "%s %s on something that is retracted."
              .formatted(noun.counted(resting), verb(resting, "rest"));
    }
    String are =
        English.count(retracted, "record") + (retracted == 1 ? " is" : " are") + " retracted";
    if (standing.tally().conclusions() == 0) {
      return are + ".";
    }

    int beside = RetractionEffects.in(analysis).countBeside();
    return "%s, and %s %s on %s."
            .formatted(
                are, noun.counted(resting), verb(resting, "rest"), retracted == 1 ? "it" : "them")
        + (beside == 0
            ? ""
            : " %s %s on another report of the same study or event."
                .formatted(English.count(beside, "conclusion"), verb(beside, "rest")));
  }

  private static String verb(long count, String plural) {
    return count == 1 ? plural + "s" : plural;
  }

  @Override
  public String toString() {
    return String.join(" ", sentence, detail, retractions).strip();
  }
}
