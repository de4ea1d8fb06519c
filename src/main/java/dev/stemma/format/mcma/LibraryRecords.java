package dev.stemma.format.mcma;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.stemma.format.NewRecord;
import dev.stemma.format.RecordSink;
import dev.stemma.format.input.Timestamps;
import dev.stemma.model.Link;
import dev.stemma.model.LinkType;
import dev.stemma.util.Sha256;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns a library's objects into records and links. */
record LibraryRecords(Library library, RecordSink sink) {
  /** What a dump takes. A record elsewhere in the library is not at fault for being absent. */
  private static final Pattern DUMPED = Pattern.compile("memory://(user|knowledge|interactions)/");

  void add(StoredObject object) {
    OffsetDateTime created =
        Timestamps.parse(object.wrapper().at("/metadata/created_at").textValue());
    var record =
        new NewRecord(object.kind(), object.reference())
            .field(
                "recordedAt",
                created == null && object.sort() == StoredObject.Sort.INTERACTION
                    ? Timestamps.parse(object.text("/at"))
                    : created)
            .field("storageHash", object.wrapper().path("storage_hash").textValue())
            .field("deleted", object.isDeleted());
    switch (object.sort()) {
      case KNOWLEDGE -> knowledge(record, object);
      case CANONICAL -> canonical(record, object);
      case INTERACTION -> interaction(record, object);
      case SUMMARY -> summary(record, object);
      case DELETED, PLAIN -> {}
    }
    if (object.sort() != StoredObject.Sort.PLAIN) {
      cite(record, object.content().path("relations"), "related to");
    }
    sink.record(record.stated(object.title(), object.body(), object.place()));
  }

  private void knowledge(NewRecord record, StoredObject object) {
    JsonNode epistemic = object.content().path("epistemic");
    withState(record, object.text("/epistemic/validation_state"))
        .field("confidence", ReusePolicy.confidenceOf(epistemic))
        .field("evidenceCount", epistemic.path("evidence_count").asLong())
        .field("answerHash", hashOf(object.content().at("/answer/value")));
    ReusePolicy.of(object.content())
        .ifPresent(
            reuse ->
                reuse
                    .staleFrom()
                    .ifPresent(
                        from ->
                            record
                                .field("staleFrom", from.atOffset(ZoneOffset.UTC))
                                .field(
                                    "reusedWhenStale",
                                    reuse.decide(from, false, ReusePolicy.DEFAULT_MINIMUM).verdict()
                                        == ReusePolicy.Verdict.REUSE)));
    for (Entry entry : Entry.evidenceOf(object.content())) {
      record.link(
          (entry.namesARecord()
                  ? toRecord(LinkType.DERIVED_FROM, entry.reference())
                  : library.toSource(entry.reference()))
              .with("entry", entry.number())
              .with(Link.MEMBER, "entry " + entry.number())
              .with("capturedAt", entry.capturedAt()));
    }
    JsonNode history = epistemic.path("history");
    JsonNode provenance = object.content().path("provenance");
    String last = provenance.path(provenance.size() - 1).path("reference").asText();
    if (history
            .path(history.size() - 1)
            .path("reason")
            .asText()
            .equals("owner-approved-interaction")
        && library.has(last)) {
      record.link(toRecord(LinkType.REFERS_TO, last).reading("approved with"));
    }
  }

  private void canonical(NewRecord record, StoredObject object) {
    record
        .field("canonical", true)
        .field("maturity", object.wrapper().at("/metadata/maturity").asText("confirmed"))
        .field("answerHash", hashOf(object.content().path("content")));
    cite(record, object.content().at("/retrieval/knowledge_ref"), "mirrored by");
  }

  private void interaction(NewRecord record, StoredObject object) {
    String route = requireNonNullElse(object.text("/route"), "");
    String answer = object.text("/answer/value");
    validation(record, object)
        .field("route", route)
        .field("answerHash", hashOf(object.content().at("/answer/value")))
        .field("text", answer == null ? null : ContentChecks.collapsed(answer));
    if (route.equals("provider")) {
      Optional.ofNullable(object.text("/provider/id"))
          .map(library::toSource)
          .ifPresent(record::link);
    } else {
      Optional.ofNullable(
              object.text(
                  route.equals("memory-exact") ? "/knowledge_ref" : "/canonical_memory_ref"))
          .filter(parent -> !parent.isEmpty())
          .ifPresent(parent -> record.link(toRecord(LinkType.DERIVED_FROM, parent)));
    }
  }

  private void summary(NewRecord record, StoredObject object) {
    validation(record, object)
        .field("active", "active".equals(object.text("/status")))
        .field("trusted", object.content().at("/validation/trusted_for_conclusions").booleanValue())
        .field("sourceStorageHash", object.text("/source_storage_hash"))
        .field("text", ContentChecks.collapsed(requireNonNullElse(object.text("/summary"), "")))
        .link(
            library.toRecord(
                LinkType.DERIVED_FROM, object.content().path("interaction_ref").asText()));
    cite(record, object.content().path("superseded_by"), "superseded by");
  }

  private static NewRecord validation(NewRecord record, StoredObject object) {
    return withState(record, object.text("/validation/state"))
        .field("confidence", ReusePolicy.confidenceOf(object.content().path("validation")));
  }

  private static NewRecord withState(NewRecord record, @Nullable String state) {
    return record
        .field("state", state)
        .field(
            "retractedBecause",
            "retracted".equals(state) ? "Its validation state is retracted." : null);
  }

  private void cite(NewRecord record, JsonNode references, String verb) {
    (references.isArray() ? references.valueStream() : Stream.of(references))
        .map(reference -> reference.asText(""))
        .filter(reference -> reference.startsWith("memory://"))
        .distinct()
        .forEach(reference -> record.link(toRecord(LinkType.REFERS_TO, reference).reading(verb)));
  }

  private Link toRecord(LinkType type, String reference) {
    Link link = library.toRecord(type, reference);
    if (!library.has(reference) && !DUMPED.matcher(reference).lookingAt()) {
      sink.placeholder(link.targetKind(), reference, reference, false);
    }
    return link;
  }

  private static String hashOf(JsonNode value) {
    return Sha256.of(value.toString());
  }
}
