package dev.stemma.audit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import dev.stemma.model.Finding;
import dev.stemma.model.Severity;
import dev.stemma.util.Enums;
import dev.stemma.util.Json;
import dev.stemma.util.Problem;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.apache.commons.lang3.ObjectUtils;

/**
 * The findings that a team already knows of, so that a build can fail on new ones only.
 *
 * @param severities how grave each was, by its key
 */
public record Baseline(Map<String, Severity> severities) {
  private static final String SCHEMA = "stemma_baseline/v1";

  public static Baseline read(Path file) throws IOException {
    String name = file.toString();
    if (!Files.isRegularFile(file)) {
      throw Problem.badRequest(
          "There is no baseline " + name + ". Write one with --write-baseline.");
    }
    try (InputStream content = Files.newInputStream(file)) {
      JsonNode root = Json.MAPPER.readTree(content);
      if (root.path("schema").asText().equals(SCHEMA) && root.path("findings").isArray()) {
        return new Baseline(
            root.path("findings")
                .valueStream()
                .collect(
                    toMap(
                        finding -> finding.path("key").asText(),
                        finding ->
                            Enums.parse(Severity.class, finding.path("severity").asText("error")),
                        ObjectUtils::min)));
      }
    } catch (JsonProcessingException e) {
      throw Problem.badRequest(
          "The baseline %s is broken near line %d. Mend it, or write it again with --write-baseline."
              .formatted(name, e.getLocation() == null ? 1 : e.getLocation().getLineNr()));
    }
    throw Problem.badRequest(
        name
            + " is not a baseline: its schema is not "
            + SCHEMA
            + ". Write one with --write-baseline.");
  }

  /**
   * One finding to a line, so that it reads well in a review. The key and the severity are read
   * back.
   */
  public static void write(
      List<Finding> findings, Function<Finding, String> keyOf, OutputStream out)
      throws IOException {
    Set<String> written = new HashSet<>();
    String lines =
        findings.stream()
            .filter(finding -> written.add(keyOf.apply(finding)))
            .map(
                finding ->
                    "\n    "
                        + Json.MAPPER
                            .createObjectNode()
                            .put("rule", finding.rule())
                            .put("severity", finding.severity().toString())
                            .put("kind", finding.record().kind())
                            .put("id", finding.record().id())
                            .put("key", keyOf.apply(finding)))
            .collect(joining(","));
    out.write(
        ("{\n  \"schema\": \"" + SCHEMA + "\",\n  \"findings\": [" + lines + "\n  ]\n}\n")
            .getBytes(UTF_8));
  }

  /** Not if it has grown graver since. */
  public boolean knows(Finding finding, String key) {
    Severity was = severities.get(key);
    return was != null && was.compareTo(finding.severity()) <= 0;
  }
}
