package dev.stemma.format.trace;

import static java.util.stream.Collectors.joining;

import dev.stemma.format.RecordSink;
import dev.stemma.model.Snapshot;
import dev.stemma.model.SourceLocation;
import dev.stemma.util.English;
import dev.stemma.util.UserText;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** What a trace lacks, counted, so that each sort is told once and none is passed over. */
final class Gaps {
  enum Sort {
    DROPPED(
        Snapshot.Notice.Sort.UNREAD,
        "span",
        "Attributes were dropped from %s that may have retrieved something, so passages may be"
            + " missing. Raise the SDK's limit with OTEL_SPAN_ATTRIBUTE_COUNT_LIMIT, and trace it"
            + " again."),
    DROPPED_ELSEWHERE(
        Snapshot.Notice.Sort.REMARK,
        "span",
        "The SDK dropped attributes from %s that retrieved nothing."),
    NO_DOCUMENT(
        Snapshot.Notice.Sort.QUESTION,
        "hit",
        "The metadata of %s name no document, so passages of one file count as separate sources."
            + " Name their key with "
            + Traces.DOCUMENT_KEY.advice()
            + "."),
    NO_USER(
        Snapshot.Notice.Sort.QUESTION,
        "answer",
        "A user's memory was given to %s with no one `user.id`, so a leak would not show there. Set"
            + " `user.id` on the spans."),
    SEVERAL_USERS(
        Snapshot.Notice.Sort.QUESTION,
        "trace",
        "Several users have steps in %s. What was retrieved for one may have reached another's"
            + " model, and no span would show it. Start a new trace for each user."),
    UNCLEAR_OWNER(
        Snapshot.Notice.Sort.QUESTION,
        "retrieved passage",
        "The owner of %s is hidden, an object or a list of several, so a leak would not show there."
            + " Name a key that holds one owner with "
            + Traces.USER_KEY.advice()
            + "."),
    IN_PIECES(
        Snapshot.Notice.Sort.QUESTION,
        "trace",
        "The spans above some retrievals are missing from %s, so what counts as several answers"
            + " may be one that was given a document twice. Export all spans of each trace."),
    BROKEN_METADATA(
        Snapshot.Notice.Sort.UNREAD,
        "retrieved passage",
        "The metadata of %s are no JSON object, so neither document nor owner is known. If they"
            + " were cut short, raise OTEL_ATTRIBUTE_VALUE_LENGTH_LIMIT."),
    NO_SPAN(
        Snapshot.Notice.Sort.UNREAD,
        "JSON object",
        "Stemma found neither a span nor a batch of spans in %s. Remove what is no part of a"
            + " trace."),
    NOTHING_FOUND(
        Snapshot.Notice.Sort.REMARK,
        "retrieval",
        "No documents are recorded for %s: nothing was found, or the instrumentor hid it.");

    private final Snapshot.Notice.Sort weight;
    private final String noun;
    private final String message;

    Sort(Snapshot.Notice.Sort weight, String noun, String message) {
      this.weight = weight;
      this.noun = noun;
      this.message = message;
    }
  }

  private final Map<Sort, SourceLocation> first = new EnumMap<>(Sort.class);
  private final Map<Sort, Integer> counts = new EnumMap<>(Sort.class);

  void note(Sort sort, SourceLocation place) {
    first.putIfAbsent(sort, place);
    counts.merge(sort, 1, Integer::sum);
  }

  /** {@code otherKeys} are those that might name a document. */
  void tell(RecordSink sink, List<String> otherKeys) {
    first.forEach(
        (sort, place) ->
            sink.notice(
                new Snapshot.Notice(
                    place.file(),
                    place.line(),
                    sort.message.formatted(English.count(counts.getOrDefault(sort, 0), sort.noun))
                        + (sort == Sort.NO_DOCUMENT && !otherKeys.isEmpty()
                            ? " Their keys are "
                                + otherKeys.stream().map(UserText::quote).collect(joining(", "))
                                + "."
                            : ""),
                    sort.weight)));
  }
}
