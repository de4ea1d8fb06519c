package dev.stemma.support;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.stemma.model.Caveat;
import dev.stemma.util.English;
import dev.stemma.util.Enums;
import java.util.List;

/**
 * A whole snapshot in four figures, with the same-origin decisions applied. Each of the last three
 * takes in the next.
 *
 * @param conclusions the standing conclusions
 * @param oneLine those whose supporting members all reach one origin
 * @param oneSource those that would fall with a single record
 * @param oneRecord those with a single supporting member
 * @param retracted the records that are retracted
 * @param onRetracted the standing conclusions that rest on any of them
 * @param besideRetracted those that rest on another report of the same study or event
 */
public record SnapshotSummary(
    int conclusions,
    int oneLine,
    int oneSource,
    int oneRecord,
    int retracted,
    int onRetracted,
    int besideRetracted,
    List<Caveat> caveats) {

  /** One of the four, and so also the list of the conclusions that it counts. */
  public enum Figure {
    ALL("supported conclusions"),
    ONE_LINE("count as one line"),
    ONE_SOURCE("stand on one source"),
    ONE_RECORD("have only one record");

    private final String label;

    Figure(String label) {
      this.label = label;
    }

    public String label() {
      return label;
    }

    public String meaning() {
      return switch (this) {
        case ALL -> "Something supports them, and no verdict says otherwise.";
        case ONE_LINE -> "All their supporting records draw on one origin.";
        case ONE_SOURCE -> "If one record is wrong, none of their support is left.";
        case ONE_RECORD -> "A single record supports them.";
      };
    }

    @Override
    public String toString() {
      return Enums.option(this);
    }
  }

  public int count(Figure figure) {
    return switch (figure) {
      case ALL -> conclusions;
      case ONE_LINE -> oneLine;
      case ONE_SOURCE -> oneSource;
      case ONE_RECORD -> oneRecord;
    };
  }

  public List<Figure> figures() {
    return List.of(Figure.values());
  }

  /** The answer in a few words. */
  public String headline() {
    return conclusions == 0
        ? "No supported conclusion is recorded."
        : "Of %s, %s %s on one source."
            .formatted(
                English.count(conclusions, "supported conclusion"),
                English.number(oneSource),
                oneSource == 1 ? "stands" : "stand");
  }

  /** What the headline leaves out. */
  public String detail() {
    return conclusions == 0
        ? "So there is nothing to count, which says nothing of whether records share sources."
        : "%s %s as one line, and %s %s only one supporting record. Sharing shows only where it was recorded."
            .formatted(
                English.number(oneLine),
                oneLine == 1 ? "counts" : "count",
                English.number(oneRecord),
                oneRecord == 1 ? "has" : "have");
  }

  /** Empty if nothing is retracted. */
  public String retractions() {
    if (conclusions == 0 && retracted > 0) {
      return English.count(retracted, "record") + (retracted == 1 ? " is" : " are") + " retracted.";
    }
    return retracted == 0
        ? ""
        : "%s %s retracted, and %s %s on %s."
                .formatted(
                    English.count(retracted, "record"),
                    retracted == 1 ? "is" : "are",
                    English.count(onRetracted, "supported conclusion"),
                    onRetracted == 1 ? "rests" : "rest",
                    retracted == 1 ? "it" : "them")
            + (besideRetracted == 0
                ? ""
                : " %s %s on another report of the same study or event."
                    .formatted(
                        English.number(besideRetracted), besideRetracted == 1 ? "rests" : "rest"));
  }

  @JsonProperty(access = JsonProperty.Access.READ_ONLY)
  public String sentence() {
    return (headline() + " " + detail() + " " + retractions()).strip();
  }
}
