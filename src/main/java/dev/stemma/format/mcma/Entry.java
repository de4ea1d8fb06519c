package dev.stemma.format.mcma;

import com.fasterxml.jackson.databind.JsonNode;
import dev.stemma.format.input.Timestamps;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** An entry of a knowledge record's provenance. {@code number} counts from 1. */
record Entry(int number, JsonNode json) {
  private static final Set<String> OUTSIDE =
      Set.of("web", "documentation", "api", "database", "working-test", "file", "observation");
  private static final Pattern OWNERS_ACT =
      Pattern.compile("(?s)memory://.*|req_.*|web-memory-explorer|web-biblioteca-inline-edit");

  static List<Entry> allOf(JsonNode knowledge) {
    JsonNode entries = knowledge.path("provenance");
    return IntStream.range(0, entries.size())
        .mapToObj(i -> new Entry(i + 1, entries.path(i)))
        .toList();
  }

  static List<Entry> evidenceOf(JsonNode knowledge) {
    return allOf(knowledge).stream().filter(entry -> !entry.isStamp()).toList();
  }

  String type() {
    return json.path("source_type").asText("");
  }

  String reference() {
    return json.path("reference").asText("");
  }

  @Nullable OffsetDateTime capturedAt() {
    return Timestamps.parse(json.path("captured_at").textValue());
  }

  /**
   * It records the owner's decision, and is no evidence. As a derivation it would give false loops.
   */
  boolean isStamp() {
    return number > 1 && type().equals("user") && OWNERS_ACT.matcher(reference()).matches();
  }

  boolean namesARecord() {
    return reference().startsWith("memory://");
  }

  boolean isOutside() {
    return OUTSIDE.contains(type());
  }
}
