package dev.stemma.format.recall;

import static java.util.Objects.requireNonNull;

import dev.stemma.format.json.CanonicalJson;
import dev.stemma.model.Ref;
import dev.stemma.util.Sha256;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;

/** What a first reading learns of all entries: which one is current, and what the others betray. */
final class EventRevisionIndex {
  private final Map<Object, Delivery> deliveries = new HashMap<>();
  private final Map<Ref, Revisions> events = new HashMap<>();
  private int entries;

  private record Delivery(Revisions of, long revision, String digest) {}

  private static final class Revisions {
    long current;
    int currentEntry;
    long lastTombstone;
    final Map<String, Long> firstWithPayload = new HashMap<>();
    final Map<String, Long> lastErased = new HashMap<>();
    final SortedSet<Long> broken = new TreeSet<>();
    final SortedSet<Long> conflicting = new TreeSet<>();
  }

  void add(TraceEntryReader.Entry entry) {
    int number = entries++;
    Event event = entry.event();
    List<Object> names = new ArrayList<>();
    if (!entry.envelope().isEmpty()) {
      names.add(entry.envelope());
    }
    names.add(Map.entry(event.ref(), event.revision()));
    String digest = Sha256.of(CanonicalJson.write(event.root().json()));
    Delivery delivery =
        names.stream()
            .flatMap(name -> Stream.ofNullable(deliveries.get(name)))
            .findFirst()
            .orElseGet(() -> new Delivery(revise(event, number), event.revision(), digest));
    if (!delivery.digest().equals(digest)) {
      delivery.of().conflicting.add(delivery.revision());
    } else {
      names.forEach(name -> deliveries.putIfAbsent(name, delivery));
    }
  }

  private Revisions revise(Event event, int entry) {
    Revisions revisions = events.computeIfAbsent(event.ref(), key -> new Revisions());
    long revision = event.revision();
    if (revision > revisions.current) {
      revisions.current = revision;
      revisions.currentEntry = entry;
    }
    if (event.isTombstone()) {
      revisions.lastTombstone = Math.max(revision, revisions.lastTombstone);
    }
    if (revision > 1 && !isProperCorrection(event)) {
      revisions.broken.add(revision);
    }
    for (Field candidate : event.get("candidates").items()) {
      String key = candidate.get("candidate_key").json().asText();
      if (candidate.get("payload").isKnown()) {
        revisions.firstWithPayload.merge(key, revision, Math::min);
      }
      if (Event.isErased(candidate)) {
        revisions.lastErased.merge(key, revision, Math::max);
      }
    }
    return revisions;
  }

  private static boolean isProperCorrection(Event event) {
    return event.get("occurrence.occurrence_relation").is("correction")
        && String.valueOf(event.revision() - 1).equals(event.get("assurance.prior_revision").text())
        && event.get("assurance.correction_reason").isKnown()
        && event.get("assurance.approval_ref").isKnown();
  }

  /** Entries are numbered from 0, as they were added. */
  boolean isCurrent(Event event, int entry) {
    Revisions revisions = events.get(event.ref());
    return revisions != null && revisions.currentEntry == entry;
  }

  void check(Event event, FindingReporter reporter) {
    Revisions revisions = requireNonNull(events.get(event.ref()));
    revisions.conflicting.forEach(
        revision ->
            reporter.onEvent(
                "conflicting-duplicate",
                "was delivered twice as revision "
                    + revision
                    + ", with different content. The first is used."));
    revisions.broken.forEach(
        revision ->
            reporter.onEvent(
                "broken-revision-chain",
                "has a revision %d that is no correction of revision %d with a reason and an approval."
                    .formatted(revision, revision - 1)));
    revisions.firstWithPayload.forEach(
        (key, revision) -> {
          long erased =
              Math.max(revisions.lastTombstone, revisions.lastErased.getOrDefault(key, 0L));
          if (erased >= revision) {
            reporter.onEvent(
                "erased-payload-visible",
                "has a payload in revision %d that revision %d erases."
                    .formatted(revision, erased));
          }
        });
  }
}
