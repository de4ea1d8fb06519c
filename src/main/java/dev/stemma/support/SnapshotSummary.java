package dev.stemma.support;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.stemma.model.Caveat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A whole snapshot in a few figures, with the edits and decisions applied. The first five are a
 * {@link Tally} of its standing conclusions.
 *
 * @param byClaim the same of its claims. Null unless it has claims that evaluations find supported
 * @param retracted the records that are retracted
 * @param onRetracted the standing conclusions that rest on any of them
 * @param besideRetracted those that rest on another report of the same study or event
 * @param sentence all this in words
 */
public record SnapshotSummary(
    int conclusions,
    int countTwice,
    int oneLine,
    int oneSource,
    int oneRecord,
    @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Tally byClaim,
    int retracted,
    int onRetracted,
    int besideRetracted,
    String sentence,
    List<Caveat> caveats) {
  public Tally tally() {
    return new Tally(conclusions, countTwice, oneLine, oneSource, oneRecord);
  }
}
