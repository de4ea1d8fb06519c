package dev.stemma.web.http;

import dev.stemma.model.Ref;
import dev.stemma.util.Problem;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** The {@code kind} and {@code id} by which a request names a record. */
public final class RecordQuery {
  @RestQuery @Nullable String kind;
  @RestQuery @Nullable String id;

  /** Null if the request has neither part. */
  public @Nullable Ref refIfAny() {
    return kind == null && id == null ? null : ref();
  }

  public Ref ref() {
    if (kind == null || id == null) {
      throw Problem.badRequest(
          "Name the record with both parameters, as in ?kind=evidence&id=ev-1.");
    }
    return new Ref(kind, id);
  }
}
