package dev.stemma.format.recall;

import static java.util.Objects.requireNonNull;

import dev.stemma.format.NewRecord;
import dev.stemma.format.RecordSink;
import dev.stemma.format.json.CanonicalJson;
import dev.stemma.model.Kind;
import dev.stemma.model.Link;
import dev.stemma.model.LinkType;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.model.SourceLocation;
import dev.stemma.util.English;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Turns current events into records, and then the items, passages and outputs that they named. */
final class TraceRecords {
  private final RecordSink sink;
  private final List<SourceLocation> storeless = new ArrayList<>();
  private final Map<Ref, Named> named = new LinkedHashMap<>();

  /** A record that exists because events name it, and that they share. */
  private record Named(
      Kind kind,
      String title,
      @Nullable String tenant,
      SourceLocation place,
      SortedMap<Ref, Link> links) {}

  TraceRecords(RecordSink sink) {
    this.sink = sink;
  }

  /** Only {@code stored} gives values. Of {@code given}, the graph learns only what it had. */
  void add(Event stored, Event given, SourceLocation place) {
    sink.record(event(stored, given).stated(stored.id(), stored.root().json(), place));
    Map<String, Map<String, Object>> placings = placings(stored);
    for (Part part : Part.values()) {
      List<String> ids = stored.get(part.layer).texts(part.idKey);
      Set<String> seen = new HashSet<>();
      for (int i = 0; i < ids.size(); i++) {
        String id = ids.get(i);
        if (seen.add(id)) {
          Field item = requireNonNull(stored.all(part).get(id));
          SourceLocation inner = place.child(part.layer).child(String.valueOf(i));
          var record =
              new NewRecord(part.kind, stored.ref(part, id).id())
                  .about(stored.tenant())
                  .field(Eraser.PART_OF, stored.ref().id());
          switch (part) {
            case STAGE -> stage(record, item, stored);
            case CANDIDATE -> {
              candidate(record, item, stored, placings.getOrDefault(id, Map.of()), inner);
              disclose(record, requireNonNull(given.all(part).get(id)), given);
            }
            case USE ->
                use(
                    record,
                    item,
                    stored,
                    given.isLive(requireNonNull(given.all(part).get(id))),
                    inner);
          }
          sink.record(record.stated(stored.titleOf(id), item.json(), inner));
        }
      }
    }
  }

  private static NewRecord event(Event event, Event given) {
    var record =
        new NewRecord(Kinds.EVENT, event.ref().id())
            .about(event.tenant())
            .field("producer", event.producer())
            .field("recordRevision", event.revision())
            .field("duplicate", given.isDuplicate())
            .field(Eraser.TOMBSTONE, given.isTombstone())
            .field(Eraser.ERASES, given.isTombstone() && Tombstones.flawsOf(given).isEmpty())
            .field("startedAt", event.get("occurrence.started_at").time())
            .field("clockUncertainty", event.clockUncertainty())
            .field("recordedAt", event.get("occurrence.observed_at").time())
            .field("decision", event.get("authorization.decision_state").text())
            .field("completion", event.get("completion.completion_state").text())
            .field("terminalReceipt", event.get("completion.terminal_receipt").text())
            .field(
                "erasedItems",
                event.all(Part.CANDIDATE).values().stream()
                    .filter(Event::isErased)
                    .flatMap(candidate -> event.stored(Kinds.ITEM, candidate, "item_ref").stream())
                    .map(Ref::id)
                    .distinct()
                    .toList());
    linkToEvent(record, event, event.get("occurrence.retry_of"), LinkType.DERIVED_FROM, "retry of");
    linkToEvent(
        record,
        event,
        event.get("occurrence.parent_attempt_ref"),
        LinkType.DERIVED_FROM,
        "attempt under");
    linkToEvent(
        record, event, event.get("occurrence.prior_event_ref"), LinkType.REFERS_TO, "follows");
    return record;
  }

  private static void linkToEvent(
      NewRecord record, Event event, Field reference, LinkType type, String verb) {
    reference
        .texts()
        .forEach(
            other ->
                record.link(
                    new Link(type, Kinds.EVENT, event.otherEvent(other).id()).reading(verb)));
  }

  private static void stage(NewRecord record, Field stage, Event event) {
    record
        .field("startedAt", event.get("occurrence.started_at").time())
        .field("clockUncertainty", event.clockUncertainty())
        .link(new Link(LinkType.BASED_ON, Kinds.EVENT, event.ref().id()).reading("stage of"));
    stage.get("parent_stage_refs").texts().stream()
        .distinct()
        .forEach(
            parent ->
                record.link(
                    LinkType.DERIVED_FROM, Kinds.STAGE, event.ref(Part.STAGE, parent).id()));
    linkToEvent(record, event, stage.get("cache_origin_ref"), LinkType.DERIVED_FROM, "cached from");
  }

  /** Each candidate's rank and score, from the first ranking that has them. */
  private static Map<String, Map<String, Object>> placings(Event event) {
    Map<String, Map<String, Object>> placings = new HashMap<>();
    for (Field ranking : event.get("ranking").items()) {
      List<String> order = ranking.get("ordered_candidate_keys").texts();
      for (int i = 0; i < order.size(); i++) {
        placings.computeIfAbsent(order.get(i), key -> new HashMap<>()).putIfAbsent("rank", i + 1);
      }
      for (Field score : ranking.get("scores").items()) {
        BigDecimal value = score.get("score_value").number();
        if (value != null) {
          placings
              .computeIfAbsent(score.get("candidate_key").text(), key -> new HashMap<>())
              .putIfAbsent("score", value.doubleValue());
        }
      }
    }
    return placings;
  }

  private void candidate(
      NewRecord record,
      Field candidate,
      Event event,
      Map<String, Object> placing,
      SourceLocation place) {
    candidate.get("stage_ref").texts().stream()
        .filter(stage -> event.lists(Part.STAGE))
        .forEach(
            stage ->
                record.link(
                    new Link(
                            LinkType.BASED_ON,
                            Kinds.STAGE,
                            event.ref(Part.STAGE, stage).id(),
                            placing)
                        .reading("found by")));
    Optional<Ref> item = name(Kinds.ITEM, candidate, "item_ref", event, place);
    Optional<Ref> passage = name(Kinds.PASSAGE, candidate, "passage_ref", event, place);
    Optional<Ref> source = name(Kinds.ITEM, candidate, "source_item_ref", event, place);
    List<String> stated = new ArrayList<>();
    BiConsumer<Ref, Ref> derive =
        (child, parent) -> {
          link(child, LinkType.DERIVED_FROM, Kinds.ITEM, parent);
          stated.add(child.id() + "\n" + parent.id());
        };
    item.ifPresent(
        own -> {
          source.ifPresent(parent -> derive.accept(own, parent));
          passage.ifPresent(part -> derive.accept(part, own));
        });
    if (item.isEmpty() && candidate.get("item_ref").isKnown()) {
      storeless.add(place);
    }
    passage
        .or(() -> item)
        .ifPresent(
            target ->
                record.link(
                    new Link(
                            LinkType.SOURCED_FROM,
                            passage.isPresent() ? Kinds.PASSAGE : Kinds.ITEM,
                            target.id())
                        .with("revision", candidate.get("item_revision").text())));
    record
        .field(Eraser.STATES, stated)
        .field("item", item.map(Ref::id).orElse(null))
        .field("storeTenant", event.storeTenant(candidate));
  }

  private static void disclose(NewRecord record, Field candidate, Event given) {
    Field stage = given.all(Part.STAGE).get(candidate.get("stage_ref").text());
    record
        .field(
            "granted",
            candidate
                .get("store_scope.grant_ref")
                .isAmong(given.get("authorization.grant_refs").texts()))
        .field(
            "cachedPayload",
            candidate.get("payload").isKnown() && stage != null && Event.isCache(stage));
  }

  private void use(NewRecord record, Field use, Event event, boolean live, SourceLocation place) {
    record.field("live", live).field("recordedAt", use.get("observation_time").time());
    String key = use.get("candidate_key").text();
    if (key != null && event.lists(Part.CANDIDATE)) {
      record.link(LinkType.BASED_ON, Kinds.CANDIDATE, event.ref(Part.CANDIDATE, key).id());
    }
    use.get("supersedes_ref")
        .texts()
        .forEach(
            other ->
                record.link(
                    new Link(LinkType.REFERS_TO, Kinds.USE, event.ref(Part.USE, other).id())
                        .reading("supersedes")));
    event
        .output(use)
        .ifPresent(
            output -> {
              String title = use.get("output_ref").text() + "@" + use.get("output_revision").text();
              named.computeIfAbsent(
                  output,
                  ref -> new Named(Kinds.OUTPUT, title, event.tenant(), place, new TreeMap<>()));
              record.link(new Link(LinkType.JUDGES, Kinds.OUTPUT, output.id()).reading("used in"));
              if (key != null
                  && live
                  && event.cites(use)
                  && event.all(Part.CANDIDATE).containsKey(key)) {
                link(output, LinkType.CITES, Kinds.CANDIDATE, event.ref(Part.CANDIDATE, key));
              }
            });
  }

  private Optional<Ref> name(
      Kind kind, Field candidate, String key, Event event, SourceLocation place) {
    Optional<Ref> ref = event.stored(kind, candidate, key);
    ref.ifPresent(
        known ->
            named.computeIfAbsent(
                known,
                each ->
                    new Named(
                        kind,
                        requireNonNull(candidate.get(key).text()),
                        event.storeTenant(candidate),
                        place,
                        new TreeMap<>())));
    return ref;
  }

  private void link(Ref from, LinkType type, Kind kind, Ref to) {
    requireNonNull(named.get(from)).links().put(to, new Link(type, kind, to.id()));
  }

  void finish() {
    storeless.stream()
        .findFirst()
        .ifPresent(
            first ->
                sink.notice(
                    Snapshot.Notice.remark(
                        first.file(),
                        first.line(),
                        "No `store_scope.store_ref` is known for %s, the first here. Their items cannot be told apart or alike, so nothing shows as shared among them."
                            .formatted(English.count(storeless.size(), "candidate")))));
    named.forEach(
        (ref, each) -> {
          var record =
              new NewRecord(each.kind(), ref.id())
                  .about(each.tenant())
                  .field(Eraser.ONLY_NAMED, true);
          each.links().values().forEach(record::link);
          // Its links stay out of its body, where an erasure could not reach them.
          sink.record(
              record.stated(
                  each.title(),
                  CanonicalJson.object()
                      .put("name", each.title())
                      .put("tenant_scope", each.tenant()),
                  each.place()));
        });
  }
}
