package dev.stemma.format.mcma;

import dev.stemma.format.input.InputErrors;
import dev.stemma.format.json.CanonicalJson;
import dev.stemma.model.Kind;
import dev.stemma.model.Link;
import dev.stemma.model.LinkType;
import dev.stemma.model.SourceLocation;
import dev.stemma.topology.DisjointSets;
import dev.stemma.util.Sha256;
import dev.stemma.util.UserText;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * What a first reading learns: each reference's kind, and which sources are one under two names.
 */
final class Library {
  private final Map<String, Known> objects = new HashMap<>();
  private final Map<String, String> firstWithHash = new HashMap<>();
  private final Set<String> namedAsOutside = new HashSet<>();
  private final Set<String> outside = new HashSet<>();

  /** The least name of a source stands for its others. */
  private final DisjointSets<String> aliases = new DisjointSets<>();

  private record Known(Kind kind, String digest, SourceLocation place) {}

  void add(StoredObject object, InputErrors errors) {
    var known =
        new Known(object.kind(), Sha256.of(CanonicalJson.write(object.body())), object.place());
    Known earlier = objects.putIfAbsent(object.reference(), known);
    if (earlier != null && !earlier.digest().equals(known.digest())) {
      errors.add(
          object.place(),
          "%s is also on line %d of %s, with other content. Import each dump as a snapshot of its own."
              .formatted(
                  UserText.quote(object.reference()),
                  earlier.place().line(),
                  earlier.place().file()));
    }
    if (object.sort() == StoredObject.Sort.KNOWLEDGE) {
      Entry.evidenceOf(object.content()).stream()
          .filter(entry -> !entry.namesARecord())
          .forEach(this::addSource);
    }
  }

  private void addSource(Entry entry) {
    if (entry.isOutside()) {
      namedAsOutside.add(entry.reference());
    }
    String hash = entry.json().path("content_hash").asText("");
    if (!hash.isEmpty()) {
      aliases.join(
          entry.reference(), firstWithHash.computeIfAbsent(hash, key -> entry.reference()));
    }
  }

  /** Must follow the last {@link #add}. */
  void finish() {
    namedAsOutside.forEach(reference -> outside.add(aliases.leastWith(reference)));
  }

  boolean has(String reference) {
    return objects.containsKey(reference);
  }

  Link toRecord(LinkType type, String reference) {
    Known known = objects.get(reference);
    return new Link(type, known == null ? Kinds.suggestedBy(reference) : known.kind(), reference);
  }

  Link toSource(String reference) {
    String name = aliases.leastWith(reference);
    return new Link(
        LinkType.SOURCED_FROM,
        outside.contains(name) ? Kinds.OUTSIDE_SOURCE : Kinds.INSIDE_SOURCE,
        name);
  }
}
