package dev.stemma.web.support;

import dev.stemma.model.Ref;
import dev.stemma.util.Problem;
import java.util.List;
import java.util.stream.IntStream;
import org.jboss.resteasy.reactive.RestQuery;

/** Several records, each named by a {@code kind} and an {@code id} in the same position. */
public final class RecordsQuery {
  @RestQuery("kind")
  List<String> kinds = List.of();

  @RestQuery("id")
  List<String> ids = List.of();

  public List<Ref> refs() {
    if (kinds.size() != ids.size()) {
      throw Problem.badRequest(
          "Name each record with both parameters, as in"
              + " ?kind=evidence&id=ev-1&kind=artifact&id=tape.");
    }
    return IntStream.range(0, ids.size())
        .mapToObj(i -> new Ref(kinds.get(i), ids.get(i)))
        .distinct()
        .toList();
  }
}
