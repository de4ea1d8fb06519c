package dev.stemma.testing;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.stemma.util.Json;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.StringUtils;

/** Plain spans of one trace. */
public final class Spans {
  private Spans() {}

  /** {@code parent} may be null. */
  public static ObjectNode span(String id, String parent, String kind) {
    ObjectNode span =
        Json.MAPPER
            .createObjectNode()
            .put("trace_id", "t")
            .put("span_id", id)
            .put("parent_id", parent)
            .put("name", id);
    span.putObject("attributes").put("openinference.span.kind", kind);
    return span;
  }

  /** Each entry is its text, then after colons its document and its owner, if it has them. */
  public static ObjectNode listing(ObjectNode span, String list, String... entries) {
    for (int i = 0; i < entries.length; i++) {
      String[] parts = StringUtils.splitPreserveAllTokens(entries[i], ':');
      ObjectNode metadata =
          Json.MAPPER
              .createObjectNode()
              .put("source", ArrayUtils.get(parts, 1))
              .put("user_id", ArrayUtils.get(parts, 2));
      span.withObjectProperty("attributes")
          .put(list + "." + i + ".document.content", parts[0])
          .put(list + "." + i + ".document.metadata", metadata.toString());
    }
    return span;
  }

  public static ObjectNode retrieval(String id, String parent, String... entries) {
    return listing(span(id, parent, "RETRIEVER"), "retrieval.documents", entries);
  }

  public static ObjectNode by(String user, ObjectNode span) {
    span.withObjectProperty("attributes").put("user.id", user);
    return span;
  }

  public static String lines(ObjectNode... spans) {
    return Stream.of(spans).map(Object::toString).collect(joining("\n"));
  }

  public static Map<String, byte[]> file(ObjectNode... spans) {
    return Lists.files("spans.jsonl", lines(spans));
  }
}
