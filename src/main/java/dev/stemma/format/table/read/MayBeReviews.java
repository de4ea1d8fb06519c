package dev.stemma.format.table.read;

import dev.stemma.format.table.mapping.Flag;
import dev.stemma.format.table.mapping.Question;
import dev.stemma.format.table.source.TableCell;
import dev.stemma.util.English;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Notices a link list that is one of reviews and their studies, by what its item sheet calls them.
 */
final class MayBeReviews {
  private static final int MOST_REVIEWS = 500;
  private static final Pattern REVIEW = Pattern.compile("(?i)\\breview\\b|meta.?analys");

  private final Set<Item> starts = new HashSet<>();
  private final Set<Item> ends = new HashSet<>();

  void watch(List<Item> from, List<Item> to) {
    if (starts.size() <= MOST_REVIEWS) {
      starts.addAll(from);
      ends.addAll(to);
    }
  }

  void ask(Questions questions, TableCell heading) {
    long called =
        starts.stream()
            .map(Item::description)
            .filter(
                description ->
                    Stream.concat(
                            Stream.of(description.label()), description.columns().values().stream())
                        .anyMatch(text -> REVIEW.matcher(text).find()))
            .count();
    if (starts.size() > 1
        && starts.size() <= MOST_REVIEWS
        && 2 * called > starts.size()
        && Collections.disjoint(starts, ends)) {
      questions.ask(
          "overview",
          Question.Weight.ASSUMED,
          Noticed.at(heading),
          "these %s seem to be reviews, and what they link to their studies. Read so, their overlap can be measured."
              .formatted(English.number(starts.size())),
          questions.set(Flag.OVERVIEW, "They are reviews: measure their overlap"),
          questions.keep("overview", "They are not"));
    }
  }
}
