package dev.stemma.web.support;

import dev.stemma.model.Ref;
import dev.stemma.util.Problem;
import org.jspecify.annotations.Nullable;

/** A record, as the body of a request names it. */
record NamedRecord(@Nullable String kind, @Nullable String id) {
  static Ref required(@Nullable NamedRecord record, String key) {
    if (record == null || record.kind() == null || record.id() == null) {
      throw Problem.badRequest("Send `" + key + "` as an object with a kind and an id.");
    }
    return new Ref(record.kind(), record.id());
  }
}
